import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { backingTrack, coverTake, melodyNotes } from '../../testing/cover-song.js';
import { collect, joined, minus, peakOf, sine } from '../../testing/signals.js';
import { addNoise, sing } from '../../testing/singing.js';
import { kernels, near, noise } from '../effects/testing/rig.js';
import { arrangementSchema } from '../mixer/schema.js';
import { hearHarmony } from '../music/harmony.js';
import { matchWaves } from '../music/match-waves.js';
import { hearMusic } from '../music/music-facts.js';
import { tapeOf } from '../tape/tape.js';
import { centred } from '../voice/centre.js';
import { singingFactsOf } from '../voice/singing-facts.js';
import { trackPitch } from '../voice/track-pitch.js';
import { alignTake, findIn } from './align.js';
import { arrangeCover, withRawTakes } from './arrange.js';
import { findDoubts } from './doubts.js';
import { DEFAULT_COVER_CONTROLS } from './plan.js';

const backing = backingTrack(16);
const tape = (sides, rate = 44_100) => tapeOf(kernels, rate, sides);
const heard = (sides) => ({ tape: tape(sides), harmony: hearHarmony(tape(sides)) });
const examined = (sides) => ({ music: hearMusic(tape(sides)), singing: singingFactsOf(trackPitch(tape(sides))) });
/** Another singer of the song, in tune and with a wider vibrato. */
const star = sing(
  melodyNotes(16).map((note) => ({ ...note, pitch: note.pitch + 0.3, vibratoCents: 60, gainDb: 0 })),
  16,
);
const original = backing.map((side) => side.map((sample, at) => sample + star[at]));

describe('key, tuning and tempo', () => {
  test.each([
    [0, 0, 0],
    [-3.2, 9, -20],
    [4.3, 4, 30],
  ])('follow a tape that runs %f semitones fast', (semitones, tonic, cents) => {
    const speed = 2 ** (semitones / 12);
    const facts = hearMusic(tape(backing, Math.round(44_100 * speed)));
    expect(facts.key).toEqual({ tonic, mode: 'major' });
    near(facts.tuningCents, cents, 3);
    near(facts.bpm, 120 * speed, 0.3);
    expect(Math.min(facts.scaleConfidence, facts.tempoConfidence)).toBeGreaterThan(0.6);
  });

  test.each([0.2, 0])('are not claimed for noise of %d', (level) =>
    expect(hearMusic(tape([noise(8 * 44_100, level)]))).toMatchObject({ key: null, bpm: null }),
  );
});

describe('a take is placed', () => {
  test('by what leaks into it', () => {
    const { method, offsetSeconds } = alignTake(heard([coverTake(8, { bleedFromSeconds: 5.432 })]), heard(backing), []);
    expect(method).toBe('BLEED');
    near(offsetSeconds, 5.432, 0.002);
  });

  test('on an exact loop by the melody, and without one is only guessed', () => {
    const looped = joined(Array(2).fill(backing[0].subarray(0, 8 * 44_100)));
    const from = 1.5 * 44_100;
    const sung = addNoise(sing(melodyNotes(6, 9.5), 6), 0, 6, -55);
    const take = heard([sung.map((sample, at) => sample + 0.1 * looped[from + at])]);
    const song = heard([looped.map((sample, at) => sample + star[at])]);
    const guide = { ...song, method: 'ORIGINAL', offsetSeconds: 0, semitones: 0 };
    const loops = heard([looped]);
    const guess = alignTake(take, loops, []);
    expect([guess.method, guess.offsetSeconds % 8]).toEqual(['GUESS', expect.closeTo(1.5, 2)]);
    expect(alignTake(take, loops, [guide]).offsetSeconds).toBe(9.5);
    expect(findIn(loops, song)).toMatchObject({ offsetSeconds: expect.closeTo(0, 2), isSure: true });
  });

  test('not by the cut ends of two unrelated sounds', () => {
    const chord = sine(220, 0.5, 12, 44_100).subarray(50);
    const take = addNoise(sing([{ start: -0.3, seconds: 9.3, pitch: 60.3, vibratoCents: 30 }], 9), 0, 9, -55);
    expect(matchWaves(tape([take]), tape([chord])).strength).toBeLessThan(5);
  });

  test.each([3.217, -1.5])('at %f s by another singer, and without one is only guessed', (seconds) => {
    const take = heard([addNoise(sing(melodyNotes(12, seconds), 12), 0, 12, -55)]);
    const guide = { ...heard(original), method: 'ORIGINAL', offsetSeconds: 0, semitones: 0 };
    const { method, offsetSeconds } = alignTake(take, heard(backing), [guide]);
    near(offsetSeconds, seconds, 0.02);
    expect(method).toBe('ORIGINAL');
    expect(alignTake(take, heard(backing), []).method).toBe('GUESS');
  });
});

test('doubts name what is wrong, and nothing where all is well', () => {
  const [music, voice] = [examined(backing), examined([coverTake(12)])];
  const codes = (...files) => findDoubts(files[0], files.slice(1), 0).map(({ code, take }) => [code, take]);
  expect(codes(music, voice)).toEqual([]);
  expect(codes(examined(original), voice)).toEqual([['BACKING_HAS_VOICE', null]]);
  const longIntro = original.map((side, index) => joined([backing[index], backing[index], side]));
  expect(codes(examined(longIntro), voice)).toEqual([['BACKING_HAS_VOICE', null]]);
  expect(codes(voice, music)).toEqual([['SWAPPED', 0]]);
  expect(codes(music, voice, examined([sine(440, 0.2, 3, 44_100)]))).toEqual([['NO_SINGING', 1]]);
  for (const semitones of [-4, -2, -1, 1, 2, 3])
    expect(findDoubts(music, [voice], semitones)).toEqual([{ code: 'OTHER_KEY', take: 0, semitones: 0 }]);
});

test.each([0, -1, 1])('a voice whose right side is %d times its left comes to the centre whole', async (share) => {
  const left = star.subarray(0, 44_100);
  const sides = await collect(centred(tape([left, left.map((sample) => share * sample)])));
  for (const side of sides) expect(peakOf(minus(side, left))).toBe(0);
});

test('any controls give an arrangement that a project accepts', () => {
  const phrases = [0, 2.1, 9].map((startSeconds, index) => ({
    startSeconds,
    endSeconds: startSeconds + 1.9,
    gainDb: 9 * (index - 1),
  }));
  const take = {
    name: '',
    offsetSeconds: -1,
    highpassHz: 80,
    mudDb: 0,
    presenceDb: 1,
    inputGainDb: 0,
    makeupDb: 3,
    rawGainDb: 0,
    phrases,
  };
  const within = (min, max) => fc.double({ min, max, noNaN: true });
  const controls = fc.record({
    vocalDb: within(-6, 6),
    space: within(0, 1),
    timingSeconds: fc.integer({ min: -12_000, max: 12_000 }).map((ms) => ms / 1000),
  });
  fc.assert(
    fc.property(controls, fc.option(within(60, 190)), (changed, bpm) => {
      const plan = { backingName: 'MR', backingGainDb: -9, bpm, clash: { hz: 2000, cutDb: 2 }, takes: [take, take] };
      const all = { ...DEFAULT_COVER_CONTROLS, ...changed };
      const cover = arrangeCover(plan, all, { backing: 'b', voices: ['v', 'w'] });
      arrangementSchema.parse(withRawTakes(cover, plan, all, ['r', 's'], true));
    }),
    { seed: 1, numRuns: 40 },
  );
});
