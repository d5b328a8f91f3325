import { expect, test } from 'vitest';
import { EFFECT_TYPES } from '../effects/parameters.js';
import { db, difference, fx, near, noise, peak, roughness, signal, sine } from '../effects/testing/rig.js';
import { createArrangement, createBus, createLane } from './arrangement.js';
import { asNumber, effectTargetOf, lanesOfEffect } from './automation.js';
import { playBack, rate, sourceOf, track } from './testing/playback.js';

const plain = (...tracks) => createArrangement(tracks, { limiter: false });
const steady = { a: sourceOf(signal(rate, () => 0.25)) };
const slow = fx('Limiter', { threshold: 0, ceiling: 0 });
const ramp = (id, from, to) =>
  createLane(id, [
    [0.2, from],
    [0.6, to],
  ]);

test("volume, pan and a send are at their lanes' values on the frame, whatever the latency", () => {
  const at = (more, seconds) => {
    const bus = createBus('return', { id: 'r', fxChain: [slow] });
    const { left, right } = playBack(createArrangement([track('a', { fxChain: [slow], ...more }), bus]), steady, rate);
    return [left, right].map((side) => +(4 * side[seconds * rate]).toFixed(4));
  };
  expect(at({ volume: 0.5, automation: [ramp('volume', 1, 2)] }, 0.3)).toEqual([0.625, 0.625]);
  expect(at({ pan: 1, automation: [ramp('pan', -1, 1)] }, 0.4)).toEqual([1, 1]);
  expect(at({ automation: [ramp('pan', 0, 1)] }, 0.75)).toEqual([0, 1.4142]);
  const sends = [{ id: 'r', level: 0.5, preFader: true }];
  expect(at({ volume: 0, sends, automation: [ramp('send:r', 0, 1)] }, 0.5)).toEqual([0.375, 0.375]);
});

test("an effect's setting follows its lane, and is the same after a seek", () => {
  const automation = [ramp('fx:EQ:outputGain', 0, -12), ramp('volume', 1, 0.5)];
  const arrangement = plain(track('a', { fxChain: [slow, fx('EQ')], automation }));
  const whole = playBack(arrangement, steady, rate).left;
  near(db(whole[0.4 * rate] / 0.25 / 0.75), -6, 0.05);
  const fromRest = playBack(arrangement, steady, 12_000, { before: (mixer) => mixer.seek(11_111) }).left;
  const midPlay = playBack(arrangement, steady, 13_000, { events: { 1000: (mixer) => mixer.seek(11_111) } }).left;
  for (const sought of [fromRest, midPlay.subarray(1000)])
    expect(difference(sought.subarray(4000), whole.subarray(15_111))).toBeLessThan(1e-6);
});

test('every setting of every effect can be automated', () => {
  for (const item of EFFECT_TYPES.map((type) => fx(type))) {
    const automation = lanesOfEffect(item).map((id) => {
      const { min, max } = asNumber(effectTargetOf([item], id).parameter);
      return createLane(id, [
        [0, min - 1],
        [0.1, max + 1],
      ]);
    });
    const thump = sine(50, 0.6, 0.125, rate).map((sample, frame) => (frame > 2000 ? sample : 0));
    const sources = {
      a: sourceOf(
        noise(6000, 0.1).map((sample, frame) => sample + thump[frame]),
        noise(6000, 0.1, 2),
      ),
    };
    const [moved, still] = [automation, []].map(
      (lanes) => playBack(plain(track('a', { fxChain: [item], automation: lanes })), sources, 6000).left,
    );
    expect(moved.every(Number.isFinite), item.type).toBe(true);
    expect(difference(moved, still), item.type).toBeGreaterThan(1e-4);
  }
});

test('a loop across a lane does not click', () => {
  const before = (mixer) => mixer.setLoop({ startFrame: 9600, endFrame: 28_800 });
  const sources = { a: sourceOf(sine(100, 0.4, 1, rate).map((sample) => sample + 0.2)) };
  const { left } = playBack(plain(track('a', { automation: [ramp('volume', 1, 0)] })), sources, 40_000, { before });
  expect(db(roughness(left))).toBeLessThan(-50);
});

test.each(EFFECT_TYPES)('a track with a %s sleeps through silence, and sounds as if it had not', (type) => {
  const sound = noise(4000, 0.5);
  const fxChain = [fx(type, { Reverb: { decay: 0.3 }, Delay: { time: 50 } }[type])];
  const clips = [0.5003, 6.1001].map((startSeconds, index) => ({
    ...track('a').clips[0],
    id: `${index}`,
    startSeconds,
  }));
  const [asleep, awake] = [
    plain(track('a', { clips, fxChain })),
    plain(track('a', { clips, outputId: 'g' }), createBus('group', { id: 'g', fxChain })),
  ].map((arrangement) => playBack(arrangement, { a: sourceOf(sound) }, 6.5 * rate, { sizes: [8192] }).left);
  expect(peak(awake.subarray(6 * rate))).toBeGreaterThan(0.01);
  expect(db(difference(asleep, awake))).toBeLessThan(-110);
});

test.each(EFFECT_TYPES)('a track whose %s is automated through a silence wakes with the right settings', (type) => {
  const item = fx(type);
  const automation = lanesOfEffect(item).map((id) => {
    const { min, max } = asNumber(effectTargetOf([item], id).parameter);
    return createLane(id, [
      [0, min],
      [2, min + (max - min) / 3],
    ]);
  });
  const channel = { fxChain: [item], automation };
  const [asleep, awake] = [
    plain(track('a', { startSeconds: 1.1001, ...channel })),
    plain(track('a', { startSeconds: 1.1001, outputId: 'g' }), createBus('group', { id: 'g', ...channel })),
  ].map((arrangement) => playBack(arrangement, { a: sourceOf(noise(4000, 0.5)) }, 1.3 * rate, { sizes: [8192] }).left);
  expect(peak(awake)).toBeGreaterThan(0.01);
  expect(db(difference(asleep, awake))).toBeLessThan(-100);
});
