import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadKernels } from '../../node/kernels.js';
import { chunksOf, collect, rmsDb } from '../../testing/signals.js';
import { BAND, stemSignal } from '../../testing/stems.js';
import { dbToGain, gainToDb } from '../decibels.js';
import { chainStream } from '../effects/chain-stream.js';
import { Chain } from '../effects/chain.js';
import { profileStream } from '../meters/profile.js';
import { arrangementSchema } from '../mixer/schema.js';
import { automix } from './automix.js';
import { MIXING_GENRE_IDS, MIXING_GENRES } from './genres.js';

const RATE_HZ = 44_100;
const kernels = loadKernels();
const SOUNDS = Object.fromEntries(Object.keys(BAND).map((kind) => [kind, stemSignal(kind, 6)]));
const NAMED = {
  킥: 'kick',
  Bass: 'bass',
  메인보컬: 'voice',
  Hats: 'hats',
  'Gtr 1': 'chords',
  'Gtr 2': 'chords',
  'Vox Reverb': 'voice',
};

async function stem(name, kind, gainDb = 0, seconds = 6) {
  const samples = SOUNDS[kind].subarray(0, seconds * RATE_HZ).map((sample) => sample * dbToGain(gainDb));
  const facts = { sampleRateHz: RATE_HZ, channels: 2, repairedSamples: 0 };
  return {
    audioId: name,
    name,
    samples,
    ...(await profileStream(kernels, chunksOf(kernels, [samples, samples]), facts)),
  };
}

const band = (gainsDb = []) =>
  Promise.all(Object.entries(NAMED).map(([name, kind], index) => stem(name, kind, gainsDb[index])));
const mixOf = (stems, options = {}) => automix(stems, { genre: 'pop', keepsBalance: false, ...options });
const stepOf = (mix, name, type) => mix.stems.find((one) => one.name === name).steps.find((step) => step.type === type);

/** Each stem's level as it reaches the sum, by running its effects. */
async function levelsDb(stems, options?) {
  const levels = {};
  for (const {
    clips: [{ audioId }],
    fxChain,
    volume,
  } of mixOf(stems, options).arrangement.tracks) {
    const { samples } = stems.find((one) => one.audioId === audioId);
    const chain = new Chain(kernels, RATE_HZ, fxChain);
    const [left] = await collect(chainStream(kernels, chunksOf(kernels, [samples, samples]), RATE_HZ, chain));
    chain.dispose();
    levels[audioId] = rmsDb(left.subarray(0, samples.length)) + gainToDb(volume);
  }
  return levels;
}

const stems = await band();

test("any gain of up to 12 dB on each stem moves no stem's level in the mix by more than 0.2 dB", async () => {
  const usual = await levelsDb(stems, { genre: 'auto' });
  const gains = fc.array(fc.double({ min: -12, max: 12, noNaN: true }), { minLength: 7, maxLength: 7 });
  const property = fc.asyncProperty(gains, async (gainsDb) => {
    const levels = await levelsDb(await band(gainsDb), { genre: 'auto' });
    for (const name in usual) expect(Math.abs(levels[name] - usual[name]), name).toBeLessThan(0.2);
  });
  await fc.assert(property, { seed: 6, numRuns: 3, examples: [[[12, -12, -12, 12, -12, 12, 12]]] });
});

test('the order of the files changes nothing, and every genre gives its own valid arrangement', () => {
  expect(mixOf(stems.toReversed(), { genre: 'auto' })).toEqual(mixOf(stems, { genre: 'auto' }));
  const arrangements = MIXING_GENRE_IDS.map((genre) => arrangementSchema.parse(mixOf(stems, { genre }).arrangement));
  expect(new Set(arrangements.map((arrangement) => JSON.stringify(arrangement))).size).toBe(30);
  expect(Object.keys(MIXING_GENRES)).toHaveLength(30);
});

test('doubles spread, the lead and bass stay centred, masking is eased and a return stays behind', async () => {
  const mix = mixOf(stems);
  const pans = Object.fromEntries(mix.arrangement.tracks.map(({ name, pan }) => [name, pan]));
  expect(pans).toMatchObject({ 메인보컬: 0, Bass: 0, 킥: 0, 'Gtr 1': -0.75, 'Gtr 2': 0.75 });
  expect(stepOf(mix, 'Bass', 'unmasked')).toMatchObject({
    name: '킥',
    hz: expect.toSatisfy((hz) => hz > 45 && hz < 100),
  });
  expect(stepOf(mix, 'Gtr 1', 'unmasked')).toMatchObject({ name: '메인보컬' });
  expect(mix.bpm).toBe(120);
  const levels = await levelsDb(stems);
  expect(levels['메인보컬'] - levels['Vox Reverb']).toBeGreaterThan(8);
});

test('keeping the balance keeps every difference of level within 1 dB', async () => {
  const uneven = await band([0, -10, 5, -20, 0, -6, -15]);
  const levels = await levelsDb(uneven, { keepsBalance: true });
  const changesDb = uneven.map(({ name, samples }) => levels[name] - rmsDb(samples));
  expect(Math.max(...changesDb) - Math.min(...changesDb)).toBeLessThan(1);
});

test('a nameless stem gets its role from its sound, a given role wins, and a silent stem is left out', async () => {
  const nameless = await Promise.all(
    ['kick', 'bass', 'hats', 'voice'].map((kind, index) => stem(`Audio 0${index}`, kind)),
  );
  const mix = mixOf([
    ...nameless,
    { ...(await stem('Kick', 'chords')), role: 'keys' },
    await stem('Audio 09', 'bass', -Infinity),
  ]);
  expect(Object.fromEntries(mix.stems.map(({ name, role }) => [name, role]))).toEqual({
    'Audio 00': 'kick',
    'Audio 01': 'bass',
    'Audio 02': 'hihat',
    'Audio 03': 'leadVocal',
    Kick: 'keys',
  });
  expect(mix.silentStems).toEqual(['Audio 09']);
});

test('a stem too short to measure is left out, and alone it is refused as short, not as silent', async () => {
  const [short, silent] = await Promise.all([stem('Clap', 'kick', 0, 0.2), stem('Pad', 'bass', -Infinity)]);
  expect(mixOf([...stems, short]).silentStems).toEqual(['Clap']);
  expect(() => mixOf([short])).toThrow(expect.objectContaining({ code: 'AUDIO_TOO_SHORT' }));
  expect(() => mixOf([silent])).toThrow(expect.objectContaining({ code: 'AUDIO_SILENT' }));
});
