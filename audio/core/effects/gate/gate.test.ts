import { expect, test } from 'vitest';
import { db, difference, fx, near, peak, RATES, runChain, sine } from '../testing/rig.js';

test.each(RATES)('at %i Hz it leaves a note as it is, holds, and then turns the bleed down to its floor', (rate) => {
  const input = sine(200, 0.5, 1, rate).map((sample, frame) => (frame < rate / 2 ? sample : sample / 100));
  const { left } = runChain([fx('Gate', { threshold: -30, floor: -24, hold: 100, release: 100 })], rate, input);
  const stretch = (samples, from, to) => samples.subarray(from * rate, to * rate);
  expect(difference(stretch(left, 0.01, 0.59), stretch(input, 0.01, 0.59))).toBe(0);
  near(db(peak(stretch(left, 0.71, 1)) / 0.005), -24, 0.01);
});

test('a level that wavers round the threshold does not make it chatter', () => {
  const input = sine(30, 0.1, 1, 48_000).map((sample, frame) => sample * (1 + 0.1 * Math.cos(frame / 2000)));
  const { left } = runChain([fx('Gate', { threshold: -20, hold: 0 })], 48_000, input);
  expect(difference(left.subarray(1000), input.subarray(1000))).toBe(0);
});
