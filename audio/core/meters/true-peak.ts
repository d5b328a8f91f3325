import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { MAX_BLOCK_FRAMES } from '../processor.js';

/** The interpolation filter reads this far to either side of a frame. */
export const TRUE_PEAK_DELAY_FRAMES = 16;
const HISTORY_FRAMES = 2 * TRUE_PEAK_DELAY_FRAMES;

interface TruePeakKernel {
  truePeakOf(left: number, right: number, frames: number, floor: number): number;
}

/** Holds each block behind the end of the one before, as the true-peak kernel needs it. */
export class TruePeakWindow {
  /** The stream, late by `TRUE_PEAK_DELAY_FRAMES`, in kernel memory. */
  readonly leftPointer: number;
  readonly rightPointer: number;
  private readonly kernel: TruePeakKernel;
  private readonly samples: StereoBlock;
  private frames = 0;

  constructor(kernels: Kernels) {
    this.kernel = kernels.exports<TruePeakKernel>();
    this.samples = kernels.block(HISTORY_FRAMES + MAX_BLOCK_FRAMES + 4);
    this.leftPointer = this.samples.left.pointer + 4 * TRUE_PEAK_DELAY_FRAMES;
    this.rightPointer = this.samples.right.pointer + 4 * TRUE_PEAK_DELAY_FRAMES;
  }

  advance(block: StereoBlock, frames: number): void {
    this.samples.copyFrom(this.samples, this.frames, 0, HISTORY_FRAMES);
    this.samples.copyFrom(block, 0, HISTORY_FRAMES, frames);
    this.frames = frames;
  }

  /** The larger of `floor` and the peak of the latest block, or of a part of it. A higher floor saves work. */
  peak(floor: number, from = 0, frames = this.frames): number {
    return this.kernel.truePeakOf(this.leftPointer + 4 * from, this.rightPointer + 4 * from, frames, floor);
  }

  /** The peak of the frames that are still waiting, if silence follows. It ends the stream. */
  flush(floor: number): number {
    this.samples.copyFrom(this.samples, this.frames, 0, HISTORY_FRAMES);
    this.samples.silence(HISTORY_FRAMES, 2 * HISTORY_FRAMES);
    this.frames = TRUE_PEAK_DELAY_FRAMES;
    return this.peak(floor);
  }

  reset(): void {
    this.samples.silence(0, HISTORY_FRAMES);
    this.frames = 0;
  }

  dispose(): void {
    this.samples.dispose();
  }
}
