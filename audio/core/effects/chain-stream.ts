import { type BlockStream, type Chunk, processStream, silence, tapStream } from '../block-stream.js';
import type { Kernels } from '../kernels/kernels.js';
import { Chain } from './chain.js';
import { fadeBlock } from './gain.js';
import type { ChainItem } from './parameters.js';
import { chainTailSeconds, tailFadeSeconds } from './tail.js';

/** A stream through a chain: unshifted, and longer by the chain's tail. */
export async function* chainStream(
  kernels: Kernels,
  source: BlockStream,
  sampleRateHz: number,
  items: readonly ChainItem[],
): AsyncGenerator<Chunk> {
  const chain = new Chain(kernels, sampleRateHz, items);
  const fadeFrames = tailFadeSeconds(chainTailSeconds(items)) * sampleRateHz;
  let framesAhead = chain.tailFrames;
  async function* padded(): AsyncGenerator<Chunk> {
    yield* tapStream(source, ({ frames }) => (framesAhead += frames));
    yield* silence(kernels, chain.tailFrames);
  }
  try {
    for await (const chunk of processStream(kernels, padded(), chain)) {
      fadeBlock(kernels, chunk.block, chunk.frames, framesAhead, -1, fadeFrames);
      framesAhead -= chunk.frames;
      yield chunk;
    }
  } finally {
    chain.dispose();
  }
}
