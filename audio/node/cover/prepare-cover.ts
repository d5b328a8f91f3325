// The part of a cover that no control changes: the key change, and placing, cleaning and balancing the takes.
import path from 'node:path';
import { balanceTake, findClash, targetLufsOf, workingGainDb } from '../../core/cover/balance.js';
import { fittingSemitones } from '../../core/cover/doubts.js';
import type { CoverPlan, TakeRole } from '../../core/cover/plan.js';
import { loudnessOf } from '../../core/meters/profile.js';
import { transposeKey } from '../../core/music/key.js';
import type { MusicFacts } from '../../core/music/music-facts.js';
import { runTask } from '../threads/pool.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { placeTakes } from './place-takes.js';
import { type PreparedTake, prepareTakeTask } from './prepare-take.js';

export interface TakeFile {
  path: string;
  name: string;
  role: TakeRole;
  /** Where it starts on the backing track, if that is known. */
  offsetSeconds?: number | null;
}

export interface PrepareCoverInput {
  backing: { path: string; name: string; music: MusicFacts };
  /** The song with its own singer, in the backing track's key before any change. */
  originalPath?: string;
  /** The lead first. */
  takes: TakeFile[];
  semitones: number;
  cleaning: number;
  /** Of the first format that is asked for. */
  formatRateHz: number;
  /** For the files that it makes. */
  folder: string;
}

export interface PreparedCover {
  plan: CoverPlan;
  /** The input's own, unless its key was changed. */
  backingPath: string;
  takes: { path: string; melodyPath: string }[];
}

const LEAST_SCALE_CONFIDENCE = 0.5;
const LEAST_TUNING_CONFIDENCE = 0.4;

/** The takes are cleaned on another thread while they are placed on this one. */
export async function prepareCover(
  input: PrepareCoverInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<PreparedCover> {
  const {
    semitones,
    folder,
    cleaning,
    backing: { music },
  } = input;
  const sampleRateHz = input.formatRateHz === 44_100 ? 44_100 : 48_000;
  const files = input.takes.map((_, index) => ({
    path: path.join(folder, `clean-${index}.wav`),
    melodyPath: path.join(folder, `melody-${index}`),
  }));
  const done = { aligning: 0, cleaning: 0 };
  function advance(stage: keyof typeof done, share: number): void {
    done[stage] = share;
    onProgress?.(done.aligning < 1 ? 'aligning' : 'cleaning', (done.aligning + done.cleaning) / 2);
  }
  const failed = new AbortController();
  const either = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  async function cleanAll(): Promise<PreparedTake[]> {
    const takes: PreparedTake[] = [];
    for (const [index, { path: outputPath, melodyPath }] of files.entries()) {
      const order = { path: input.takes[index].path, sampleRateHz, cleaning, outputPath, melodyPath };
      const hear = (_: string, share: number): void => advance('cleaning', (index + share) / files.length);
      takes.push(await runTask(prepareTakeTask, order, { signal: either, onProgress: hear }));
    }
    return takes;
  }
  const transposedPath = path.join(folder, 'backing.wav');
  const work = [
    cleanAll(),
    placeTakes(
      { ...input, backingPath: input.backing.path, transposedPath },
      { signal: either, onProgress: (_, share) => advance('aligning', share) },
    ).finally(() => advance('aligning', 1)),
  ] as const;
  const [takes, { backing, loweredDb, places }] = await Promise.all(work).finally(() => {
    failed.abort();
    return Promise.allSettled(work);
  });

  const detunedCents = Math.round(100 * (semitones - Math.round(semitones)));
  const plan: CoverPlan = {
    backingName: input.backing.name,
    backingGainDb: workingGainDb(backing),
    sampleRateHz,
    semitones,
    key: music.key && transposeKey(music.key, semitones),
    trustsKey:
      music.scaleConfidence >= LEAST_SCALE_CONFIDENCE &&
      fittingSemitones(takes[0].singing, music, semitones) === undefined,
    referenceCents: (music.tuningConfidence >= LEAST_TUNING_CONFIDENCE ? music.tuningCents : 0) + detunedCents,
    bpm: music.bpm,
    clash: findClash(takes[0].treated, backing),
    targetLufs: targetLufsOf(loudnessOf(backing).integratedLufs - loweredDb),
    takes: takes.map((take, index) => {
      const placed = { role: input.takes[index].role, name: input.takes[index].name, ...places[index] };
      const balance = balanceTake({ ...take, ...placed }, backing);
      return { ...placed, ...take.tone, ...balance, inputGainDb: take.inputGainDb, cleaning: take.cleaning };
    }),
  };
  return { plan, backingPath: semitones ? transposedPath : input.backing.path, takes: files };
}

export const prepareCoverTask = defineTask(import.meta.url, prepareCover);
