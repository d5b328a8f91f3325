import { setImmediate as letEventsRun } from 'node:timers/promises';
import { type BlockStream, type Chunk, silence } from '../../core/block-stream.js';
import { fadeBlock } from '../../core/effects/gain.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import type { Arrangement } from '../../core/mixer/arrangement.js';
import type { Mixer } from '../../core/mixer/mixer.js';
import { type AudioWindow, WindowedSource } from '../../core/mixer/source.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { runTask } from '../threads/pool.js';
import { withRelay } from '../threads/relay.js';
import { openMixer } from './open-mixer.js';
import { type Split, splitWork, submixTask } from './submix.js';
import type { PreparedAudio } from './track-feed.js';

export interface MixdownOrder {
  kernels: Kernels;
  sampleRateHz: number;
  audios: Map<string, PreparedAudio>;
  frames: number;
  /** How much of the end fades out. */
  fadeFrames: number;
  signal?: AbortSignal;
  onProgress(share: number): void;
}

/** Has the other thread's sums ready from one frame to another, and forgets what lies before. */
type Hold = (fromFrame: number, toFrame: number) => Promise<void>;

/** An arrangement in full blocks, on this thread. */
export async function* mixdown(
  arrangement: Arrangement,
  order: MixdownOrder,
  connect?: (mixer: Mixer) => Hold,
): AsyncGenerator<Chunk> {
  const { kernels } = order;
  const { mixer, close } = openMixer(kernels, order.sampleRateHz, arrangement, order.audios);
  const hold = connect?.(mixer);
  const block = kernels.block(MAX_BLOCK_FRAMES);
  try {
    for (let position = 0; position < order.frames; position += MAX_BLOCK_FRAMES) {
      // Files are read without waiting, so nothing else would let an abort be heard.
      await letEventsRun();
      order.signal?.throwIfAborted();
      const frames = Math.min(MAX_BLOCK_FRAMES, order.frames - position);
      await hold?.(position, position + frames + mixer.lookAheadFrames);
      mixer.play();
      mixer.process(block, frames);
      fadeBlock(kernels, block, frames, order.frames - position, -1, order.fadeFrames);
      order.onProgress((position + frames) / order.frames);
      yield { block, frames };
    }
  } finally {
    close();
    block.dispose();
  }
}

function receiveSums(mixer: Mixer, { sums }: Split, blocks: AsyncIterator<Chunk>): Hold {
  const sources = sums.map(({ audioId }) => {
    const source = new WindowedSource(Number.MAX_SAFE_INTEGER, MAX_BLOCK_FRAMES);
    mixer.setSource(audioId, source);
    return source;
  });
  const spare: AudioWindow[] = [];
  const samples = (): Float32Array => new Float32Array(MAX_BLOCK_FRAMES);
  let nextIndex = 0;
  return async (fromFrame, toFrame) => {
    for (const { windows } of sources)
      for (const [index, held] of windows)
        if ((index + 1) * MAX_BLOCK_FRAMES <= fromFrame && windows.delete(index)) spare.push(held);
    for (; nextIndex * MAX_BLOCK_FRAMES < toFrame; nextIndex++) {
      for (const { windows } of sources) {
        const { block } = (await blocks.next()).value as Chunk;
        const held = spare.pop() ?? { left: samples(), right: samples() };
        held.left.set(block.left.view);
        held.right.set(block.right.view);
        windows.set(nextIndex, held);
      }
    }
  };
}

/** As `mixdown`, on two threads where that is quicker. */
export async function withMixdown<Result>(
  arrangement: Arrangement,
  order: MixdownOrder,
  use: (blocks: BlockStream) => Promise<Result>,
): Promise<Result> {
  const split = splitWork(arrangement);
  if (!split) return use(mixdown(arrangement, order));
  const { kernels, sampleRateHz, audios, signal } = order;
  const { here, there, sums } = split;
  const [, result] = await withRelay(
    kernels,
    'changes',
    (ring) => runTask(submixTask, { ring, sampleRateHz, there, sums, audios }, { signal }),
    async (relay) => {
      const blocks = relay(silence(kernels, Infinity)) as AsyncGenerator<Chunk>;
      return use(mixdown(here, order, (mixer) => receiveSums(mixer, split, blocks))).finally(() => blocks.return(null));
    },
  );
  return result;
}
