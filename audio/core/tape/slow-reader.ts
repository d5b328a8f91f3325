import type { KernelArray, StereoBlock } from '../kernels/kernels.js';
import type { Tape } from './tape.js';

export interface SincKernel {
  sincTaps(taps: number, count: number, fraction: number, cutoff: number): void;
  sincDot(a: number, b: number, count: number): number;
  sincDecimate(left: number, right: number, ...sizesAndPlaces: number[]): void;
}

const PHASES = 64;
const TAPS_PER_STEP = 10;

/** Reads a tape's mid signal at a lower rate, which is all that pitch, key and tempo need. */
export class SlowReader {
  readonly samples: KernelArray<Float32Array>;
  readonly frames: number;
  private readonly kernel: SincKernel;
  private readonly step: number;
  private readonly taps: number;
  private readonly table: KernelArray<Float32Array>;
  private readonly input: StereoBlock;

  constructor(
    private readonly tape: Tape,
    rateHz: number,
    cutoffHz: number,
    mostFrames: number,
  ) {
    const { kernels, sampleRateHz } = tape;
    this.kernel = kernels.exports<SincKernel>();
    this.step = sampleRateHz / rateHz;
    this.frames = Math.floor(tape.frames / this.step);
    this.taps = 4 * Math.ceil((TAPS_PER_STEP * Math.max(1, this.step)) / 4);
    this.table = kernels.floats((PHASES + 1) * this.taps);
    const cutoff = Math.min(1, (2 * cutoffHz) / sampleRateHz);
    for (let phase = 0; phase <= PHASES; phase++)
      this.kernel.sincTaps(this.table.pointer + 4 * phase * this.taps, this.taps, phase / PHASES, cutoff);
    this.input = kernels.block(Math.ceil(mostFrames * this.step) + this.taps + 8);
    this.samples = kernels.floats(mostFrames);
  }

  /** Fills the start of `samples`. Frames are at the lower rate. */
  read(fromFrame: number, frames: number): void {
    const { input, step, taps } = this;
    const start = Math.floor(fromFrame * step);
    const inputFrames = Math.ceil(frames * step) + taps + 1;
    this.tape.read(input, start - taps / 2 + 1, inputFrames);
    const filter = [this.table.pointer, taps, PHASES];
    const places = [fromFrame * step - start, step, this.samples.pointer, frames];
    this.kernel.sincDecimate(input.left.pointer, input.right.pointer, inputFrames, ...filter, ...places);
  }

  dispose(): void {
    for (const memory of [this.table, this.input, this.samples]) memory.dispose();
  }
}
