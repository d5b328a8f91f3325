import type { KernelArray } from '../kernels/kernels.js';
import { percentiles } from '../statistics.js';
import type { Tape } from '../tape/tape.js';
import { visitSpectra } from './slow-spectra.js';

export interface MatchKernel {
  matchCompress(powers: number, levels: number, bins: number, scale: number): void;
  matchWhiten(re: number, im: number, size: number, first: number, end: number): void;
  matchCross(...partsAndSize: number[]): void;
  matchAdd(from: number, to: number, count: number): void;
}

export const TEXTURE_PER_SECOND = 100;
export const TEXTURE_BINS = 128;
const SIZE = 512;
const FIRST_BIN = 6;
const CHANGE_ROWS = 3;
const PROBES = 40;
const PROBE_FRAMES = 4096;
/** A bin counts from about this far under the whole signal. */
const DEPTH = 10 ** (40 / 10);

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

/** How each band up to 3 kHz changes, every 10 ms, as if the tape were `semitones` higher. The caller disposes of it. */
export function textureOf(tape: Tape, from: number, rows: number, semitones = 0): KernelArray<Float32Array> {
  const { kernels } = tape;
  const { matchCompress } = kernels.exports<MatchKernel>();
  const scale = levelScaleOf(tape, SIZE);
  const texture = kernels.floats((rows + CHANGE_ROWS) * TEXTURE_BINS);
  const levels = kernels.floats(SIZE / 2);
  const bins = Int32Array.from({ length: TEXTURE_BINS }, (_, bin) =>
    Math.round((bin + FIRST_BIN) * 2 ** (-semitones / 12)),
  );
  visitSpectra(
    tape,
    { size: SIZE, perSecond: TEXTURE_PER_SECOND, from, to: from + rows + CHANGE_ROWS },
    ({ powers }, index) => {
      matchCompress(powers.pointer, levels.pointer, SIZE / 2, scale);
      const [all, row] = [texture.view, levels.view];
      for (let bin = 0; bin < TEXTURE_BINS; bin++) all[(index - from) * TEXTURE_BINS + bin] = row[bins[bin]];
    },
  );
  const all = texture.view;
  for (let at = 0; at < rows * TEXTURE_BINS; at++) all[at] = all[at + CHANGE_ROWS * TEXTURE_BINS] - all[at];
  levels.dispose();
  return texture;
}
