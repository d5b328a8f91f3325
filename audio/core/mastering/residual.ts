import type { Chunk } from '../block-stream.js';
import { powerToDb } from '../decibels.js';
import { Fft } from '../fft.js';
import type { KernelArray, Kernels } from '../kernels/kernels.js';

interface ResidualKernel {
  residualShare(plan: number, size: number, line: number, signal: number, applied: number, frames: number): number;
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
  private readonly applied: KernelArray<Float32Array>;
  private readonly stride: number;
  private readonly kept: number;

  /** `passage` holds `frames` frames. `earlierGainAt` is a gain that it already carries, which counts too. */
  constructor(
    kernels: Kernels,
    sampleRateHz: number,
    passage: Iterable<Chunk>,
    frames: number,
    private readonly earlierGainAt: (frame: number) => number,
  ) {
    this.kernel = kernels.exports<ResidualKernel>();
    this.fft = new Fft(kernels, FILTER_FRAMES);
    this.stride = Math.max(1, Math.round(sampleRateHz / WORKING_RATE_HZ));
    this.kept = Math.floor(frames / this.stride);
    const padded = (Math.ceil(this.kept / FILTER_FRAMES) + 3) * FILTER_FRAMES;
    this.signal = kernels.floats(2 * padded);
    this.applied = kernels.floats(padded);
    let index = 0;
    let start = 0;
    for (const chunk of passage) {
      const signal = this.signal.view;
      const left = chunk.block.left.view;
      const right = chunk.block.right.view;
      for (let at = index * this.stride - start; at < chunk.frames && index < this.kept; at += this.stride, index++) {
        const scale = 0.5 / earlierGainAt(start + at);
        signal[FILTER_FRAMES + index] = scale * (left[at] + right[at]);
        signal[padded + FILTER_FRAMES + index] = scale * (left[at] - right[at]);
      }
      start += chunk.frames;
      if (index === this.kept) break;
    }
  }

  residualDb(gainAt: (frame: number) => number): number {
    const { fft, signal, applied, stride } = this;
    const gains = applied.view;
    for (let index = 0; index < this.kept; index++) {
      gains[FILTER_FRAMES + index] = gainAt(index * stride) * this.earlierGainAt(index * stride);
    }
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
    for (const memory of [this.fft, this.signal, this.applied]) memory.dispose();
  }
}
