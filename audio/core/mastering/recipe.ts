// A finished master as ordinary effects. The engine's own EQ is linear in phase and treats mid and side apart, which
// no effect does, so the effects are fitted to what the master measures.
import { powerToDb } from '../decibels.js';
import { DYNAMIC_EQ_BAND_PARAMETERS, type DynamicEqBand } from '../effects/dynamic-eq/definition.js';
import {
  type ChainItem,
  createChainItem,
  createEqBand,
  EFFECT_PARAMETERS,
  type EqBand,
} from '../effects/parameters.js';
import type { MaximizerSettings } from '../loudness/maximizer.js';
import type { StageSettings } from '../loudness/stage.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../meters/loudness-history.js';
import { type AudioProfile, loudnessOf } from '../meters/profile.js';
import { BAND_FREQUENCIES_HZ } from '../meters/spectrum.js';
import { fitCurve } from '../presets/fit-curve.js';
import { clamp, hundredth, sum, valueAt } from '../statistics.js';
import type { TonePlan } from '../tone/plan.js';

/** What a master or a trial of the effects measures. */
export interface MasterSound {
  lufs: number;
  widthDb: number | null;
  /** For each third of an octave. */
  bandsDb: number[];
}

/** It survives JSON, and holds at any sample rate. */
export interface MasterRecipe {
  notches: EqBand[];
  dynamicBands: DynamicEqBand[];
  /** At each of `BAND_FREQUENCIES_HZ`. */
  curveDb: number[];
  width: number;
  /** Seconds and decibels, with straight lines between. */
  rides: [number, number][];
  last: MaximizerSettings;
  sound: MasterSound;
}

/** Spread it over an arrangement's master. */
export interface MasterBus {
  volume: number;
  limiter: boolean;
  fxChain: ChainItem[];
  automation: { id: string; points: { id: string; seconds: number; value: number }[] }[];
}

export const TONE_ID = 'master-tone';
const RIDE_TOLERANCE_DB = 0.1;
const JUDGED_HZ = { from: 28, to: 17_000 };
/** A band this far under the strongest holds next to nothing, and is not chased. */
const EMPTY_BAND_DB = 55;
const MOST_STEP_DB = 3;

const within = ({ min, max }: { min: number; max: number }, value: number): number => hundredth(clamp(value, min, max));

export function soundOf(profile: AudioProfile): MasterSound {
  const { mid, side } = profile.bands;
  const bandsDb = Array.from({ length: mid.length / 2 }, (_, third) =>
    hundredth(powerToDb(sum([...mid.slice(2 * third, 2 * third + 2), ...side.slice(2 * third, 2 * third + 2), 1e-20]))),
  );
  return { lufs: loudnessOf(profile).integratedLufs, widthDb: profile.widthDb, bandsDb };
}

/** The fewest steps, near enough, between which straight lines follow the gains. */
function cornersOf(gainsDb: number[]): number[] {
  const corners = [0];
  for (let end = 2; end < gainsDb.length; end++) {
    const start = corners[corners.length - 1];
    const slope = (gainsDb[end] - gainsDb[start]) / (end - start);
    for (let at = start + 1; at < end; at++) {
      if (Math.abs(gainsDb[start] + slope * (at - start) - gainsDb[at]) <= RIDE_TOLERANCE_DB) continue;
      corners.push(end - 1);
      break;
    }
  }
  return [...corners, gainsDb.length - 1];
}

export function recipeOf(plan: TonePlan, stage: StageSettings, master: AudioProfile): MasterRecipe {
  const { slowGainsDb, trim, ...last } = stage;
  const gainsDb = Array.from(
    { length: Math.max(slowGainsDb.length, plan.densityGainsDb.length) },
    (_, step) => valueAt(plan.densityGainsDb, step) + (slowGainsDb[step] ?? 0),
  );
  const rides = gainsDb.some((gainDb) => Math.abs(gainDb) > RIDE_TOLERANCE_DB) ? cornersOf(gainsDb) : [];
  return {
    notches: plan.notches,
    dynamicBands: plan.dynamicBands,
    curveDb: plan.curves.midDb.map((gainDb, band) => hundredth(gainDb + (trim?.midDb[band] ?? 0))),
    width: 1,
    rides: rides.map((step) => [step / LOUDNESS_STEPS_PER_SECOND, hundredth(gainsDb[step])]),
    last,
    sound: soundOf(master),
  };
}

/** The last effect, and the gain that lies outside its range. */
function lastEffectOf({ inputGainDb, ceilingDbtp, releaseMs, clipping }: MaximizerSettings): [ChainItem, number] {
  const { Limiter, Maximizer } = EFFECT_PARAMETERS;
  const common = { ceiling: within(Limiter.ceiling, ceilingDbtp), release: within(Limiter.release, releaseMs) };
  if (clipping > 0) {
    const gain = within(Maximizer.gain, inputGainDb);
    return [createChainItem('Maximizer', 'master-loudness', { ...common, gain, clipping }), inputGainDb - gain];
  }
  const threshold = within(Limiter.threshold, common.ceiling - inputGainDb);
  return [
    createChainItem('Limiter', 'master-loudness', { ...common, threshold }),
    inputGainDb - common.ceiling + threshold,
  ];
}

/** A repair may be narrower or deeper than an effect can be set, and a project takes no such setting. */
function settable<Band extends EqBand | DynamicEqBand>(band: Band): Band {
  const { freq, gain, q, threshold } = DYNAMIC_EQ_BAND_PARAMETERS;
  return {
    ...band,
    freq: within(freq, band.freq),
    gain: within(gain, band.gain),
    q: within(q, band.q),
    ...('threshold' in band && { threshold: within(threshold, band.threshold) }),
  };
}

export function busOf({ notches, dynamicBands, curveDb, width, rides, last }: MasterRecipe): MasterBus {
  const [loudness, spareDb] = lastEffectOf(last);
  const gainOf = (rideDb: number): number => within(EFFECT_PARAMETERS.EQ.outputGain, spareDb + rideDb);
  const bands = fitCurve(BAND_FREQUENCIES_HZ.map((hz, band) => ({ hz, db: curveDb[band] }))).bands.map((band) => ({
    ...band,
    freq: Math.round(band.freq),
    gain: hundredth(band.gain),
    q: hundredth(band.q),
  }));
  const fxChain = [
    notches.length > 0 && createChainItem('EQ', 'master-notches', { bands: notches.map(settable) }),
    dynamicBands.length > 0 && createChainItem('DynamicEQ', 'master-dynamics', { bands: dynamicBands.map(settable) }),
    createChainItem('EQ', TONE_ID, { bands: bands.length ? bands : [createEqBand()], outputGain: gainOf(0) }),
    width !== 1 && createChainItem('StereoWidth', 'master-width', { width, monoBass: false }),
    loudness,
  ].filter((item) => item !== false);
  const points = rides.map(([seconds, rideDb], index) => ({ id: `p${index}`, seconds, value: gainOf(rideDb) }));
  const automation = points.length ? [{ id: `fx:${TONE_ID}:outputGain`, points }] : [];
  return { volume: 1, limiter: false, fxChain, automation };
}

/** How much each band of the trial is too weak; 0 where it is not judged. */
export function bandMissesDb({ bandsDb }: MasterSound, trial: MasterSound): number[] {
  const leastDb = Math.max(...bandsDb) - EMPTY_BAND_DB;
  return bandsDb.map((levelDb, third) => {
    const hz = Math.sqrt(BAND_FREQUENCIES_HZ[2 * third] * BAND_FREQUENCIES_HZ[2 * third + 1]);
    return hz > JUDGED_HZ.from && hz < JUDGED_HZ.to && levelDb > leastDb ? levelDb - trial.bandsDb[third] : 0;
  });
}

/** The recipe moved toward its sound. `luPerDb` is how much louder a decibel more drive makes it. */
export function correctRecipe(
  recipe: MasterRecipe,
  trial: MasterSound,
  luPerDb: number,
  movesTone: boolean,
): MasterRecipe {
  const { sound, last } = recipe;
  const missLu = sound.lufs - trial.lufs;
  const driven = { ...recipe, last: { ...last, inputGainDb: last.inputGainDb + missLu / luPerDb } };
  if (!movesTone) return driven;
  const stepsDb = bandMissesDb(sound, trial).map(
    (missDb) => missDb && clamp(missDb - missLu, -MOST_STEP_DB, MOST_STEP_DB),
  );
  const widenDb = sound.widthDb === null || trial.widthDb === null ? 0 : sound.widthDb - trial.widthDb;
  const width = Math.abs(widenDb) < 0.15 ? recipe.width : recipe.width * 10 ** (widenDb / 20);
  return {
    ...driven,
    width: within(EFFECT_PARAMETERS.StereoWidth.width, width),
    curveDb: recipe.curveDb.map((gainDb, band) => gainDb + valueAt(stepsDb, (band - 0.5) / 2)),
  };
}
