import type { KernelArray } from '../kernels/kernels.js';
import { percentiles } from '../statistics.js';
import type { Tape } from '../tape/tape.js';
import { ANALYSIS_RATE_HZ, visitSpectra } from './slow-spectra.js';

export interface MatchKernel {
  matchCompress(powers: number, levels: number, bins: number, scale: number): void;
  matchWhiten(re: number, im: number, size: number, first: number, end: number): void;
  matchCross(...partsAndSize: number[]): void;
  matchAdd(from: number, to: number, count: number): void;
}

export const TEXTURE_PER_SECOND = 50;
export const TEXTURE_BINS = 48;
const SIZE = 512;
/** The bands overlap, and are wide enough that a vibrato stays inside one. */
const BANDS = { lowestHz: 150, perOctave: 10, reach: 0.1 };
const CHANGE_ROWS = 2;
const PROBES = 40;
const PROBE_FRAMES = 4096;
/** A bin counts from about this far under the whole signal. */
const DEPTH = 10 ** (30 / 10);

/** What `matchCompress` takes, so that a quiet recording reads like a loud one. */
export function levelScaleOf(tape: Tape, size: number): number {
  const block = tape.kernels.block(PROBE_FRAMES);
  const powers = Array.from({ length: PROBES }, (_, probe) => {
    tape.read(block, Math.floor((probe * tape.frames) / PROBES), PROBE_FRAMES);
    const right = block.right.view;
    return block.left.view.reduce((total, sample, at) => total + (sample + right[at]) ** 2, 0) / (4 * PROBE_FRAMES);
  });
  block.dispose();
  return DEPTH / ((percentiles(powers, 0.9)[0] + 1e-9) * (size / 2) ** 2);
}

function bandsAt(semitones: number): { first: number; weights: number[] }[] {
  return Array.from({ length: TEXTURE_BINS }, (_, band) => {
    const centre = (BANDS.lowestHz * 2 ** (band / BANDS.perOctave - semitones / 12) * SIZE) / ANALYSIS_RATE_HZ;
    const reach = Math.max(1, BANDS.reach * centre);
    const [first, last] = [Math.ceil(centre - reach), Math.min(SIZE / 2, Math.floor(centre + reach))];
    return {
      first,
      weights: Array.from({ length: last - first + 1 }, (_, at) => 1 - Math.abs(first + at - centre) / reach),
    };
  });
}

/** How each band up to 4 kHz changes, every 20 ms, as if the tape were `semitones` higher. The caller disposes of it. */
export function textureOf(tape: Tape, from: number, rows: number, semitones = 0): KernelArray<Float32Array> {
  const texture = tape.kernels.floats(rows * TEXTURE_BINS);
  const bands = bandsAt(semitones);
  const order = { size: SIZE, perSecond: TEXTURE_PER_SECOND, from, to: from + rows };
  visitSpectra(tape, order, (spectrum, index) => {
    const [all, powers] = [texture.view, spectrum.powers.view];
    bands.forEach(({ first, weights }, band) => {
      let power = 0;
      for (let at = 0; at < weights.length; at++) power += weights[at] * powers[first + at];
      all[(index - from) * TEXTURE_BINS + band] = power;
    });
  });
  tape.kernels
    .exports<MatchKernel>()
    .matchCompress(texture.pointer, texture.pointer, texture.length, levelScaleOf(tape, SIZE));
  const all = texture.view;
  for (let at = 0; at < rows * TEXTURE_BINS; at++)
    all[at] = (all[at + CHANGE_ROWS * TEXTURE_BINS] ?? all[at]) - all[at];
  return texture;
}
