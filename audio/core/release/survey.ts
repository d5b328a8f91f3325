// What a release needs to know of a source, beyond its profile.
import { powerToDb } from '../decibels.js';
import { PEAKS_PER_SECOND } from '../meters/analysis.js';
import { PROFILE_VERSION } from '../meters/profile.js';
import { sum } from '../statistics.js';

/** Raise the first number whenever a stored survey would differ from a fresh one. */
export const SURVEY_VERSION = `1.${PROFILE_VERSION}`;
export const EDGE_FRAMES = 512;

/** It survives JSON. */
export interface Survey {
  version: string;
  sampleRateHz: number;
  integratedLufs: number | null;
  isClipped: boolean;
  /** Its codec is a lossy one. */
  isLossy: boolean;
  /** Where its spectrum falls off a cliff; null where it does not. */
  cliffHz: number | null;
  /** From 0 for driving music to 1 for a ballad. */
  calmness: number;
  /** Its first and last `EDGE_FRAMES`, in mono. */
  head: number[];
  tail: number[];
}

const CELL_HZ = 100;
const LOWEST_CLIFF_HZ = 8000;
const CLIFF_DB = 22;
/** A lossy encoder cuts within a few hundred hertz. A resampler, which cuts above this, takes thousands. */
const SHARP_UNDER_HZ = 20_000;
const SLOPE_SHARES = { sharp: 0.04, gentle: 0.2 };

/** `powers` are a spectrum's bins, from 0 Hz to half the rate. */
export function findCliffHz(powers: Float32Array, sampleRateHz: number): number | null {
  const binsPerCell = (2 * powers.length * CELL_HZ) / sampleRateHz;
  const levelsDb = Array.from({ length: Math.floor(sampleRateHz / 2 / CELL_HZ) }, (_, cell) => {
    const bins = [...powers.subarray(Math.round(cell * binsPerCell), Math.round((cell + 1) * binsPerCell))];
    return powerToDb(sum(bins) / bins.length + 1e-30);
  });
  for (let cell = LOWEST_CLIFF_HZ / CELL_HZ; cell < levelsDb.length; cell++) {
    const slopeShare = SLOPE_SHARES[cell * CELL_HZ < SHARP_UNDER_HZ ? 'sharp' : 'gentle'];
    const foot = Math.ceil(cell * (1 + slopeShare));
    // Dither that is shaped rises again further up, so only the next stretch has to stay low.
    const above = levelsDb.slice(foot, Math.ceil(1.15 * foot));
    const belowDb = Math.min(...levelsDb.slice(cell - 5, cell));
    if (above.length >= 3 && belowDb - Math.max(...above) >= CLIFF_DB) return (cell + foot) * (CELL_HZ / 2);
  }
  return null;
}

export interface Silences {
  startSeconds: number;
  endSeconds: number;
}

/** From a file's waveform peaks, which read 0 under −54 dBFS. */
export function silencesOf(peaks: Uint8Array): Silences {
  const first = peaks.findIndex((peak) => peak > 0);
  const last = peaks.findLastIndex((peak) => peak > 0);
  return {
    startSeconds: (first < 0 ? peaks.length : first) / PEAKS_PER_SECOND,
    endSeconds: (first < 0 ? 0 : peaks.length - 1 - last) / PEAKS_PER_SECOND,
  };
}
