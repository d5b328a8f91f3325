import { expect, test } from 'vitest';
import { addNoise, part, sing } from '../../../testing/singing.js';
import { db, difference, fx, near, rms, runChain } from '../testing/rig.js';

const phrases = [0, -10, 0].map((gainDb, index) => ({ start: 3 * index, seconds: 2, pitch: 57, gainDb }));
const take = addNoise(sing(phrases, 9), 0, 9, -60);

test('brings a gap of 10 dB between phrases under 3, and raises no pause', () => {
  const { left } = runChain([fx('Leveller')], 44_100, take);
  const levelsDb = phrases.map(({ start }) => db(rms(part(left, start, start + 2))));
  expect(Math.max(...levelsDb) - Math.min(...levelsDb)).toBeLessThan(3);
  near(db(rms(part(left, 5.3, 5.9)) / rms(part(take, 5.3, 5.9))), 0, 0.05);
});

test('changes no sample with no reach', () => {
  expect(difference(runChain([fx('Leveller', { reach: 0 })], 44_100, take).left, take)).toBe(0);
});
