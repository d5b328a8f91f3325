import { expect, test } from 'vitest';
import { amplitudeAt, db, difference, fx, near, noise, peak, signal, sine } from '../effects/testing/rig.js';
import { createArrangement, createBus } from './arrangement.js';
import { findProblem } from './problems.js';
import { firstInLine, heardPart } from './routing.js';
import { playBack, rate, sourceOf, track } from './testing/playback.js';

const plain = (...tracks) => createArrangement(tracks, { limiter: false });
const send = (id, level = 1, preFader = false) => ({ id, level, preFader });
const slow = (count) => ['a', 'b', 'c'].slice(0, count).map((id) => fx('Limiter', { threshold: 0, ceiling: 0 }, id));

test('latency is made up on every path, so all copies of a sound add up in step', () => {
  const sound = noise(8000, 0.05);
  const arrangement = plain(
    track('a', { fxChain: slow(1), outputId: 'group', sends: [send('slow'), send('quick', 1, true)] }),
    createBus('group', { id: 'group', fxChain: slow(2), sends: [send('slow')] }),
    createBus('return', { id: 'slow', fxChain: slow(3) }),
    createBus('return', { id: 'quick' }),
  );
  const { left } = playBack(arrangement, { a: sourceOf(sound) }, 8000);
  expect(
    difference(
      left,
      sound.map((sample) => 4 * sample),
    ),
  ).toBeLessThan(1e-6);
});

test('mute and solo follow the routing, in playback and in what a render keeps', () => {
  const steady = (level) => sourceOf(signal(100, () => level));
  const sources = { kick: steady(1), snare: steady(0.1), vocal: steady(0.01) };
  const heard = (changes) => {
    const arrangement = plain(
      ...[
        track('kick', { outputId: 'drums' }),
        track('snare', { outputId: 'drums', sends: [send('reverb', 2)] }),
        track('vocal', { volume: 0.5, sends: [send('reverb', 2, true)] }),
        createBus('group', { id: 'drums' }),
        createBus('return', { id: 'reverb', volume: 2 }),
      ].map((one) => ({ ...one, ...changes[one.id] })),
    );
    const [played, rendered] = [arrangement, heardPart(arrangement)].map((one) => playBack(one, sources, 10).left[5]);
    expect(rendered).toBeCloseTo(played, 6);
    return +played.toFixed(4);
  };
  const [solo, mute] = [{ solo: true }, { mute: true }];
  expect(heard({})).toBe(1.545);
  expect(heard({ kick: solo })).toBe(1);
  expect(heard({ vocal: solo })).toBe(0.045);
  expect(heard({ drums: solo })).toBe(1.5);
  expect(heard({ reverb: solo })).toBe(0.44);
  expect(heard({ vocal: mute })).toBe(1.5);
  expect(heard({ drums: mute, kick: solo })).toBe(0);
});

test.each([
  ['a muted kick', { kick: { mute: true } }, 'kick'],
  ['the drum bus, with the bass soloed', { bass: { solo: true } }, 'drums'],
])('%s ducks the bass on time, behind look-ahead on both', (_, changes, sourceId) => {
  const ducker = fx('Compressor', { threshold: -26, ratio: 2, attack: 0.1, release: 10, knee: 0 });
  const arrangement = plain(
    ...[
      track('kick', { fxChain: slow(2), outputId: 'drums' }),
      track('bass', { fxChain: [...slow(1), ducker, fx('StereoWidth')], sidechains: [{ id: 'Compressor', sourceId }] }),
      createBus('group', { id: 'drums' }),
    ].map((one) => ({ ...one, ...changes[one.id] })),
  );
  const kick = sourceOf(signal(rate, (frame) => (frame >= 10_000 && frame < 20_000 ? 0.5 : 0)));
  const { left } = playBack(arrangement, { kick, bass: sourceOf(signal(rate, () => 0.01)) }, 30_000);
  [9999, 10_060, 19_990, 29_999].forEach((frame, at) => near(db(left[frame] / 0.01), [0, -10, -10, 0][at], 0.05));
});

test('a gate opens for another track', () => {
  const gated = { fxChain: [fx('Gate', { floor: -80, release: 10 })], sidechains: [{ id: 'Gate', sourceId: 'key' }] };
  const key = sourceOf(signal(rate, (frame) => (frame > rate / 2 ? 0.5 : 0)));
  const sources = { key, pad: sourceOf(sine(1000, 0.5, 1, rate)) };
  const { left } = playBack(plain(track('key', { mute: true }), track('pad', gated)), sources, rate);
  near(db(peak(left.subarray(0, rate / 2)) / 0.5), -80, 0.01);
  near(amplitudeAt(left.subarray(0.75 * rate), 1000, rate), 0.5, 1e-4);
});

test('a track that would hear itself is refused, by output, send or sidechain', () => {
  const listening = (sourceId) => ({ fxChain: [fx('Gate')], sidechains: [{ id: 'Gate', sourceId }] });
  const problemOf = (own, first, second) =>
    findProblem(
      plain(
        track('a', { outputId: 'g', ...own }),
        createBus('group', { id: 'g', outputId: 'r', ...first }),
        createBus('return', { id: 'r', ...second }),
      ),
    )?.code;
  expect(problemOf({}, listening('a'))).toBeUndefined();
  for (const changes of [[{}, {}, { outputId: 'g' }], [{}, { sends: [send('g')] }], [listening('r')], [listening('a')]])
    expect(problemOf(...changes)).toBe('ROUTING_LOOP');
});

test('of several tracks, those first in line leave out the buses that the others feed', () => {
  const arrangement = plain(
    track('a', { outputId: 'inner', sends: [send('reverb')] }),
    createBus('group', { id: 'inner', outputId: 'outer' }),
    ...['outer', 'other'].map((id) => createBus('group', { id })),
    createBus('return', { id: 'reverb' }),
  );
  expect(firstInLine(arrangement, ['a', 'outer', 'other', 'reverb'])).toEqual(['a', 'other']);
  expect(firstInLine(arrangement, ['inner', 'reverb'])).toEqual(['inner', 'reverb']);
});
