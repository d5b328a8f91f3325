import { expect, test } from 'vitest';
import { noise } from '../../../audio/core/effects/testing/rig';
import { advance } from '../../../audio/core/mixer/loop';
import { findEcho, sweepAt } from './find-echo';
import { PassLog } from './passes';

const sweep = sweepAt(48_000);

test('a chirp is found to the frame in noise, upside down, and before a louder reflection', () => {
  const recording = noise(12_000, 0.03);
  sweep.forEach((sample, frame) => (recording[4321 + frame] -= 0.1 * sample));
  sweep.forEach((sample, frame) => (recording[5000 + frame] += 0.15 * sample));
  expect(findEcho(recording, sweep)).toBe(4321);
});

test.each([0, 0.3])('it is not found where there is only noise of %d', (level) =>
  expect(findEcho(noise(12_000, level), sweep)).toBeUndefined(),
);

test('a count-in, a loop and a wait for audio give passes that say when each frame came out', () => {
  const loop = { startFrame: 10_000, endFrame: 30_000 };
  const log = new PassLog(10_000, loop);
  let frame = -5000;
  for (let step = 0; step < 60; step++) {
    const isWaiting = step < 2 || (step >= 40 && step < 45);
    if (!isWaiting) frame = advance(frame, 1000, loop);
    log.hear({ frame, contextFrame: 1000 * (step + 1), isWaiting });
  }
  expect(log.passes).toEqual([
    { startFrame: 10_000, endFrame: 30_000, contextOffset: 7000 },
    { startFrame: 10_000, endFrame: 13_000, contextOffset: 27_000 },
    { startFrame: 13_000, endFrame: 28_000, contextOffset: 32_000 },
  ]);
});
