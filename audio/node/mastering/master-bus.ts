import { processStream, tapStream } from '../../core/block-stream.js';
import { Chain } from '../../core/effects/chain.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import {
  bandMissesDb,
  busOf,
  correctRecipe,
  type MasterBus,
  type MasterRecipe,
  type MasterSound,
  soundOf,
  TONE_ID,
} from '../../core/mastering/recipe.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../../core/meters/loudness-history.js';
import { profileStream } from '../../core/meters/profile.js';
import { clamp } from '../../core/statistics.js';
import { gainRider } from '../../core/tone/density.js';
import { openAudio } from '../codecs/decode.js';
import { loadKernels } from '../kernels.js';
import { defineTask, type TaskOptions } from '../threads/task.js';

export interface MasterBusInput {
  /** The mix that was mastered. */
  path: string;
  recipe: MasterRecipe;
}

export interface FittedMasterBus {
  bus: MasterBus;
  /** How far the mix through the bus lies from the master, as measured: in loudness, and in its worst band. */
  missLu: number;
  missDb: number;
}

const MOST_TRIALS = 6;
const NEAR = { lu: 0.1, db: 0.35 };
const USUAL_LU_PER_DB = { limited: 0.85, clipped: 0.55 };

function rideGainsDb({ rides }: MasterRecipe): number[] {
  const stepOf = (seconds: number): number => Math.round(seconds * LOUDNESS_STEPS_PER_SECOND);
  const gainsDb = rides.slice(1).flatMap(([seconds, toDb], index) => {
    const [start, fromDb] = rides[index];
    const length = stepOf(seconds) - stepOf(start);
    return Array.from({ length }, (_, step) => fromDb + ((toDb - fromDb) * step) / length);
  });
  return [...gainsDb, rides.at(-1)?.[1] ?? 0];
}

async function listen(
  kernels: Kernels,
  { path, recipe }: MasterBusInput,
  bus: MasterBus,
  signal?: AbortSignal,
): Promise<MasterSound> {
  const audio = await openAudio(kernels, path, { signal });
  const split = bus.fxChain.findIndex(({ id }) => id === TONE_ID) + 1;
  const [tone, rest] = [bus.fxChain.slice(0, split), bus.fxChain.slice(split)].map(
    (items) => new Chain(kernels, audio.sampleRateHz, items),
  );
  const ride = gainRider(kernels, audio.sampleRateHz, rideGainsDb(recipe));
  const blocks = processStream(kernels, tapStream(processStream(kernels, audio.blocks, tone), ride), rest);
  const { profile } = await profileStream(kernels, blocks, audio, { hearsFaults: false });
  tone.dispose();
  rest.dispose();
  return soundOf(profile);
}

/** Effects for the master bus that make the mix sound like its master. Each trial plays the whole mix through them. */
export async function fitMasterBus(
  input: MasterBusInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<FittedMasterBus> {
  const kernels = loadKernels();
  const trials: (FittedMasterBus & { driveDb: number; lufs: number })[] = [];
  const distanceOf = ({ missLu, missDb }: FittedMasterBus): number => Math.max(missLu / NEAR.lu, missDb / NEAR.db);
  let luPerDb = USUAL_LU_PER_DB[input.recipe.last.clipping ? 'clipped' : 'limited'];
  for (let recipe = input.recipe, movedTone = true; trials.length < MOST_TRIALS;) {
    onProgress?.('finishing', 1 - 0.5 ** trials.length);
    const bus = busOf(recipe);
    const sound = await listen(kernels, { ...input, recipe }, bus, signal);
    const missesDb = bandMissesDb(recipe.sound, sound);
    const shortLu = recipe.sound.lufs - sound.lufs;
    const missDb = Math.max(...missesDb.map(Math.abs));
    const trial = { bus, missLu: Math.abs(shortLu), missDb, driveDb: recipe.last.inputGainDb, lufs: sound.lufs };
    const last = trials.at(-1);
    trials.push(trial);
    if (distanceOf(trial) <= 1) break;
    if (last && !movedTone) luPerDb = clamp((trial.lufs - last.lufs) / (trial.driveDb - last.driveDb) || 1, 0.15, 1);
    movedTone = missesDb.some((db) => db && Math.abs(db - shortLu) > 0.8 * NEAR.db);
    recipe = correctRecipe(recipe, sound, luPerDb, movedTone);
  }
  const { bus, missLu, missDb } = trials.reduce((best, trial) => (distanceOf(trial) < distanceOf(best) ? trial : best));
  return { bus, missLu, missDb };
}

export const fitMasterBusTask = defineTask(import.meta.url, fitMasterBus);
