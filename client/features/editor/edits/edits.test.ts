import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createChainItem } from '../../../../audio/core/effects/parameters';
import { db, difference, near, noise, rms, roughness, signal, sine } from '../../../../audio/core/effects/testing/rig';
import {
  createArrangement,
  createBus,
  createClip,
  createLane,
  createTrack,
} from '../../../../audio/core/mixer/arrangement';
import { Mixer } from '../../../../audio/core/mixer/mixer';
import { kernels, pull } from '../../../../audio/core/effects/testing/rig';
import { playBack, rate, sourceOf } from '../../../../audio/core/mixer/testing/playback';
import { changeClips, clearRange, copyClips, layOver, moveClips, pasteClips, splitClips } from './clips';
import { raiseVolume } from './lanes';
import { setChain } from './tracks';

const clip = (id, more = {}) => createClip({ id, audioId: 'a', ...more });
const project = (...rows) =>
  createArrangement(
    rows.map((clips, index) => (clips ? createTrack({ id: `${index}`, clips }) : createBus('group', { id: 'bus' }))),
    { limiter: false },
  );
const oneSecond = () => 1;
const all = () => true;
const placesOf = ({ tracks }) =>
  tracks.map(({ clips }) =>
    clips.map((one) => [one.audioId, one.startSeconds, one.trimStartSeconds, one.trimEndSeconds].join(' ')).sort(),
  );

test('splitting changes no sample, at any rate, inside fades and crossfades too', () => {
  const time = (mostMs) => fc.nat(mostMs).map((ms) => ms / 1000);
  const anyClip = fc.record({
    audioId: fc.constantFrom('a', 'b'),
    startSeconds: time(150),
    trimStartSeconds: time(50),
    trimEndSeconds: time(50),
    fadeInSeconds: time(80),
    fadeOutSeconds: time(80),
    gainDb: fc.constantFrom(0, -3),
  });
  const cuts = fc.array(fc.double({ min: 0, max: 0.35, noNaN: true }), { minLength: 1, maxLength: 5 });
  const seconds = 0.2001;
  fc.assert(
    fc.property(
      fc.array(anyClip, { minLength: 1, maxLength: 3 }),
      cuts,
      fc.constantFrom(44_100, 48_000),
      (clips, times, rateHz) => {
        const whole = project(
          clips.map((more, index) => clip(`${index}`, { ...more, startSeconds: more.startSeconds + index / 5000 })),
        );
        const split = times.reduce((document, at) => splitClips(all, at, () => seconds)(document), whole);
        const [before, after] = [whole, split].map((arrangement) => {
          const mixer = new Mixer(kernels, rateHz, arrangement);
          for (const [seed, id] of ['a', 'b'].entries())
            mixer.setSource(id, sourceOf(noise(Math.round(seconds * rateHz), 0.5, seed + 1)));
          mixer.play();
          const { left } = pull(17_000, (block, frames) => mixer.process(block, frames));
          mixer.dispose();
          return left;
        });
        expect(difference(before, after)).toBe(0);
      },
    ),
    { seed: 3, numRuns: 200 },
  );
});

test('two clips that overlap crossfade at an even level, and one inside another replaces that stretch', () => {
  const sources = { a: sourceOf(noise(rate, 0.5, 1)), b: sourceOf(noise(rate, 0.5, 77)) };
  const { left } = playBack(project([clip('a'), clip('b', { audioId: 'b', startSeconds: 0.5 })]), sources, 1.5 * rate);
  for (let at = 0; at < 1.5 * rate; at += 6000)
    near(db(rms(left.subarray(at, at + 6000)) / (0.5 / Math.sqrt(3))), 0, 0.3);

  const levels = { a: sourceOf(signal(rate, () => 0.5)), b: sourceOf(signal(rate / 4, () => 0.1)) };
  const inner = playBack(project([clip('b', { audioId: 'b', startSeconds: 0.5 }), clip('a')]), levels, rate).left;
  expect([0.4, 0.6, 0.9].map((at) => +inner[at * rate].toFixed(5))).toEqual([0.5, 0.1, 0.5]);
});

test('a cut breath, and a piece turned down, make no click and no dip', () => {
  const sources = { a: sourceOf(sine(113, 0.4, 1, rate).map((sample) => sample + 0.5)) };
  const cut = clearRange({ trackIds: ['0'], fromSeconds: 0.3, toSeconds: 0.4 }, oneSecond)(project([clip('a')]));
  const split = splitClips(all, 0.7, oneSecond)(cut);
  const lastId = split.tracks[0].clips.at(-1).id;
  const { left } = playBack(changeClips([lastId], () => ({ gainDb: -6 }))(split), sources, 0.9 * rate);
  expect(rms(left.subarray(0.3 * rate, 0.4 * rate))).toBe(0);
  expect(db(roughness(left))).toBeLessThan(-70);
  expect(Math.min(...left.subarray(0.69 * rate, 0.71 * rate))).toBeGreaterThan(0.049);
});

test('clips move together past a bus, and stop together at the edges', () => {
  const document = project([clip('a', { startSeconds: 1 })], null, [clip('b', { startSeconds: 3 })], []);
  expect(placesOf(moveClips(['a', 'b'], -5, 7)(document))).toEqual([[], [], ['a 0 0 0'], ['a 2 0 0']]);
});

test('a copied range is pasted with its silence, and a take replaces just its range', () => {
  const document = project([clip('a', { startSeconds: 1 })], []);
  const range = { trackIds: ['0'], fromSeconds: 0.5, toSeconds: 1.25 };
  const copied = copyClips(document, { clipIds: [], range }, oneSecond);
  expect(placesOf(pasteClips(copied, '1', 10).change(document))[1]).toEqual(['a 10.5 0 0.75']);
  const take = clip('t', { audioId: 'b', startSeconds: 1 });
  expect(placesOf(layOver('0', take, { fromSeconds: 1.25, toSeconds: 1.5 }, oneSecond)(document))[0]).toEqual([
    'a 1 0 0.75',
    'a 1.5 0.5 0',
    'b 1.25 0.25 0.5',
  ]);
});

test('raising a range lifts it by just so many dB over what the lane did, twice too, and leaves the rest', () => {
  const document = project([clip('a')]);
  document.tracks[0].automation = [
    createLane('volume', [
      [0, 1],
      [1, 0.5],
    ]),
  ];
  const raise = raiseVolume('0', { fromSeconds: 0.4, toSeconds: 0.6 }, 3);
  const [before, after] = [document, raise(raise(document))].map(
    (one) => playBack(one, { a: sourceOf(signal(rate, () => 0.25)) }, rate).left,
  );
  [0.1, 0.375, 0.4, 0.5, 0.6, 0.625].forEach((at, index) =>
    near(db(after[at * rate] / before[at * rate]), [0, 0, 6, 6, 6, 0][index], 0.001),
  );
});

test("a band's lanes stay with it when another band is deleted, and go with it when it is", () => {
  const eq = createChainItem('EQ', 'eq');
  const automation = [0, 1, 2].map((band) => createLane(`fx:eq:bands.${band}.gain`, [[0, band]]));
  const before = createArrangement([], { fxChain: [eq], automation });
  const lanesWith = (bands) =>
    setChain(null, [{ ...eq, settings: { ...eq.settings, bands } }])(before).master.automation.map(
      ({ id, points }) => `${id} ${points[0].value}`,
    );
  const { bands } = eq.settings;
  expect(lanesWith(bands.toSpliced(1, 1))).toEqual(['fx:eq:bands.0.gain 0', 'fx:eq:bands.1.gain 2']);
  expect(lanesWith(bands.with(1, { ...bands[1], gain: 3 }))).toHaveLength(3);
});

test('rows that are pasted past the last track get tracks of their own', () => {
  const document = project([clip('a')], [clip('b', { audioId: 'b' })], []);
  const copied = copyClips(document, { clipIds: ['a', 'b'], range: null }, oneSecond);
  expect(placesOf(pasteClips(copied, '2', 4).change(document)).slice(2)).toEqual([['a 4 0 0'], ['b 4 0 0']]);
  expect(placesOf(pasteClips(copied, null, 0).change(project()))).toEqual([['a 0 0 0'], ['b 0 0 0']]);
});
