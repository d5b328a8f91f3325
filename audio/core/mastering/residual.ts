import type { Chunk } from '../block-stream.js';
import { powerToDb } from '../decibels.js';
import { Fft } from '../fft.js';
import type { KernelArray, Kernels } from '../kernels/kernels.js';

interface ResidualKernel {
  residualApplyCurve(samples: number, frames: number, points: number, count: number, first: number, step: number): void;
  residualTake(
    left: number,
    right: number,
    stride: number,
    gains: number,
    mid: number,
    sideBytes: number,
    frames: number,
  ): void;
  residualShare(plan: number, size: number, line: number, signal: number, applied: number, frames: number): number;
}

/** A gain in straight lines between points, and flat after the last. The passage starts at point `first`. */
export interface GainCurve {
  points: ArrayLike<number>;
  first: number;
  framesPerPoint: number;
}

/** Samples are skipped down to about this rate. A gain does the same to every frequency, so aliasing does no harm. */
const WORKING_RATE_HZ = 11_025;
/** 0.37 s and 2.9 ms at that rate. */
const FILTER_FRAMES = 4096;
const LINE_FRAMES = 32;

/** Measures how much of a passage, under a moving gain, a fixed EQ and a smooth gain cannot explain. */
export class ResidualMeter {
  private readonly kernel: ResidualKernel;
  private readonly fft: Fft;
  private readonly signal: KernelArray<Float32Array>;
  private readonly earlier: KernelArray<Float32Array>;
  private readonly applied: KernelArray<Float32Array>;
  private readonly stride: number;
  private readonly kept: number;

  /** `passage` holds `frames` frames. `earlierGain` is a gain that it already carries, which counts too. */
  constructor(
    private readonly kernels: Kernels,
    sampleRateHz: number,
    passage: Iterable<Chunk>,
    frames: number,
    earlierGain: GainCurve,
  ) {
    this.kernel = kernels.exports<ResidualKernel>();
    this.fft = new Fft(kernels, FILTER_FRAMES);
    this.stride = Math.max(1, Math.round(sampleRateHz / WORKING_RATE_HZ));
    this.kept = Math.floor(frames / this.stride);
    const padded = (Math.ceil(this.kept / FILTER_FRAMES) + 3) * FILTER_FRAMES;
    this.signal = kernels.floats(2 * padded);
    this.applied = kernels.floats(padded);
    this.earlier = kernels.floats(this.kept);
    this.earlier.view.fill(1);
    this.applyCurve(earlierGain, this.earlier.pointer);
    let index = 0;
    let start = 0;
    for (const { block, frames } of passage) {
      const skipped = index * this.stride - start;
      const count = Math.min(this.kept - index, Math.ceil((frames - skipped) / this.stride));
      const [left, right] = [block.left, block.right].map(({ pointer }) => pointer + 4 * skipped);
      const mid = this.signal.pointer + 4 * (FILTER_FRAMES + index);
      this.kernel.residualTake(left, right, this.stride, this.earlier.pointer + 4 * index, mid, 4 * padded, count);
      index += count;
      start += frames;
      if (index === this.kept) break;
    }
  }

  residualDb(gain: GainCurve): number {
    const { fft, signal, applied } = this;
    applied.copyFrom(this.earlier, 0, FILTER_FRAMES, this.kept);
    this.applyCurve(gain, applied.pointer + 4 * FILTER_FRAMES);
    return powerToDb(
      this.kernel.residualShare(
        fft.plan.pointer,
        fft.size,
        LINE_FRAMES,
        signal.pointer,
        applied.pointer,
        applied.length,
      ),
    );
  }

  dispose(): void {
    for (const memory of [this.fft, this.signal, this.earlier, this.applied]) memory.dispose();
  }

  private applyCurve({ points, first, framesPerPoint }: GainCurve, samples: number): void {
    const stored = this.kernels.floats(points.length);
    stored.view.set(points);
    const step = this.stride / framesPerPoint;
    this.kernel.residualApplyCurve(samples, this.kept, stored.pointer, points.length, first, step);
    stored.dispose();
  }
}
