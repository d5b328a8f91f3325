import { readFileSync } from 'node:fs';
import { runInNewContext } from 'node:vm';
import { buildSync } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EFFECT_TYPES } from '../effects/parameters.js';
import { describeSchemaError } from '../effects/schema.js';
import {
  amplitudeAt,
  anyBlockSizes,
  anyChain,
  db,
  difference,
  fx,
  impulse,
  kernels,
  noise,
  peak,
  roughness,
  signal,
  sine,
} from '../effects/testing/rig.js';
import { MidiSource } from '../midi/midi-source.js';
import { parseMidiSong } from '../midi/parse.js';
import { midiFile, off, on } from '../midi/testing/midi-files.js';
import { createArrangement, createBus, createLane, MAX_TRACKS } from './arrangement.js';
import { arrangementSchema } from './schema.js';
import { playBack, rate, sourceOf, track } from './testing/playback.js';

const plain = (...tracks) => createArrangement(tracks, { limiter: false });
const steady = (level, frames = rate) => sourceOf(signal(frames, () => level));
const lookAhead = [fx('Limiter', { threshold: 0, ceiling: 0 }), fx('StereoWidth'), fx('Saturation', { drive: 0 })];

test('440 Hz left and 880 Hz right stay apart, and the meters read both', () => {
  const a = sourceOf(sine(440, 0.5, 1, rate), sine(880, 0.25, 1, rate));
  const { left, right, meters } = playBack(createArrangement([track('a')]), { a }, rate / 2);
  expect(amplitudeAt(left, 440, rate)).toBeCloseTo(0.5, 5);
  expect(amplitudeAt(left, 880, rate) + amplitudeAt(right, 440, rate)).toBeLessThan(1e-6);
  for (const { peaks } of [meters.tracks.a, meters.master])
    expect(peaks).toEqual({ left: expect.closeTo(0.5, 3), right: expect.closeTo(0.25, 3) });
});

test('volume, pan, mute and solo', () => {
  const sources = { a: steady(0.1), b: steady(0.01) };
  const heard = (a, b) => {
    const { left, right } = playBack(plain(track('a', a), track('b', b)), sources, 10);
    return [left[0], right[9]].map((sample) => +sample.toFixed(4));
  };
  expect(heard({ volume: 2 }, {})).toEqual([0.21, 0.21]);
  expect(heard({ pan: -1 }, { pan: 1 })).toEqual([0.1414, 0.0141]);
  expect(heard({ mute: true }, {})).toEqual([0.01, 0.01]);
  expect(heard({ solo: true }, {})).toEqual([0.1, 0.1]);
});

test('two full-scale tracks at volume 2 never pass the ceiling', () => {
  const sources = { a: sourceOf(noise(rate, 1)), b: sourceOf(sine(60, 1, 1, rate)) };
  const { left, meters } = playBack(
    createArrangement([track('a', { volume: 2 }), track('b', { volume: 2 })], { volume: 2 }),
    sources,
    rate,
  );
  expect(db(peak(left))).toBeLessThanOrEqual(-1);
  expect(meters.master.limiterReductionDb).toBeGreaterThan(18);
});

test('look-ahead on a track or the master shifts nothing', () => {
  const sound = noise(8000, 0.1);
  const arrangement = createArrangement([track('a'), track('b', { fxChain: lookAhead })], { fxChain: lookAhead });
  const { left } = playBack(arrangement, { a: sourceOf(sound), b: sourceOf(sound) }, 8000);
  expect(
    difference(
      left,
      sound.map((sample) => 2 * sample),
    ),
  ).toBeLessThan(1e-7);
});

test('a clip is moved, trimmed and faded to the frame', () => {
  const clip = {
    startSeconds: 0.1,
    trimStartSeconds: 0.25,
    trimEndSeconds: 0.25,
    fadeInSeconds: 0.1,
    fadeOutSeconds: 0.2,
  };
  const { left } = playBack(plain(track('a', clip)), { a: sourceOf(signal(rate, (frame) => frame / rate)) }, rate);
  expect([0.1, 0.15, 0.3, 0.5].map((seconds) => +left[seconds * rate].toFixed(5))).toEqual([0, 0.15, 0.45, 0.325]);
  expect(peak(left.subarray(0.6 * rate))).toBe(0);
});

test('a loop is gapless, through look-ahead too', () => {
  const tone = sine(100, 0.5, 1, rate);
  const before = (mixer) => mixer.setLoop({ startFrame: 4800, endFrame: 9600 });
  const a = sourceOf(tone.map((sample, frame) => (frame < 12_000 ? sample : 0)));
  const { left, position } = playBack(createArrangement([track('a', { fxChain: lookAhead })]), { a }, 40_000, {
    before,
  });
  expect(difference(left, tone)).toBeLessThan(1e-6);
  expect(position).toBe(4800 + (40_000 % 4800));
});

test('play twice, five seeks and a stop leave one voice a track, then silence', () => {
  const events = {
    100: (mixer) => mixer.pause(),
    200: (mixer) => mixer.play(),
    201: (mixer) => mixer.play(),
    9000: (mixer) => mixer.pause(),
  };
  for (let seek = 0; seek < 5; seek++) events[3000 + 50 * seek] = (mixer) => mixer.seek(7000 * seek);
  const { left, position } = playBack(plain(track('a')), { a: steady(0.5) }, 12_000, { events });
  expect(peak(left)).toBeLessThan(0.5001);
  expect(left[8000]).toBe(0.5);
  expect(peak(left.subarray(10_000))).toBe(0);
  expect(position).toBe(28_000 + 9000 - 3200);
});

describe('no click comes of', () => {
  const a = sourceOf(sine(113, 0.4, 1, rate).map((sample, frame) => sample * Math.min(1, frame / 2000) ** 2));
  const change = (more, master) => (mixer) => mixer.update(createArrangement([track('a', more)], master));
  test.each([
    ['a mute', change({ mute: true })],
    ['volume and pan', change({ volume: 1.5, pan: -0.7 }, { volume: 0.3 })],
    ['moving and trimming', change({ startSeconds: 0.033, trimEndSeconds: 0.7 })],
    ['look-ahead coming in', change({ fxChain: lookAhead }, { fxChain: lookAhead })],
    ['the limiter going out', change({}, { limiter: false })],
    ['removing a track', (mixer) => mixer.update(createArrangement())],
    ['adding a track', (mixer) => mixer.update(createArrangement([track('a'), track('b')]))],
    ['losing a source', (mixer) => mixer.setSource('a', null)],
    ['a lane coming in', change({ automation: [createLane('volume', [[0, 0.3]])] })],
    [
      'a route to a slow bus',
      (mixer) =>
        mixer.update(
          createArrangement([
            track('a', { outputId: 'g' }),
            createBus('group', { id: 'g', volume: 0.5, fxChain: lookAhead }),
          ]),
        ),
    ],
    [
      'a send',
      (mixer) =>
        mixer.update(
          createArrangement([
            track('a', { sends: [{ id: 'r', level: 1, preFader: true }] }),
            createBus('return', { id: 'r', fxChain: lookAhead }),
          ]),
        ),
    ],
    ['a seek', (mixer) => mixer.seek(20_111)],
    ['a pause', (mixer) => mixer.pause()],
    ['a loop', (mixer) => mixer.setLoop({ startFrame: 3333, endFrame: 9000 })],
  ])('%s', (_, event) => {
    const [changed, untouched] = [{ 5000: event }, {}].map(
      (events) => playBack(createArrangement([track('a')]), { a, b: a }, 20_000, { events }).left,
    );
    expect(difference(changed, untouched)).toBeGreaterThan(0.01);
    expect(db(roughness(changed.subarray(2500)))).toBeLessThan(-70);
  });
});

test('after a live change of latency, a track is back in step', () => {
  const sound = noise(20_000, 0.1);
  const events = { 2000: (mixer) => mixer.update(createArrangement([track('a', { fxChain: lookAhead })])) };
  const { left } = playBack(plain(track('a')), { a: sourceOf(sound) }, 20_000, { events });
  expect(difference(left.subarray(8000), sound.subarray(8000))).toBeLessThan(1e-7);
});

test('the metronome clicks on the beat, accents the bar, and stays out of the meters', () => {
  const before = (mixer) => mixer.setMetronome({ bpm: 150, beatsPerBar: 3, beatUnit: 8, volume: 1 });
  const { left, meters } = playBack(createArrangement(), {}, rate, { before });
  const beats = [0, 1, 2, 3].map((beat) => left.subarray(beat * 9600, (beat + 1) * 9600));
  expect(beats.map((beat) => beat.findIndex((sample) => sample !== 0))).toEqual([1, 1, 1, 1]);
  expect(beats.map((beat) => peak(beat) > 0.4)).toEqual([true, false, false, true]);
  expect(meters.master.peaks.left).toBe(0);
});

test('a window that has not arrived plays as silence and is counted', () => {
  const a = steady(0.5);
  a.windows.delete(1);
  const { left } = playBack(plain(track('a')), { a }, 3000);
  expect([left[999], left[1000], left[2000], a.missedFrames]).toEqual([0.5, 0, 0.5, 1000]);
});

test('any arrangement, edited, sought and looped, does not depend on block size', () => {
  const time = fc.nat(60).map((ms) => ms / 1000);
  const anyTrack = fc.record({
    fxChain: anyChain,
    startSeconds: time,
    trimStartSeconds: time,
    trimEndSeconds: time,
    fadeInSeconds: time,
    fadeOutSeconds: time,
    mute: fc.boolean(),
    pan: fc.constantFrom(-1, 0, 0.3),
    outputId: fc.constantFrom(null, 'bus'),
    sends: fc.subarray([{ id: 'bus', level: 0.5, preFader: true }]),
    automation: fc.subarray(
      ['volume', 'pan', 'send:bus', 'fx:EQ:outputGain', 'fx:Reverb:mix'].map((id) =>
        createLane(id, [
          [0.01, 1],
          [0.1, 0.1],
          [0.1, 0.5],
        ]),
      ),
    ),
  });
  const anyArrangement = fc
    .tuple(fc.array(anyTrack, { maxLength: 3 }), anyChain, fc.boolean())
    .map(([tracks, fxChain, limiter]) =>
      createArrangement(
        [
          ...tracks.map((more, index) => track(`${index}`, more)),
          createBus('group', { id: 'bus', fxChain: fxChain.slice(0, 2) }),
        ],
        { fxChain, limiter },
      ),
    );
  const sources = Object.fromEntries(
    [0, 1, 2].map((index) => [index, sourceOf(noise(9000, 0.7, index + 1), impulse(9000, 4000))]),
  );
  fc.assert(
    fc.property(anyArrangement, anyArrangement, anyBlockSizes, (first, second, sizes) => {
      const events = {
        1500: (mixer) => mixer.update(second),
        3001: (mixer) => mixer.seek(700),
        3050: (mixer) => mixer.setLoop({ startFrame: 100, endFrame: 2600 }),
        9000: (mixer) => mixer.pause(),
        9900: (mixer) => mixer.play(),
      };
      const [whole, cut] = [[8192], sizes].map((sizes) => playBack(first, sources, 12_000, { sizes, events }));
      expect(difference(whole.left, cut.left) + difference(whole.right, cut.right)).toBe(0);
      expect(arrangementSchema.parse(first)).toEqual(first);
    }),
    { seed: 7, numRuns: 20 },
  );
});

test('the engine needs only the language and WebAssembly, as in an AudioWorklet', () => {
  const contents = `export { Kernels } from '../kernels/kernels.js'; export { MidiSource } from '../midi/midi-source.js'; export { Mixer } from './mixer.js';`;
  const [{ text }] = buildSync({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    globalName: 'engine',
  }).outputFiles;
  const song = parseMidiSong(
    midiFile([
      [
        [0, on(60)],
        [480, off(60)],
      ],
    ]),
  );
  const arrangement = createArrangement([track('a', { fxChain: EFFECT_TYPES.map((type) => fx(type)) })]);
  const bare = runInNewContext(
    `${text};
    const kernels = new engine.Kernels(new WebAssembly.Module(wasm));
    const mixer = new engine.Mixer(kernels, ${rate}, arrangement);
    mixer.setSource('a', new engine.MidiSource(kernels, ${rate}, song));
    mixer.play();
    const block = kernels.block(4096);
    mixer.process(block, 4096);
    block.left.view`,
    { wasm: readFileSync('dist/kernels.wasm'), arrangement, song },
  );
  expect(peak(bare)).toBeGreaterThan(0.05);
  expect(difference(playBack(arrangement, { a: new MidiSource(kernels, rate, song) }, 4096).left, bare)).toBe(0);
});

test('the schema fills in defaults and names what is wrong', () => {
  expect(
    arrangementSchema.parse({
      tracks: [{ id: 'a', clips: [{ id: 'a', audioId: 'a' }], name: '보컬'.normalize('NFD') }],
    }),
  ).toEqual(createArrangement([track('a', { name: '보컬' })]));
  const complaint = (tracks) => describeSchemaError(arrangementSchema.safeParse({ tracks }).error);
  expect(complaint([track('a'), track('b', { volume: 3 })])).toContain('tracks[1].volume');
  expect(complaint([track('a'), track('a')])).toContain('tracks[1].id');
  expect(complaint(Array.from({ length: MAX_TRACKS + 1 }, (_, index) => track(`${index}`)))).toContain(`${MAX_TRACKS}`);
});
