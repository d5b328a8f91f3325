import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadKernels } from '../../../node/kernels.js';
import { chunksOf, collect, randomSource, rmsDb } from '../../../testing/signals.js';
import { BAND, stemSignal } from '../../../testing/stems.js';
import { dbToGain } from '../../decibels.js';
import { createChainItem } from '../../effects/parameters.js';
import { profileStream } from '../../meters/profile.js';
import { createArrangement, isBus, trackOfAudio } from '../../mixer/arrangement.js';
import { Mixer } from '../../mixer/mixer.js';
import { stemPart } from '../../mixer/routing.js';
import { arrangementSchema } from '../../mixer/schema.js';
import { GENRE_CHOICES } from '../genres.js';
import { flatten } from './flatten.js';
import { mergeMix } from './into-project.js';
import { mixSession } from './mix-session.js';

const RATE_HZ = 44_100;
const SECONDS = 9;
const kernels = loadKernels();
const SOUNDS = Object.fromEntries(Object.keys(BAND).map((kind) => [kind, stemSignal(kind, SECONDS)]));
const random = randomSource(5);
const hiss = SOUNDS.kick.map(() => random());

/** The right side is a little late, as in a stem from a mix. */
async function stem(name, sound, gainDb = 0) {
  const left = (SOUNDS[sound] ?? sound).map((sample) => sample * dbToGain(gainDb));
  const samples = [left, left.map((_, at) => left[at - 1] ?? 0)];
  const facts = { sampleRateHz: RATE_HZ, channels: 2, repairedSamples: 0 };
  const profiled = await profileStream(kernels, chunksOf(kernels, samples), facts, { hearsFaults: false });
  return { audioId: name, name, samples, ...profiled };
}

/** Each name's sound, and the gain that an engineer might give it. */
const BALANCED = {
  메인보컬: ['voice', 0],
  Kick: ['kick', -2],
  Hats: ['hats', -10],
  Bass: ['bass', -5],
  'Gtr L': ['chords', -9],
  'Gtr R': ['chords', -7],
  Piano: ['chords', -4],
};
const band = (changesDb = []) =>
  Promise.all(
    Object.entries(BALANCED).map(([name, [sound, gainDb]], at) => stem(name, sound, gainDb + (changesDb[at] ?? 0))),
  );
const stems = await band();
const mixOf = (given, options = {}) => mixSession(given, { genre: 'pop', balance: 'auto', ...options });
const trackOf = ({ arrangement }, name) => arrangement.tracks.find((track) => track.name === name);
const typesOf = (mix, name) => mix.stems.find((one) => one.name === name).steps.map(({ type }) => type);

/** The left side of what a track gives its bus, played by the mixer. */
async function heard(mix, given, name) {
  const mixer = new Mixer(kernels, RATE_HZ, stemPart(mix.arrangement, trackOf(mix, name).id));
  for (const { audioId, samples } of given) {
    const read = (start, frames, { left, right }) =>
      [left, right].forEach(({ view }, side) => view.set(samples[side].subarray(start, start + frames)));
    mixer.setSource(audioId, { lengthFrames: samples[0].length, read });
  }
  mixer.play();
  function* played() {
    for (const chunk of chunksOf(kernels, given[0].samples)) yield (mixer.process(chunk.block, chunk.frames), chunk);
  }
  return (await collect(played()))[0];
}

async function gainsDb(mix, given) {
  const gains = {};
  for (const { name, samples } of given) gains[name] = rmsDb(await heard(mix, given, name)) - rmsDb(samples[0]);
  return gains;
}
const rangeOf = (values) => Math.max(...values) - Math.min(...values);

test('stems of a mix are recognised and keep their balance; normalised or scattered ones are rebuilt', async () => {
  const mix = mixOf(stems);
  expect(mix.balance).toMatchObject({ assumed: 'keep', reason: 'FITS_ROLES' });
  expect(rangeOf(Object.values(await gainsDb(mix, stems)))).toBeLessThan(1.5);
  const normalised = await band(stems.map(({ profile }) => -1 - profile.analysis.truePeakDbtp));
  expect(mixOf(normalised).balance).toMatchObject({ assumed: 'rebuild', reason: 'EQUAL_LEVELS' });
  expect(mixOf(await band([-12, 9, 12, -10, 8, -9, 3])).balance).toMatchObject({
    assumed: 'rebuild',
    reason: 'FAR_FROM_ROLES',
  });
});

test("a rebuilt mix does not depend on the files' gains or order, and every genre's is valid", async () => {
  const volumesOf = (given) => mixOf(given, { balance: 'rebuild' }).arrangement.tracks.map(({ volume }) => volume);
  const gains = fc.array(fc.integer({ min: -12, max: 12 }), { minLength: 7, maxLength: 7 });
  const property = fc.asyncProperty(gains, async (changesDb) => {
    expect(volumesOf((await band(changesDb)).toReversed())).toEqual(
      volumesOf(stems).map((volume) => expect.closeTo(volume, 2)),
    );
  });
  await fc.assert(property, { seed: 18, numRuns: 3, endOnFailure: true });
  for (const genre of GENRE_CHOICES) {
    const { arrangement } = mixOf(stems, { genre, balance: 'rebuild', vocalLevelDb: 6 });
    for (const each of [arrangement, flatten(arrangement)]) arrangementSchema.parse(each);
  }
});

test('it builds buses and sends, treats a pair alike, and ducks the bass at each kick', async () => {
  const mix = mixOf(stems, { balance: 'rebuild' });
  const buses = mix.arrangement.tracks.filter(isBus).map(({ id }) => id);
  expect(buses).toEqual(['vocals', 'drums', 'music', 'reverb', 'delay'].map((name) => `auto-${name}`));
  const [left, right] = ['Gtr L', 'Gtr R'].map((name) => trackOf(mix, name));
  expect([left.pan, left.sends, typesOf(mix, 'Gtr L')]).toEqual([-right.pan, right.sends, typesOf(mix, 'Gtr R')]);
  expect(left.sends).toHaveLength(1);
  const withReturn = mixOf([...stems, { ...stems[6], audioId: 'return', name: 'Guitar Reverb' }]);
  expect(['Gtr L', 'Gtr R'].flatMap((name) => trackOf(withReturn, name).sends)).toEqual([]);

  const bass = await heard(mix, stems, 'Bass');
  const levelDbAt = (seconds) => rmsDb(bass.subarray(seconds * RATE_HZ, (seconds + 3 / 55) * RATE_HZ));
  expect(levelDbAt(4.4) - levelDbAt(4.51)).toBeGreaterThan(2);
  expect(levelDbAt(4.4) - levelDbAt(4.51)).toBeLessThan(5);
});

test("a lead's weak phrase is ridden up, and its noise is named", async () => {
  const voice = SOUNDS.voice.map(
    (sample, at) => sample * (at > 3 * RATE_HZ && at < 6 * RATE_HZ ? 0.4 : 1) + 0.001 * hiss[at],
  );
  const given = [await stem('Vocal', voice), stems[6]];
  const mix = mixOf(given, { balance: 'rebuild', removesNoise: true });
  const gapDbOf = (samples) =>
    rmsDb(samples.subarray(0, 3 * RATE_HZ)) - rmsDb(samples.subarray(3 * RATE_HZ, 6 * RATE_HZ));
  expect(gapDbOf(await heard(mix, given, 'Vocal'))).toBeLessThan(gapDbOf(voice) - 2.5);
  expect(typesOf(mix, 'Vocal')).toContain('deNoised');
  expect(typesOf(mixOf(stems, { balance: 'rebuild', removesNoise: true }), '메인보컬')).not.toContain('deNoised');
});

test('hiss and bleed are not raised, while a quiet part of its own is', async () => {
  const given = [
    stems[0],
    stems[1],
    stems[3],
    await stem('Guitar', 'chords', -30),
    await stem('Synth', hiss, -55),
    await stem('Snare', 'kick', -30),
  ];
  const mix = mixOf(given, { balance: 'rebuild' });
  const gains = await gainsDb(mix, given);
  expect([typesOf(mix, 'Synth'), typesOf(mix, 'Snare')]).toEqual([['hissHeld'], ['bleedHeld']]);
  expect(Math.max(gains.Synth, gains.Snare)).toBeLessThan(gains.Kick + 1);
  expect(gains.Guitar).toBeGreaterThan(gains.Kick + 15);
});

test('a nameless stem that sounds like a voice is the lead, unless another is named so', async () => {
  const sung = SOUNDS.voice.map((sample, at) => sample * (1 + 0.2 * hiss[at]));
  const nameless = await stem('Sine', sung);
  const roleAmong = (others) => mixOf([nameless, ...others]).stems.find(({ name }) => name === 'Sine').role;
  expect([roleAmong(stems.slice(1)), roleAmong(stems)]).toEqual(['leadVocal', 'other']);
});

test.each([
  ['neutral', ['Song']],
  ['neutral', ['Vocal', 'Drums', 'Bass', 'Other']],
  ['rock', ['Vocal', 'Drums', 'Bass', 'Gtr 1', 'Gtr 2']],
  ['ballad', ['보컬', '피아노', '스트링', '베이스']],
  ['classical', ['Violin 1', 'Violin 2', 'Viola', 'Cello']],
])('auto says %s for %j', (genre, names) => {
  const named = names.map((name) => ({ ...stems[6], audioId: name, name }));
  expect(mixOf(named, { genre: 'auto' }).genre).toBe(genre);
});

test("in a project the user's own work stays, and a second mix takes the place of the first", () => {
  const fxChain = [createChainItem('Saturation', 'mine')];
  const project = createArrangement(stems.map(({ name }) => trackOfAudio(name, { id: name, name, fxChain, pan: 0.2 })));
  const { arrangement } = mixOf(stems, { balance: 'rebuild' });
  const once = arrangementSchema.parse(mergeMix(project, arrangement));
  for (const track of once.tracks.filter((track) => !isBus(track)))
    expect([track.fxChain[0], track.pan]).toEqual([fxChain[0], 0.2]);
  expect(once.tracks.find(({ id }) => id === 'Bass').sidechains).toMatchObject([{ sourceId: 'Kick' }]);
  const shapeOf = ({ tracks }) => tracks.map(({ id, fxChain, sends }) => [id, fxChain.map(({ type }) => type), sends]);
  expect(shapeOf(mergeMix(once, arrangement))).toEqual(shapeOf(once));
});

test('a known tempo times the delay exactly, and is reported as a whole number', () => {
  const mix = mixOf(stems, { bpm: 93.5 });
  const delay = mix.arrangement.tracks.flatMap(({ fxChain }) => fxChain).find(({ type }) => type === 'Delay');
  expect([delay.settings.time, mix.bpm]).toEqual([321, 94]);
});
