import type { Kernels, StereoBlock } from './kernels/kernels.js';
import { MAX_BLOCK_FRAMES, type Processor } from './processor.js';

/** At most `MAX_BLOCK_FRAMES`. The reader may change the block in place; it is reused once the next is asked for. */
export interface Chunk {
  block: StereoBlock;
  frames: number;
}
export type BlockStream = AsyncIterable<Chunk> | Iterable<Chunk>;

/** The stream through a processor with its latency taken out: same length, same timing. */
export function processStream(kernels: Kernels, source: BlockStream, processor: Processor): AsyncGenerator<Chunk> {
  async function* flushed(): AsyncGenerator<Chunk> {
    yield* source;
    yield* silence(kernels, processor.latencyFrames);
  }
  const processed = tapStream(flushed(), ({ block, frames }) => processor.process(block, frames));
  return dropFrames(processed, processor.latencyFrames);
}

/** The stream without its first frames. */
export async function* dropFrames(source: BlockStream, framesToDrop: number): AsyncGenerator<Chunk> {
  for await (const { block, frames } of source) {
    const dropped = Math.min(framesToDrop, frames);
    framesToDrop -= dropped;
    if (dropped) block.copyFrom(block, dropped, 0, frames - dropped);
    if (dropped < frames) yield { block, frames: frames - dropped };
  }
}

/** The stream's first frames. */
export async function* takeFrames(source: BlockStream, framesToTake: number): AsyncGenerator<Chunk> {
  for await (const { block, frames } of source) {
    yield { block, frames: Math.min(frames, framesToTake) };
    if ((framesToTake -= frames) <= 0) return;
  }
}

export function* silence(kernels: Kernels, frames: number): Generator<Chunk> {
  const block = kernels.block(MAX_BLOCK_FRAMES);
  try {
    for (let left = frames; left > 0; left -= MAX_BLOCK_FRAMES) {
      block.silence(0, MAX_BLOCK_FRAMES);
      yield { block, frames: Math.min(left, MAX_BLOCK_FRAMES) };
    }
  } finally {
    block.dispose();
  }
}

/** The same stream, shown to `listen` on its way. */
export async function* tapStream(source: BlockStream, listen: (chunk: Chunk) => void): AsyncGenerator<Chunk> {
  for await (const chunk of source) {
    listen(chunk);
    yield chunk;
  }
}

/** The same stream in blocks of `MAX_BLOCK_FRAMES`, but for the last. */
export async function* inFullBlocks(kernels: Kernels, source: BlockStream): AsyncGenerator<Chunk> {
  const full = kernels.block(MAX_BLOCK_FRAMES);
  let filled = 0;
  try {
    for await (const { block, frames } of source) {
      for (let done = 0; done < frames;) {
        const count = Math.min(frames - done, MAX_BLOCK_FRAMES - filled);
        full.copyFrom(block, done, filled, count);
        done += count;
        filled = (filled + count) % MAX_BLOCK_FRAMES;
        if (!filled) yield { block: full, frames: MAX_BLOCK_FRAMES };
      }
    }
    if (filled) yield { block: full, frames: filled };
  } finally {
    full.dispose();
  }
}
