import { expect, test } from 'vitest';
import { loadKernels } from '../../node/kernels.js';
import { sdrDb } from '../../testing/sdr.js';
import { randomSource } from '../../testing/signals.js';
import { SCNET_COLUMNS, SCNET_PLANE, SCNET_SEGMENT_FRAMES, ScnetStft } from './scnet-stft.js';

const stft = new ScnetStft(loadKernels());
const random = randomSource(3);
const [left, right] = [0, 1].map(() => new Float32Array(SCNET_SEGMENT_FRAMES).map(random));
const spectrum = stft.forward([left, right]);

test('cells at the edges and within equal a direct transform of the padded, reflected segment', () => {
  for (const [side, samples] of [left, right].entries()) {
    const padded = [...samples, ...Array(486_400 - samples.length).fill(0)];
    const centred = [...padded.slice(1, 2049).reverse(), ...padded, ...padded.slice(-2049, -1).reverse()];
    for (const column of [0, 1, 200, 474, 475]) {
      for (const bin of [0, 1, 777, 2048]) {
        const frame = centred.slice(1024 * column, 1024 * column + 4096);
        const along = (wave) => frame.reduce((sum, x, at) => sum + x * wave((-2 * Math.PI * bin * at) / 4096), 0) / 64;
        const cell = 2 * side * SCNET_PLANE + bin * SCNET_COLUMNS + column;
        expect(spectrum[cell]).toBeCloseTo(along(Math.cos), 4);
        expect(spectrum[cell + SCNET_PLANE]).toBeCloseTo(along(Math.sin), 4);
      }
    }
  }
});

test('the inverse gives the whole segment back', () => {
  stft.inverse(spectrum).forEach((samples, side) => expect(sdrDb([left, right][side], samples)).toBeGreaterThan(120));
});
