import type { Chunk } from '../block-stream.js';
import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { MAX_BLOCK_FRAMES } from '../processor.js';

/** A recording that can be read at any place and in several passes, without being held in memory. */
export interface Tape {
  readonly kernels: Kernels;
  readonly sampleRateHz: number;
  readonly frames: number;
  /** Fills the start of the block. What lies outside the recording is silence. */
  read(into: StereoBlock, fromFrame: number, frames: number): void;
}

export const secondsOf = ({ frames, sampleRateHz }: Tape): number => frames / sampleRateHz;

export function* playTape(tape: Tape, fromFrame = 0, toFrame = tape.frames): Generator<Chunk> {
  const block = tape.kernels.block(MAX_BLOCK_FRAMES);
  try {
    for (let start = fromFrame; start < toFrame; start += MAX_BLOCK_FRAMES) {
      const frames = Math.min(MAX_BLOCK_FRAMES, toFrame - start);
      tape.read(block, start, frames);
      yield { block, frames };
    }
  } finally {
    block.dispose();
  }
}

/** Samples that are in memory. They are the recording from `startFrame` on. */
export function tapeOf(kernels: Kernels, sampleRateHz: number, sides: Float32Array[], startFrame = 0): Tape {
  return {
    kernels,
    sampleRateHz,
    frames: startFrame + sides[0].length,
    read(into, fromFrame, frames) {
      const from = fromFrame - startFrame;
      const skipped = Math.min(frames, Math.max(0, -from));
      into.silence(0, frames);
      [into.left, into.right].forEach((side, index) =>
        side.view.set(
          (sides[index] ?? sides[0]).subarray(from + skipped, Math.max(from + skipped, from + frames)),
          skipped,
        ),
      );
    },
  };
}
