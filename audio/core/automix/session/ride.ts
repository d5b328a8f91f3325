import { dbToGain, powerToDb } from '../../decibels.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../../meters/loudness-history.js';
import { clamp, hundredth, mean, median, sum } from '../../statistics.js';
import type { StemFeatures } from '../features.js';

/** A longer rest ends a phrase, and a longer phrase is ridden in pieces. */
const REST_STEPS = 4;
const MOST_PHRASE_STEPS = 40;
const FEWEST_SUNG_STEPS = 4;
/** The rest of a phrase's distance from the usual is the singer's expression, or the compressor's work. */
const RIDDEN_SHARE = 0.6;
/** Where the band drops out, the vocal does not follow it further down than this. */
const THIN_BAND_DB = 3;
const GLIDE_SECONDS = 0.3;

/** The sung steps of each. */
function phrasesOf(isPlaying: boolean[]): number[][] {
  const phrases: number[][] = [];
  isPlaying.forEach((plays, step) => {
    const last = phrases.at(-1);
    if (!plays) return;
    if (last && step - last.at(-1)! <= REST_STEPS && step - last[0] < MOST_PHRASE_STEPS) last.push(step);
    else phrases.push([step]);
  });
  return phrases.filter((steps) => steps.length >= FEWEST_SUNG_STEPS);
}

export interface Ride {
  points: [seconds: number, gain: number][];
  /** The furthest that it moves, either way. */
  mostDb: number;
}

/** Fader moves that keep a vocal in the same place against the band, phrase by phrase. Its overall loudness stays. */
export function rideOf(
  { stepShares, isPlaying }: StemFeatures,
  bandPowers: number[],
  reachDb: number,
): Ride | undefined {
  const phrases = phrasesOf(isPlaying);
  if (phrases.length < 2) return undefined;
  const levelsDbIn = (powers: number[]): number[] =>
    phrases.map((steps) => powerToDb(mean(steps.map((step) => powers[step] ?? 0)) + 1e-12));
  const [ownDb, bandDb] = [stepShares, bandPowers].map(levelsDbIn);
  const thinnestDb = median(bandDb) - THIN_BAND_DB;
  const leadsDb = ownDb.map((levelDb, at) => levelDb - Math.max(bandDb[at], thinnestDb));
  const usualDb = median(leadsDb);
  const movesDb = leadsDb.map((leadDb) => clamp(RIDDEN_SHARE * (usualDb - leadDb), -reachDb, reachDb));
  const energyWith = (gainsDb: number[]): number =>
    sum(phrases.map(({ length }, at) => length * 10 ** ((ownDb[at] + gainsDb[at]) / 10)));
  const riseDb = powerToDb(energyWith(movesDb) / energyWith(movesDb.map(() => 0)));
  const gainsDb = movesDb.map((moveDb) => moveDb - riseDb);
  const mostDb = Math.max(...gainsDb.map(Math.abs));
  if (mostDb < 0.5) return undefined;

  const points = phrases.flatMap((steps, at): Ride['points'] => {
    const gain = Math.round(1000 * dbToGain(gainsDb[at])) / 1000;
    const [start, end] = [steps[0], steps.at(-1)! + 1].map((step) => step / LOUDNESS_STEPS_PER_SECOND);
    return [start + GLIDE_SECONDS / 2, end - GLIDE_SECONDS / 2].map((seconds) => [hundredth(seconds), gain]);
  });
  return { points, mostDb };
}
