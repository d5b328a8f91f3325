import { setImmediate as letEventsRun } from 'node:timers/promises';
import type { BlockStream, Chunk } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { Resampler } from '../../core/resampling/resampler.js';

/** The stream at another rate, unshifted, and as long as before to the nearest frame. All blocks but the last are full. */
export async function* resample(
  kernels: Kernels,
  source: BlockStream,
  fromHz: number,
  toHz: number,
  signal?: AbortSignal,
): AsyncGenerator<Chunk> {
  if (fromHz === toHz) return yield* source;
  const resampler = new Resampler(kernels, fromHz, toHz);
  const { batchFrames, batchInputFrames, reachFrames } = resampler;
  /** The end of the input that the output up to this frame is made of. */
  const inputEndOf = (endFrame: number): number => Math.ceil(endFrame / batchFrames) * batchInputFrames + reachFrames;
  const held = kernels.block(inputEndOf(MAX_BLOCK_FRAMES) + reachFrames + MAX_BLOCK_FRAMES);
  const block = kernels.block(MAX_BLOCK_FRAMES);
  let [heldFromFrame, framesIn, framesOut] = [0, 0, 0];
  const output = resampler.open((startFrame, frames, into, toFrame) =>
    into.copyFrom(held, startFrame - heldFromFrame, toFrame, Math.min(frames, framesIn - startFrame)),
  );

  async function take(frames: number): Promise<Chunk> {
    // A source that never waits would otherwise keep an abort from being heard.
    await letEventsRun();
    signal?.throwIfAborted();
    output.read(framesOut, frames, block);
    framesOut += frames;
    const keptFromFrame = Math.min(framesIn, inputEndOf(framesOut) - 2 * reachFrames);
    held.copyFrom(held, keptFromFrame - heldFromFrame, 0, framesIn - keptFromFrame);
    heldFromFrame = keptFromFrame;
    return { block, frames };
  }

  try {
    for await (const chunk of source) {
      held.copyFrom(chunk.block, 0, framesIn - heldFromFrame, chunk.frames);
      framesIn += chunk.frames;
      while (inputEndOf(framesOut + MAX_BLOCK_FRAMES) <= framesIn) yield await take(MAX_BLOCK_FRAMES);
    }
    const lengthFrames = Math.round((framesIn * toHz) / fromHz);
    while (framesOut < lengthFrames) yield await take(Math.min(MAX_BLOCK_FRAMES, lengthFrames - framesOut));
  } finally {
    for (const part of [output, resampler, held, block]) part.dispose();
  }
}
