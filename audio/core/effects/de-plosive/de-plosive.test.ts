import { expect, test } from 'vitest';
import { part, sing } from '../../../testing/singing.js';
import { amplitudeAt, db, difference, fx, near, rms, runChain, sine } from '../testing/rig.js';

const take = sing([{ start: 0.1, seconds: 0.9, pitch: 48 }], 1);
sine(50, 0.4, 0.1, 44_100).forEach((sample, at) => (take[2205 + at] += sample));

test('takes a pop down, and leaves the vowel of a low voice', () => {
  const { left } = runChain([fx('DePlosive')], 44_100, take);
  const pop = (samples) => amplitudeAt(part(samples, 0.05, 0.15), 50, 44_100);
  expect(db(pop(left) / pop(take))).toBeLessThan(-8);
  near(db(rms(part(left, 0.4, 0.9)) / rms(part(take, 0.4, 0.9))), 0, 0.1);
});

test('changes no sample with no range', () => {
  expect(difference(runChain([fx('DePlosive', { range: 0 })], 44_100, take).left, take)).toBe(0);
});
