// What the signal-processing separators go by. Each cue is a plane of shares, from 0 to 1.
import { STEM_RATE_HZ } from './stems.js';
import { BINS, COLUMNS, PLANE } from './stft.js';

/** 17 cells: 0.4 s along time, 180 Hz along frequency. */
const MEDIAN_REACH = 8;
/** About 2 s: a pad or a chord outlasts it, and a sung note seldom does. */
const HELD_REACH = 43;
const DECAY_COLUMNS = 8;
/** A string loses this much of its power within `DECAY_COLUMNS` (0.19 s). */
const STRUCK_LOSS_SHARE = 0.4;
const TINY_POWER = 1e-20;

export function plane(valueAt: (cell: number, bin: number) => number): Float32Array {
  const values = new Float32Array(PLANE);
  for (let cell = 0; cell < PLANE; cell++) values[cell] = valueAt(cell, cell & (BINS - 1));
  return values;
}

/** By bin, the share under a frequency, falling 24 dB an octave. */
export const below = (cutoffHz: number): Float32Array =>
  Float32Array.from({ length: BINS }, (_, bin) => 1 / (1 + ((bin * STEM_RATE_HZ) / 2 / BINS / cutoffHz) ** 4));

export const powerOf = (spectrum: Float32Array): Float32Array =>
  plane(
    (cell) =>
      TINY_POWER +
      spectrum[cell] ** 2 +
      spectrum[cell + PLANE] ** 2 +
      spectrum[cell + 2 * PLANE] ** 2 +
      spectrum[cell + 3 * PLANE] ** 2,
  );

/** A sorted window slides along each line, mirrored at its ends. */
function runningMedian(power: Float32Array, along: 'time' | 'frequency', reach: number): Float32Array {
  const [lines, lineStep, length, step] = along === 'time' ? [BINS, 1, COLUMNS, BINS] : [COLUMNS, BINS, BINS, 1];
  const medians = new Float32Array(PLANE);
  const width = 2 * reach + 1;
  const padded = new Float32Array(length + width);
  const sorted = new Float32Array(width);
  for (let line = 0; line < lines; line++) {
    for (let at = 0; at < padded.length; at++) {
      padded[at] = power[line * lineStep + step * (length - 1 - Math.abs(length - 1 - Math.abs(at - reach)))];
    }
    sorted.set(padded.subarray(0, width));
    sorted.sort();
    for (let at = 0; at < length; at++) {
      medians[line * lineStep + step * at] = sorted[reach];
      const leaving = padded[at];
      const entering = padded[at + width];
      let place = 0;
      while (sorted[place] < leaving) place++;
      for (; place > 0 && sorted[place - 1] > entering; place--) sorted[place] = sorted[place - 1];
      for (; place < width - 1 && sorted[place + 1] < entering; place++) sorted[place] = sorted[place + 1];
      sorted[place] = entering;
    }
  }
  return medians;
}

/** Notes are lines along time, and hits are lines along frequency (median filtering, after FitzGerald). */
export function tonalShare(power: Float32Array): Float32Array {
  const tonal = runningMedian(power, 'time', MEDIAN_REACH);
  const percussive = runningMedian(power, 'frequency', MEDIAN_REACH);
  return plane((cell) => tonal[cell] / (tonal[cell] + percussive[cell]));
}

/** 1 where both channels are the same, 0 where one is silent or they are out of phase. */
export const centreShare = (spectrum: Float32Array, power: Float32Array): Float32Array =>
  plane((cell) => {
    const product = spectrum[cell] * spectrum[cell + 2 * PLANE] + spectrum[cell + PLANE] * spectrum[cell + 3 * PLANE];
    return Math.max(0, (2 * product) / power[cell]) ** 4;
  });

export function heldShare(power: Float32Array): Float32Array {
  const held = runningMedian(power, 'time', HELD_REACH);
  return plane((cell) => Math.min(1, Math.sqrt(held[cell] / power[cell])));
}

export const decayingShare = (power: Float32Array): Float32Array =>
  plane((cell) => {
    const later = cell + DECAY_COLUMNS * BINS;
    return later < PLANE ? Math.max(0, Math.min(1, (1 - power[later] / power[cell]) / STRUCK_LOSS_SHARE)) : 0;
  });
