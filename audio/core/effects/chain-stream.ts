import { type BlockStream, type Chunk, dropFrames, silence, tapStream } from '../block-stream.js';
import type { Kernels } from '../kernels/kernels.js';
import type { Chain } from './chain.js';
import { fadeBlock } from './gain.js';
import { tailFadeSeconds } from './tail.js';

/**
 * A stream through a chain that is at rest: unshifted, and longer by the chain's tail.
 * `process` stands in for the chain's own processing where its effects run elsewhere.
 */
export async function* chainStream(
  kernels: Kernels,
  source: BlockStream,
  sampleRateHz: number,
  chain: Chain,
  process = (dry: BlockStream): BlockStream => tapStream(dry, ({ block, frames }) => chain.process(block, frames)),
): AsyncGenerator<Chunk> {
  const fadeFrames = tailFadeSeconds(chain.tailFrames / sampleRateHz) * sampleRateHz;
  let framesAhead = chain.tailFrames;
  async function* padded(): AsyncGenerator<Chunk> {
    yield* tapStream(source, ({ frames }) => (framesAhead += frames));
    yield* silence(kernels, chain.tailFrames + chain.latencyFrames);
  }
  for await (const chunk of dropFrames(process(padded()), chain.latencyFrames)) {
    fadeBlock(kernels, chunk.block, chunk.frames, framesAhead, -1, fadeFrames);
    framesAhead -= chunk.frames;
    yield chunk;
  }
}
