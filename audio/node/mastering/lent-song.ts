// Work that another thread does on a spooled song. Threads share open files, so nothing is copied.
import type { Kernels } from '../../core/kernels/kernels.js';
import type { GradedCost, LoudnessAccount } from '../../core/loudness/cost.js';
import { type LoudnessPlan, LoudnessPlanner, type PlannerOptions } from '../../core/loudness/planner.js';
import type { StoredSong } from '../../core/loudness/stage.js';
import { type ExcerptOrder, type TriedExcerpts, tryExcerpts } from '../../core/loudness/try-excerpts.js';
import { type EarlierDynamics, LimiterModel } from '../../core/mastering/limiter-model.js';
import { BlockSpool, Spool } from '../files/spool.js';
import { loadKernels } from '../kernels.js';
import { defineTask } from '../threads/task.js';

/** Its owner keeps the files open until every task that has it has ended. */
export interface LentSong {
  descriptors: Record<'audio' | 'cells', number>;
  frames: number;
  sampleRateHz: number;
  earlier: EarlierDynamics;
  options: Omit<PlannerOptions, 'tryAside'>;
}

export function storedSongOf(kernels: Kernels, lent: LentSong, signal?: AbortSignal): StoredSong {
  const { descriptors, frames, sampleRateHz, earlier } = lent;
  const audio = Object.assign(new BlockSpool({ descriptor: descriptors.audio }), { frames });
  const replay: StoredSong['replay'] = (fromFrame) => audio.replay(kernels, () => signal?.throwIfAborted(), fromFrame);
  return { kernels, sampleRateHz, frames, replay, passageStartSeconds: earlier.passageStartSeconds };
}

/** A song has many short trials, for each of which new kernels would take too long to make. */
let trialKernels: Kernels | undefined;

export function tryLentExcerpts({ song, ...order }: ExcerptOrder & { song: LentSong }): Promise<TriedExcerpts> {
  return tryExcerpts(storedSongOf((trialKernels ??= loadKernels()), song), order);
}

export const lentExcerptsTask = defineTask(import.meta.url, tryLentExcerpts);

export type Costs = Pick<LoudnessAccount, 'cost' | 'cleaner'>;

interface CostOrder {
  song: LentSong;
  plan: LoudnessPlan;
  knownCost?: GradedCost;
  /** The master's loudness, and the ceiling that a cleaner one is tried under. */
  lufs: number;
  ceilingDbtp: number;
}

/** What a plan costs, and a cleaner setting. */
export async function findLentCosts({ song: lent, plan, knownCost, lufs, ceilingDbtp }: CostOrder): Promise<Costs> {
  const song = storedSongOf(loadKernels(), lent);
  const cells = new Spool({ descriptor: lent.descriptors.cells });
  const model = new LimiterModel(song.kernels, song.sampleRateHz, cells, song.replay, lent.earlier);
  const planner = new LoudnessPlanner(song, model, cells, lent.options);
  const cost = knownCost ?? (await planner.costOf(plan));
  return { cost, cleaner: await planner.cleanerThan(cost, lufs, ceilingDbtp) };
}

export const lentCostsTask = defineTask(import.meta.url, findLentCosts);
