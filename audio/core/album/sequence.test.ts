import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomSource } from '../../testing/signals.js';
import { EDGE_FRAMES } from '../release/survey.js';
import { UNCUT } from './album.js';
import { isContinuous, placeSongs } from './sequence.js';

/** Some partials over a little noise. */
function held(seed: number): number[] {
  const random = randomSource(seed);
  const partials = Array.from({ length: 12 }, () => ({ step: 0.2 * Math.abs(random()), phase: 3 * random() }));
  const noise = () => 0.002 * random();
  return Array.from({ length: 2 * EDGE_FRAMES }, (_, at) =>
    partials.reduce((total, { step, phase }) => total + 0.03 * Math.sin(step * at + phase), noise()),
  );
}

test('a waveform that is cut in two is continuous, and two others are not', () => {
  const property = fc.property(fc.integer({ min: 1, max: 1e6 }), (seed) => {
    const [tail, head] = [held(seed).slice(0, EDGE_FRAMES), held(seed).slice(EDGE_FRAMES)];
    expect(isContinuous(tail, head)).toBe(true);
    expect(isContinuous(tail, held(seed + 1).slice(EDGE_FRAMES))).toBe(false);
  });
  fc.assert(property, { seed: 1, numRuns: 12 });
  expect(isContinuous(Array(EDGE_FRAMES).fill(0), Array(EDGE_FRAMES).fill(0))).toBe(false);
});

const songOf = (calmness, integratedLufs, choices = {}) => ({
  ...{ ...UNCUT, source: `${calmness}`, offsetLu: null, runsIntoNext: false, ...choices },
  survey: { calmness, integratedLufs },
});
const offsetsOf = (...songs) => placeSongs(songs).map(({ offsetLu }) => offsetLu);

test('a ballad lands lower whatever its level, a choice stands, and a set of ballads is left level', () => {
  expect(offsetsOf(songOf(0, -20), songOf(0.1, -10), songOf(0.9, -9), songOf(1, -9, { offsetLu: 1 }))).toEqual([
    0, 0, -2.5, 1,
  ]);
  expect(offsetsOf(songOf(0.9, -20), songOf(1, -10))).toEqual([0, 0]);
});

test('songs that run into each other keep their distance, unless a gap parts them', () => {
  const intro = { runsIntoNext: true };
  expect(offsetsOf(songOf(0.1, -22, intro), songOf(0, -16), songOf(0, -25))).toEqual([-6, 0, 0]);
  expect(offsetsOf(songOf(0.1, -22, { ...intro, gapSeconds: 1 }), songOf(0, -16))).toEqual([0, 0]);
});
