import { clamp, sum, tenth } from '../statistics.js';
import { movingMean } from '../voice/contour.js';

export const ONSETS_PER_SECOND = 100;
const BPM = { min: 60, max: 190, usual: 118 };
/** A beat repeats at these multiples of itself, in three time or in four. */
const BEATS_COMPARED = [1, 2, 3, 4];
const FINE_BEATS = [1, 2, 4, 8, 12, 16];
/** A syncopated song repeats at these multiples of its tempo too. */
const RIVALS = [2 / 3, 3 / 2, 3 / 4, 4 / 3];
const LEAST_CLARITY = 0.04;
const LEAST_SECONDS = 4;

export interface TempoGuess {
  /** Null where there is no beat. Half and double time look alike. */
  bpm: number | null;
  /** From 0 to 1. */
  tempoConfidence: number;
}

/** From how much the spectrum rises at each step. */
export function guessTempo(rises: ArrayLike<number>): TempoGuess {
  const trend = movingMean(rises, ONSETS_PER_SECOND / 4);
  const onsets = movingMean(rises, 1).map((rise, at) => rise - trend[at]);
  const lagOf = (bpm: number): number => (60 * ONSETS_PER_SECOND) / bpm;
  const known = new Map<number, number>();
  function productAt(lag: number): number {
    if (!known.has(lag)) {
      let total = 0;
      for (let at = lag; at < onsets.length; at++) total += onsets[at] * onsets[at - lag];
      known.set(lag, total);
    }
    return known.get(lag)!;
  }
  function likeness(lag: number): number {
    const whole = Math.round(lag);
    const [below, here, above] = [-1, 0, 1].map((side) => productAt(whole + side));
    const offset = lag - whole;
    return (here + (offset * (above - below)) / 2 + (offset ** 2 * (above + below - 2 * here)) / 2) / productAt(0);
  }
  const clarityOf = (bpm: number, beats: number[]): number =>
    sum(beats.map((count) => likeness(count * lagOf(bpm)))) / beats.length;
  const bestOf = (from: number, to: number, step: number, score: (bpm: number) => number): number => {
    const choices = Array.from({ length: Math.round((to - from) / step) + 1 }, (_, index) => from + index * step);
    const scores = choices.map(score);
    return choices[scores.indexOf(Math.max(...scores))];
  };
  if (onsets.length < LEAST_SECONDS * ONSETS_PER_SECOND || !productAt(0)) return { bpm: null, tempoConfidence: 0 };

  // A true beat also divides in two and makes up bars of two and four, which a dotted rhythm does not.
  const metreOf = (bpm: number): number => clarityOf(bpm, BEATS_COMPARED) + clarityOf(bpm, [0.5, 4, 8]) / 2;
  const usualness = (bpm: number): number => Math.exp(-0.5 * (Math.log2(bpm / BPM.usual) / 0.9) ** 2);
  const rough = bestOf(BPM.min, BPM.max, 0.25, (bpm) => metreOf(bpm) * usualness(bpm));
  const clarity = clarityOf(rough, BEATS_COMPARED);
  if (clarity < LEAST_CLARITY) return { bpm: null, tempoConfidence: 0 };
  const fine = bestOf(rough - 0.6, rough + 0.6, 0.02, (bpm) => clarityOf(bpm, FINE_BEATS));
  const lead = 1 - Math.max(...RIVALS.map((ratio) => metreOf(ratio * fine))) / metreOf(fine);
  return { bpm: tenth(fine), tempoConfidence: clamp(Math.min(2.2 * clarity, 0.2 + 2 * lead), 0, 1) };
}
