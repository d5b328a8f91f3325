// Which of the twelve notes sound, and from that a song's key and its distance from A = 440 Hz.
import { clamp, sum } from '../statistics.js';
import type { Tape } from '../tape/tape.js';
import { hzToPitch } from '../voice/contour.js';
import { ALL_KEYS, isInKey, type Key, type Mode, NOTE_NAMES, pitchClassOf } from './key.js';
import { ANALYSIS_RATE_HZ, visitPeaks, visitSpectra } from './slow-spectra.js';

export const CHROMA_PER_SECOND = 10;
const SIZE = 4096;
const NOTES_HZ = { from: 45, bassTo: 200, to: 2000 };
/** The octave is first cut into tenths of a semitone, since the tuning is not yet known. */
const FINE = 10;

export interface Harmony {
  /** Twelve for each tenth of a second, from C. */
  chroma: Float32Array;
  /** Each note's share of the whole song, and of its bass. */
  shares: number[];
  bassShares: number[];
  /** The share of its energy that lies in clear partials. */
  pitchedShare: number;
  tuningCents: number;
  /** From 0 to 1. */
  tuningConfidence: number;
}

const asShares = (values: number[]): number[] => values.map((value) => value / (sum(values) || 1));

export function hearHarmony(tape: Tape): Harmony {
  const frames: Float32Array[] = [];
  const bass = new Float32Array(12 * FINE);
  const tuning = { re: 0, im: 0, total: 1e-9 };
  const energy = { pitched: 0, total: 1e-9 };
  const bins = [NOTES_HZ.from, NOTES_HZ.to].map((hz) => (hz * SIZE) / ANALYSIS_RATE_HZ);
  visitSpectra(tape, { size: SIZE, perSecond: CHROMA_PER_SECOND }, ({ powers }) => {
    const frame = new Float32Array(12 * FINE);
    frames.push(frame);
    const all = powers.view;
    for (let bin = Math.ceil(bins[0]); bin < bins[1]; bin++) energy.total += all[bin];
    visitPeaks(powers.view, bins, 8, (bin, power) => {
      energy.pitched += power;
      const hz = (bin * ANALYSIS_RATE_HZ) / SIZE;
      const [pitch, weight] = [hzToPitch(hz), power ** 0.35];
      const place = Math.round(pitch * FINE) % (12 * FINE);
      if (hz < NOTES_HZ.bassTo) bass[place] += weight;
      frame[place] += hz < NOTES_HZ.bassTo ? weight / 2 : weight;
      if (hz < NOTES_HZ.bassTo) return;
      tuning.re += weight * Math.cos(2 * Math.PI * pitch);
      tuning.im += weight * Math.sin(2 * Math.PI * pitch);
      tuning.total += weight;
    });
  });
  const offset = Math.atan2(tuning.im, tuning.re) / (2 * Math.PI);
  const places = Array.from(bass, (_, place) => place / FINE - offset);
  const [notes, weights] = [places.map(pitchClassOf), places.map((place) => Math.cos(Math.PI * place) ** 2)];
  const fold = (fine: Float32Array): number[] => {
    const folded = NOTE_NAMES.map(() => 0);
    fine.forEach((weight, place) => (folded[notes[place]] += weight * weights[place]));
    return folded;
  };
  const folded = frames.map(fold);
  return {
    chroma: Float32Array.from(folded.flat()),
    shares: asShares(NOTE_NAMES.map((_, note) => sum(folded.map((frame) => frame[note])))),
    bassShares: asShares(fold(bass)),
    pitchedShare: energy.pitched / energy.total,
    tuningCents: Math.round(100 * offset) + 0,
    tuningConfidence: clamp((2.5 * Math.hypot(tuning.re, tuning.im)) / tuning.total, 0, 1),
  };
}

/** How much each degree sounds in popular music: its scale, with the home chord on top. */
const PROFILES: Record<Mode, number[]> = {
  major: [1, 0.15, 0.62, 0.17, 0.75, 0.55, 0.2, 0.92, 0.17, 0.6, 0.22, 0.48],
  minor: [1, 0.18, 0.56, 0.72, 0.2, 0.62, 0.16, 0.92, 0.48, 0.24, 0.6, 0.27],
};
/** Noise has about a tenth. */
const LEAST_PITCHED_SHARE = 0.115;
/** A loud kick hides the partials' share, but no noise favours one note over another by this much. */
const CLEAR_SPREAD = 0.2;
const BASS_WEIGHT = 0.3;
/** A key whose fit is better by this is about 2.7 times as likely. */
const FIT_STEP = 0.06;

export function correlation(a: number[], b: number[]): number {
  const [x, y] = [a, b].map((values) => values.map((value) => value - sum(values) / values.length));
  const dot = (p: number[], q: number[]): number => sum(p.map((value, at) => value * q[at]));
  return dot(x, y) / (Math.sqrt(dot(x, x) * dot(y, y)) || 1);
}

export interface KeyGuess {
  /** Null where nothing has a pitch. */
  key: Key | null;
  /** From 0 to 1. The second is for its seven notes alone, which a major key shares with its relative minor. */
  keyConfidence: number;
  scaleConfidence: number;
}

export function guessKey({ shares, bassShares, pitchedShare }: Harmony): KeyGuess {
  const heard = shares.map((share, note) => share + BASS_WEIGHT * bassShares[note]);
  const fits = ALL_KEYS.map(({ tonic, mode }) =>
    correlation(
      heard,
      heard.map((_, note) => PROFILES[mode][pitchClassOf(note - tonic)]),
    ),
  );
  const best = Math.max(...fits);
  const key = ALL_KEYS[fits.indexOf(best)];
  // Noise and drums favour no note much, and still fit some key.
  const spread = Math.max(...shares) - Math.min(...shares);
  const clarity = clamp((best - 0.35) / 0.4, 0, 1) * clamp(24 * spread - 0.4, 0, 1);
  const isNoise = pitchedShare < LEAST_PITCHED_SHARE && spread < CLEAR_SPREAD;
  if (!clarity || isNoise) return { key: null, keyConfidence: 0, scaleConfidence: 0 };
  const odds = asShares(fits.map((fit) => Math.exp((fit - best) / FIT_STEP)));
  const hasSameNotes = (other: Key): boolean => heard.every((_, note) => isInKey(other, note) === isInKey(key, note));
  return {
    key,
    keyConfidence: clarity * Math.max(...odds),
    scaleConfidence: clarity * sum(odds.filter((_, index) => hasSameNotes(ALL_KEYS[index]))),
  };
}
