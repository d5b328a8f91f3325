import { type BlockStream, type Chunk, processStream, silence, tapStream } from '../block-stream.js';
import type { Kernels } from '../kernels/kernels.js';
import type { Chain } from './chain.js';
import { fadeBlock } from './gain.js';
import { tailFadeSeconds } from './tail.js';

/** A stream through a chain that is at rest: unshifted, and longer by the chain's tail. */
export async function* chainStream(
  kernels: Kernels,
  source: BlockStream,
  sampleRateHz: number,
  chain: Chain,
): AsyncGenerator<Chunk> {
  const fadeFrames = tailFadeSeconds(chain.tailFrames / sampleRateHz) * sampleRateHz;
  let framesAhead = chain.tailFrames;
  async function* padded(): AsyncGenerator<Chunk> {
    yield* tapStream(source, ({ frames }) => (framesAhead += frames));
    yield* silence(kernels, chain.tailFrames);
  }
  for await (const chunk of processStream(kernels, padded(), chain)) {
    fadeBlock(kernels, chunk.block, chunk.frames, framesAhead, -1, fadeFrames);
    framesAhead -= chunk.frames;
    yield chunk;
  }
}
