import { describe, expect, test } from 'vitest';
import { centsFrom, meanOf, part, riseTimeMs, sing } from '../../../testing/singing.js';
import { db, difference, fx, near, noise, peakFrame, RATES, rms, runChain, signal } from '../testing/rig.js';

function shifted(semitones, rate, left, right = left) {
  const output = runChain([fx('PitchShift', { semitones })], rate, left, right);
  return [output.left, output.right].map((side) => side.subarray(output.latency));
}

describe.each([-6, -1, 3, 6])('by %i semitones', (semitones) => {
  test.each(RATES)('at %i Hz, moves each side to within a cent and keeps the sides apart', (rate) => {
    const [low, high] = [45, 64].map((pitch) => sing([{ start: 0, seconds: 1, pitch }], 1, rate));
    const sides = shifted(semitones, rate, low, high);
    [45, 64].forEach((pitch, side) =>
      near(meanOf(centsFrom(part(sides[side], 0.2, 0.8, rate), pitch + semitones, rate)), 0, 1),
    );
    const [left, right] = shifted(
      semitones,
      rate,
      high,
      high.map((sample) => -0.5 * sample),
    );
    expect(
      difference(
        right,
        left.map((sample) => -0.5 * sample),
      ),
    ).toBeLessThan(1e-5);
    near(db(rms(part(left, 0.2, 0.8, rate)) / 0.1), 0, 0.3);
  });

  test('keeps a hit over a held note sharp and on time', () => {
    const burst = noise(4000, 0.8).map((sample, at) => sample * Math.min(1, at / 44) * Math.exp(-at / 300));
    const note = sing([{ start: 0, seconds: 2, pitch: 50, gainDb: -22 }], 2);
    const hits = [0.4, 0.713, 0.9, 1.37];
    for (const seconds of hits) burst.forEach((sample, at) => (note[Math.round(seconds * 44_100) + at] += sample));
    const [left] = shifted(semitones, 44_100, note);
    for (const seconds of hits) {
      expect(riseTimeMs(left, seconds)).toBeLessThan(2.5);
      near(peakFrame(part(left, seconds - 0.05, seconds + 0.05)) / 44.1 - 50, 1, 3);
    }
  });
});

test('changes no sample at 0 semitones', () => {
  const input = signal(20_000, Math.sin);
  expect(difference(shifted(0, 48_000, input)[0], input)).toBe(0);
});
