import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { filterFor, type Method } from './filter.js';
import { polyphaseMethod } from './polyphase.js';
import { spectralMethod, suitsSpectral } from './spectral.js';

/** Puts input frames, from `startFrame` on, at `toFrame` of the block. What it leaves out is silence. */
export type ReadInput = (startFrame: number, frames: number, block: StereoBlock, toFrame: number) => void;

export interface Resampled {
  /** Overwrites the block's first frames. */
  read(startFrame: number, frames: number, block: StereoBlock): void;
  dispose(): void;
}

/** Changes a sample rate with no delay. It works in fixed batches, so a stretch is the same however it is asked for. */
export class Resampler {
  readonly batchFrames: number;
  readonly batchInputFrames: number;
  /** A batch also reads this many frames on each side of its own. */
  readonly reachFrames: number;
  private readonly method: Method;
  private readonly input: StereoBlock;

  constructor(
    private readonly kernels: Kernels,
    fromHz: number,
    toHz: number,
  ) {
    const filter = filterFor(fromHz, toHz);
    this.method = (suitsSpectral(filter) ? spectralMethod : polyphaseMethod)(kernels, filter);
    this.batchFrames = this.method.periods * filter.up;
    this.batchInputFrames = this.method.periods * filter.down;
    this.reachFrames = filter.rowTaps / 2;
    // The last transform runs on to the end of a period.
    this.input = kernels.block(this.batchInputFrames + filter.rowTaps + filter.down);
  }

  /** Any number of inputs may be open at once. Each keeps its last batch. */
  open(readInput: ReadInput): Resampled {
    const { batchFrames } = this;
    const batch = this.kernels.block(batchFrames);
    let heldIndex = -1;
    const read: Resampled['read'] = (startFrame, frames, block) => {
      for (let done = 0; done < frames;) {
        const index = Math.floor((startFrame + done) / batchFrames);
        if (index !== heldIndex) this.renderBatch(readInput, (heldIndex = index), batch);
        const skipped = startFrame + done - index * batchFrames;
        const count = Math.min(frames - done, batchFrames - skipped);
        block.copyFrom(batch, skipped, done, count);
        done += count;
      }
    };
    return { read, dispose: () => batch.dispose() };
  }

  dispose(): void {
    this.method.dispose();
    this.input.dispose();
  }

  private renderBatch(readInput: ReadInput, index: number, batch: StereoBlock): void {
    const { input, reachFrames, batchInputFrames } = this;
    const firstFrame = index * batchInputFrames - reachFrames;
    const earlyFrames = Math.max(0, -firstFrame);
    input.silence(0, input.left.length);
    readInput(firstFrame + earlyFrames, batchInputFrames + 2 * reachFrames - earlyFrames, input, earlyFrames);
    // The time before the start mirrors what follows it, so that a file that begins in mid-sound does not ring.
    for (let back = 1; back <= earlyFrames; back++) input.copyFrom(input, earlyFrames + back, earlyFrames - back, 1);
    this.method.run(input, batch);
  }
}
