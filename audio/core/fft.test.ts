import { expect, test } from 'vitest';
import { loadKernels } from '../node/kernels.js';
import { minus, peakOf, randomSource } from '../testing/signals.js';
import { Fft } from './fft.js';

test.each([16, 32, 64, 128, 2048, 16_384])('size %d agrees with the definition, and the inverse undoes it', (size) => {
  const kernels = loadKernels();
  const [fft, re, im] = [new Fft(kernels, size), kernels.floats(size), kernels.floats(size)];
  const random = randomSource(size);
  const [x, y] = [re.view.map(random), im.view.map(random)];
  re.view.set(x);
  im.view.set(y);
  fft.forward(re, im);
  for (const bin of [0, 1, 5, size / 2, size - 3]) {
    const angle = (at: number) => (2 * Math.PI * bin * at) / size;
    expect(re.view[bin]).toBeCloseTo(
      x.reduce((sum, _, at) => sum + x[at] * Math.cos(angle(at)) + y[at] * Math.sin(angle(at)), 0),
      3,
    );
    expect(im.view[bin]).toBeCloseTo(
      x.reduce((sum, _, at) => sum + y[at] * Math.cos(angle(at)) - x[at] * Math.sin(angle(at)), 0),
      3,
    );
  }
  fft.inverse(re, im);
  expect(
    peakOf(
      minus(
        re.view.map((value) => value / size),
        x,
      ),
    ),
  ).toBeLessThan(1e-5);
});
