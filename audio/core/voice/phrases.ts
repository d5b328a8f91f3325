import { powerToDb } from '../decibels.js';
import { clamp, percentiles } from '../statistics.js';
import { blur, type Contour, movingMean, type Span, stepsIn, sungSpans } from './contour.js';
import { onlyVoice } from './noise.js';

const LEAST_PAUSE_STEPS = stepsIn(0.2);
const SHORTEST_PHRASE_STEPS = stepsIn(0.12);
/** A sound this far under the singing is the room, or the backing track leaking in. */
const DEEPEST_PHRASE_DB = 24;
/** How far a consonant may reach past the sung part of a phrase. */
const CONSONANT_STEPS = stepsIn(0.12);
const LEVEL_SIGMA_STEPS = stepsIn(0.7);
const EASING_SIGMA_STEPS = stepsIn(0.015);
/** A singer's own shading, which is left alone. */
const TOLERANCE_DB = 0.75;
const MOST_RIDE_DB = 12;

function sungPower({ pitches, powers }: Contour, { start, end }: Span): number {
  const sung = powers.subarray(start, end).filter((_, at) => pitches[start + at] > 0);
  return sung.reduce((total, power) => total + power, 0) / sung.length;
}

/** The stretches of singing between pauses. */
export function findPhrases(contour: Contour): Span[] {
  const levels = movingMean(contour.powers, stepsIn(0.05));
  const [loud] = percentiles(
    levels.filter((_, step) => contour.pitches[step] > 0),
    0.9,
  );
  const least = loud * 10 ** (-DEEPEST_PHRASE_DB / 10);
  const audible = contour.pitches.map((pitch, step) => (levels[step] > least / 4 ? pitch : 0));
  return sungSpans(audible, LEAST_PAUSE_STEPS).filter(
    (span) => span.end - span.start >= SHORTEST_PHRASE_STEPS && sungPower(contour, span) > least,
  );
}

/** The pitches of the phrases alone, without hum or a backing track that leaks into the pauses. */
export function sungPitches(heard: Contour): Float32Array {
  const contour = onlyVoice(heard);
  const pitches = new Float32Array(contour.pitches.length);
  for (const phrase of findPhrases(contour)) {
    // A note's fading ends belong to it.
    let { start, end } = phrase;
    while (start > phrase.start - CONSONANT_STEPS && contour.pitches[start - 1]) start--;
    while (end < phrase.end + CONSONANT_STEPS && contour.pitches[end]) end++;
    pitches.set(contour.pitches.subarray(start, end), start);
  }
  return pitches;
}

export interface Levelling {
  /** For each step. */
  gainsDb: Float64Array;
  /** The level of the singing around each step, before those gains. */
  voiceDb: Float64Array;
  /** From the quiet phrases to the loud ones. */
  spreadBeforeDb: number;
  spreadAfterDb: number;
}

function levelsWithin({ pitches, powers }: Contour, { start, end }: Span): Float64Array {
  const weights = pitches.subarray(start, end).map(Math.sign);
  const weighted = weights.map((weight, at) => weight * powers[start + at]);
  const sigma = Math.min(LEVEL_SIGMA_STEPS, end - start);
  const shares = blur(weights, sigma);
  return blur(weighted, sigma).map((power, at) => powerToDb(power / shares[at]));
}

function spreadOf(levelsDb: number[]): number {
  const [quietDb, loudDb] = percentiles(levelsDb, 0.05, 0.95);
  return loudDb - quietDb;
}

/** Brings the phrases to one level. The pauses go down with the loudest phrase, so their noise never gains on it. */
export function planLevelling(contour: Contour, noisePower: number, strength: number): Levelling {
  const { powers } = contour;
  const phrases = findPhrases(contour);
  const levels = phrases.map((phrase) => levelsWithin(contour, phrase));
  const allDb = levels.flatMap((levelsDb) => [...levelsDb]);
  const [targetDb, loudestDb] = percentiles(allDb, 0.6, 1);
  const rideDb = (levelDb: number): number => {
    const offDb = targetDb - levelDb;
    return strength * clamp(offDb - clamp(offDb, -TOLERANCE_DB, TOLERANCE_DB), -MOST_RIDE_DB, MOST_RIDE_DB);
  };
  const gainsDb = new Float64Array(powers.length).fill(rideDb(loudestDb));
  const voiceDb = new Float64Array(powers.length).fill(targetDb);
  const nearby = movingMean(powers, stepsIn(0.02));
  phrases.forEach(({ start, end }, index) => {
    const least = Math.max(4 * noisePower, sungPower(contour, { start, end }) / 1000);
    let [from, to] = [start, end];
    while (from > start - CONSONANT_STEPS && nearby[from - 1] > least) from--;
    while (to < end + CONSONANT_STEPS && nearby[to] > least) to++;
    for (let step = from; step < to; step++) {
      voiceDb[step] = levels[index][clamp(step - start, 0, end - start - 1)];
      gainsDb[step] = rideDb(voiceDb[step]);
    }
  });
  return {
    gainsDb: blur(gainsDb, EASING_SIGMA_STEPS),
    voiceDb,
    spreadBeforeDb: spreadOf(allDb),
    spreadAfterDb: spreadOf(allDb.map((levelDb) => levelDb + rideDb(levelDb))),
  };
}
