import { expect, test } from 'vitest';
import { loadKernels } from '../../node/kernels.js';
import { chunksOf, randomSource, song } from '../../testing/signals.js';
import { ResidualMeter } from './residual.js';

test('a smooth gain leaves nothing, and a gain with noise on it leaves that noise', () => {
  const kernels = loadKernels();
  const audio = song({ seconds: 20 });
  const curveOf = (gainAt) => ({ points: audio[0].map((_, frame) => gainAt(frame)), first: 0, framesPerPoint: 1 });
  const meter = new ResidualMeter(
    kernels,
    44_100,
    chunksOf(kernels, audio),
    audio[0].length,
    curveOf(() => 1),
  );
  expect(meter.residualDb(curveOf((frame) => 1 + 0.1 * Math.sin(frame / 700)))).toBeLessThan(-50);
  const random = randomSource(1);
  // Noise of 0.1 / √3 is at −24.8 dB, and the fitted lines take up a little of it.
  const noisyDb = meter.residualDb(curveOf(() => 1 + 0.1 * random()));
  expect(noisyDb).toBeLessThan(-24.8);
  expect(noisyDb).toBeGreaterThan(-26);
});
