import { type BlockStream, inFullBlocks } from '../../core/block-stream.js';
import type { OutputFormat } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { LoudnessPlanner, type PlannerOptions } from '../../core/loudness/planner.js';
import { type EarlierDynamics, LimiterModel, type Replay } from '../../core/mastering/limiter-model.js';
import { BlockSpool, Spool } from '../files/spool.js';
import { runTask } from '../threads/pool.js';
import { withRelay } from '../threads/relay.js';
import type { Task } from '../threads/task.js';
import type { LoudnessGoal } from './format-plan.js';
import { lentExcerptsTask, type LentSong, storedSongOf } from './lent-song.js';
import { spoolRingTask } from './spool-ring.js';

export interface SpoolOrder {
  format: OutputFormat;
  /** The format's, if left out. */
  sourceRateHz?: number;
  outputPath: string;
  earlier?: EarlierDynamics;
  signal?: AbortSignal;
}

export interface SpooledSong {
  audio: BlockSpool;
  cells: Spool;
  model: LimiterModel;
}

/** Reads the source once, into a spool beside `outputPath` and a model of the limiter, and lends both to `use`. */
export async function withSpooledSong<Result>(
  kernels: Kernels,
  source: BlockStream,
  order: SpoolOrder,
  use: (song: SpooledSong) => Result | Promise<Result>,
): Promise<Result> {
  const { format, sourceRateHz: sampleRateHz = format.sampleRateHz, outputPath, earlier, signal } = order;
  const audio = new BlockSpool(outputPath);
  const cells = new Spool(outputPath);
  const replay: Replay = (fromFrame) => audio.replay(kernels, undefined, fromFrame);
  const model = new LimiterModel(kernels, sampleRateHz, cells, replay, earlier);
  const descriptors = { audio: audio.descriptor, cells: cells.descriptor };
  try {
    await withRelay(
      kernels,
      'listens',
      (ring) => runTask(spoolRingTask, { ring, sampleRateHz, descriptors }),
      async (relay) => {
        for await (const chunk of relay(inFullBlocks(kernels, source))) {
          signal?.throwIfAborted();
          audio.frames += chunk.frames;
        }
      },
    );
    return await use({ audio, cells, model });
  } finally {
    model.dispose();
    audio.close();
    cells.close();
  }
}

export interface PlannerOrder extends SpoolOrder, Pick<LoudnessGoal, 'isForChain'>, Pick<PlannerOptions, 'wideningDb'> {
  sourceRateHz: number;
  earlier: EarlierDynamics;
}

/** Runs a task on the song in another thread. The song's files stay open until it has ended. */
export type RunAside = <Input extends { song: LentSong }, Output>(
  task: Task<Input, Output>,
  input: Omit<Input, 'song'>,
) => Promise<Output>;

/** The same, with a planner of the loudness stage for that song. */
export function withPlanner<Result>(
  kernels: Kernels,
  source: BlockStream,
  order: PlannerOrder,
  use: (planner: LoudnessPlanner, audio: BlockSpool, runAside: RunAside) => Promise<Result>,
): Promise<Result> {
  const { sourceRateHz: sampleRateHz, earlier, wideningDb, signal } = order;
  return withSpooledSong(kernels, source, order, async ({ audio, cells, model }) => {
    const descriptors = { audio: audio.descriptor, cells: cells.descriptor };
    const options = { allowsSlowGain: !order.isForChain, wideningDb };
    const song = { descriptors, frames: audio.frames, sampleRateHz, earlier, options };
    const started: Promise<unknown>[] = [];
    const runAside: RunAside = (task, input) => {
      const running = runTask(task, { ...input, song } as Parameters<typeof task.run>[0], { signal });
      started.push(running.catch(() => undefined));
      return running;
    };
    const planner = new LoudnessPlanner(storedSongOf(kernels, song, signal), model, cells, {
      ...options,
      tryAside: (half) => runAside(lentExcerptsTask, half),
    });
    try {
      return await use(planner, audio, runAside);
    } finally {
      await Promise.all(started);
      planner.dispose();
    }
  });
}
