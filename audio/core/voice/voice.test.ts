import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amplitudeAt, collect, minus, peakOf, rmsDb, sine } from '../../testing/signals.js';
import { addNoise, centsFrom, deviationOf, hzOf, meanOf, part, sing } from '../../testing/singing.js';
import { kernels, near, roughness } from '../effects/testing/rig.js';
import { parseKey } from '../music/key.js';
import { playTape, tapeOf } from '../tape/tape.js';
import { cleanVoice } from './clean.js';
import { aimNotes, planCorrections } from './corrections.js';
import { melodyOf, packMelody, unpackMelody } from './melody.js';
import { findNotes } from './notes.js';
import { RetunedTape } from './retune.js';
import { cleaningAt } from './settings.js';
import { trackPitch } from './track-pitch.js';

const RATE = 44_100;
const tape = (samples, rate = RATE) => tapeOf(kernels, rate, [samples]);
const levelDb = (samples, from, to) => rmsDb(part(samples, from, to));

async function clean(samples, settings) {
  const all = { ...cleaningAt(0), ...settings };
  return (await collect(cleanVoice(tape(samples), trackPitch(tape(samples)), all)))[0];
}

function retuned(samples, settings = {}) {
  const melody = unpackMelody(packMelody(melodyOf(tape(samples), trackPitch(tape(samples)))));
  const all = { strength: 1, isHard: false, key: null, ...settings };
  const shifts = planCorrections(melody.pitches, aimNotes(findNotes(melody.pitches), all), all);
  return new RetunedTape(tape(samples), melody, shifts);
}
const tune = async (samples, settings) => (await collect(playTape(retuned(samples, settings))))[0];

test('the pitch of any note from a bass to a soprano is found within 5 cents, in noise and at any rate', () => {
  fc.assert(
    fc.property(fc.integer({ min: 3800, max: 8400 }), fc.constantFrom(16_000, 44_100, 96_000), (cents, rate) => {
      const note = sing([{ start: 0.1, seconds: 0.3, pitch: cents / 100 }], 0.5, rate);
      const { pitches } = trackPitch(tape(addNoise(note, 0, 0.5, -50, 0, rate), rate));
      expect(peakOf(pitches.subarray(32, 68).map((pitch) => 100 * pitch - cents))).toBeLessThan(5);
      expect(peakOf(pitches.subarray(0, 12))).toBe(0);
    }),
    { seed: 1, numRuns: 30 },
  );
});

test('a bass that leaks into a pause is no part of the melody, and a soft low note is', () => {
  const notes = [
    { start: 0.2, seconds: 1, pitch: 64 },
    { start: 1.6, seconds: 0.5, pitch: 45, gainDb: -12 },
  ];
  const take = sing(notes, 3.2);
  take.set(sine(hzOf(37), 0.03, 0.4, RATE), 2.5 * RATE);
  const { pitches } = melodyOf(tape(take), trackPitch(tape(take)));
  expect(findNotes(pitches).map(({ pitch }) => Math.round(pitch))).toEqual([64, 45]);
});

describe('cleaning', () => {
  const phrases = [0, -10, -3].map((gainDb, index) => ({
    start: 1 + 2.5 * index,
    seconds: 1.5,
    pitch: 55 + 2 * index,
    gainDb,
  }));
  const voice = () => addNoise(sing(phrases, 8), 3.1, 3.4, -45, 1);

  test('takes noise and hum down against the loudest phrase, and levels the phrases', async () => {
    const hum = [60, 120, 180].map((hz) => sine(hz, 0.004, 8, RATE));
    const take = addNoise(voice(), 0, 8, -52).map((sample, at) => sample + hum[0][at] + hum[1][at] + hum[2][at]);
    const cleaned = await clean(take, cleaningAt(1));
    const phrasesDb = (samples) => phrases.map(({ start }) => levelDb(samples, start, start + 1.5));
    const noiseDb = (samples) => levelDb(samples, 5.2, 5.8) - Math.max(...phrasesDb(samples));
    expect(cleaned.length).toBe(take.length);
    expect(noiseDb(take) - noiseDb(cleaned)).toBeGreaterThan(16);
    expect(Math.max(...phrasesDb(cleaned)) - Math.min(...phrasesDb(cleaned))).toBeLessThan(2);
    near(levelDb(await clean(take, { level: 1 }), 5.2, 5.8) - levelDb(take, 5.2, 5.8), -1.5, 1.5);
  });

  test.each([
    ['between silences', voice()],
    ['in a quiet room', addNoise(voice(), 0, 8, -75)],
    ['that is one held note', sing([{ start: 0, seconds: 8, pitch: 57 }], 8)],
  ])('leaves a clean voice %s, and its breath', async (_, take) => {
    const cleaned = await clean(take, { noise: 1 });
    expect(rmsDb(minus(cleaned, take)) - rmsDb(take)).toBeLessThan(-40);
    near(levelDb(cleaned, 3.15, 3.35), levelDb(take, 3.15, 3.35), 0.5);
  });

  test('takes a sharp "s" and a pop down, and leaves the vowels', async () => {
    const take = addNoise(voice(), 0.88, 1, -22, 3);
    sine(45, 0.3, 0.09, RATE).forEach((sample, at) => (take[Math.round(5.95 * RATE) + at] += sample));
    const cleaned = await clean(take, { sibilance: 1, plosives: 1 });
    const changeDb = (from, to) => levelDb(cleaned, from, to) - levelDb(take, from, to);
    expect(changeDb(0.88, 1)).toBeLessThan(-6);
    expect(changeDb(5.95, 6)).toBeLessThan(-10);
    for (const { start } of phrases) near(changeDb(start + 0.1, start + 1.5), 0, 0.05);
  });
});

describe('tuning', () => {
  const notes = [
    { start: 0.2, seconds: 1, pitch: 56.65, vibratoCents: 40 },
    { start: 1.5, seconds: 1, pitch: 69.35, vibratoCents: 80 },
    { start: 2.8, seconds: 1, pitch: 45.35 },
    { start: 4.1, seconds: 0.6, pitch: 55.2, endPitch: 60.4 },
  ];
  const take = addNoise(sing(notes, 5), 1.28, 1.42, -35, 2);
  const held = (samples, index) => part(samples, notes[index].start + 0.12, notes[index].start + 0.88);
  const cents = (samples, index, pitch = Math.round(notes[index].pitch)) => centsFrom(held(samples, index), pitch);

  test('centres notes, keeps their vibrato and level, makes no click, and leaves slides and consonants', async () => {
    const tuned = await tune(take);
    for (const index of [0, 1, 2]) {
      near(meanOf(cents(tuned, index)), 0, 5);
      near(rmsDb(held(tuned, index)), rmsDb(held(take, index)), 1);
    }
    for (const index of [0, 1]) near(deviationOf(cents(tuned, index)) / deviationOf(cents(take, index)), 1, 0.1);
    for (const [from, to] of [
      [0, 1.27],
      [1.43, 4],
    ])
      expect(roughness(part(tuned, from, to))).toBeLessThan(1.5 * roughness(part(take, from, to)));
    expect(peakOf(part(minus(tuned, take), 1.25, 1.45))).toBe(0);
    expect(peakOf(part(minus(tuned, take), 4, 5))).toBe(0);
  });

  test('goes half way at half strength, nowhere at none, and flattens vibrato when hard', async () => {
    near(meanOf(cents(await tune(take, { strength: 0.5 }), 2)), 17.5, 2);
    expect(peakOf(minus(await tune(take, { strength: 0 }), take))).toBe(0);
    expect(deviationOf(cents(await tune(take, { isHard: true }), 1))).toBeLessThan(6);
  });

  test('follows a key, and the edits of single notes, with the formants where they were', async () => {
    near(meanOf(cents(await tune(take, { key: parseKey('Eb major') }), 2, 46)), 0, 3);
    const edits = [
      { seconds: 3, pitch: 48 },
      { seconds: 0.5, pitch: null },
    ];
    const edited = await tune(take, { strength: 0.5, edits });
    near(meanOf(cents(edited, 2, 48)), 0, 3);
    expect(peakOf(minus(held(edited, 0), held(take, 0)))).toBe(0);
    const sungThere = sing([{ ...notes[2], pitch: 48 }], 5);
    const toneDb = (samples, harmonic) =>
      20 * Math.log10(amplitudeAt(part(samples, 3.2, 3.3), harmonic * hzOf(48), RATE)) - rmsDb(held(samples, 2));
    for (const harmonic of [4, 5, 7, 9, 11, 21]) near(toneDb(edited, harmonic), toneDb(sungThere, harmonic), 3);
  });

  test('gives the same samples wherever reading starts', async () => {
    const voice = retuned(take);
    const [whole] = await collect(playTape(voice));
    const [piece] = await collect(playTape(voice, 70_001, 150_000));
    expect(peakOf(minus(piece, whole.subarray(70_001)))).toBeLessThan(1e-7);
  });
});

test.each([
  ['C major', 0, 'major'],
  ['f# MIN', 6, 'minor'],
  ['B♭m', 10, 'minor'],
  ['bb', 10, 'major'],
  ['Bm', 11, 'minor'],
  ['AM', 9, 'major'],
  ['E-flat minor', 3, 'minor'],
  ['내림 나장조'.normalize('NFD'), 10, 'major'],
  ['가 단조', 9, 'minor'],
])('reads the key "%s"', (text, tonic, mode) => expect(parseKey(text)).toEqual({ tonic, mode }));

test.each(['H major', 'C dorian', ''])('reads no key in "%s"', (text) => expect(parseKey(text)).toBeUndefined());
