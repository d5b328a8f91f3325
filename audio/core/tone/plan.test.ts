import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { amplitudeAt, chunksOf, collect, minus, rmsDb, song } from '../../testing/signals.js';
import { diagnose } from '../diagnosis/diagnose.js';
import { REPAIR_CODES } from '../diagnosis/findings.js';
import { equalised, FAULTS, kernels, profileOf, RATE_HZ, scaled, soundMix } from '../diagnosis/testing/mixes.js';
import { MASTERING_GENRE_IDS } from '../mastering/genres.js';
import { BAND_FREQUENCIES_HZ } from '../meters/spectrum.js';
import { applyTone } from './apply.js';
import { curvesWithNotches, planTone } from './plan.js';
import { CHARACTERS } from './settings.js';
import { towardReference } from './toward-reference.js';

const SETTINGS = { strength: 1, targetLufs: null, ceilingDbtp: -1 };
const mix = await soundMix();
const apply = (audio, plan, startSeconds) =>
  collect(applyTone(kernels, chunksOf(kernels, audio), RATE_HZ, plan, startSeconds));
const planFor = async (audio, settings = {}, goal = { genre: 'pop' }) =>
  planTone(await profileOf(audio), goal, { ...SETTINGS, ...settings });
/** What differs between two signals, against the first. */
const nullDb = (a, b) => Math.max(...[0, 1].map((side) => rmsDb(minus(a[side], b[side])) - rmsDb(a[side])));
const part = (audio, from, to) => audio.map((side) => side.subarray(from * RATE_HZ, to * RATE_HZ));
const allFaults = ['HARSH', 'RESONANCE', 'HUM', 'LOPSIDED'].reduce((audio, code) => FAULTS[code](audio), mix);

describe.each(REPAIR_CODES)('%s', (code) => {
  const faulty = FAULTS[code](mix);

  test('is mended, so that a second check-up does not find it, and the account says how', async () => {
    const plan = await planFor(faulty);
    expect(plan.account.findings).toMatchObject([{ code, repair: 'APPLIED' }]);
    expect(plan.account.changes.map(({ cause }) => cause)).toContain(code);
    expect(diagnose(await profileOf(await apply(faulty, plan)), 'pop').findings).toEqual([]);
  });

  test('is still named, and left, when its repair is switched off', async () => {
    const plan = await planFor(faulty, { skippedRepairs: [code] });
    expect(plan.account.findings).toMatchObject([{ code, repair: 'SKIPPED' }]);
    expect(plan.account.changes.filter(({ cause }) => cause)).toEqual([]);
    const [left] = diagnose(await profileOf(await apply(faulty, plan)), 'pop').findings;
    expect(left.code).toBe(code);
    expect(Math.abs(left.amountDb - plan.account.findings[0].amountDb)).toBeLessThan(1);
  });
});

test('what cannot be mended safely is left to the mix', async () => {
  expect((await planFor(FAULTS.CRUSHED(mix))).account.findings).toMatchObject([{ code: 'CRUSHED', repair: 'NONE' }]);
  const oneSided = await planFor(scaled(mix, 1, 0));
  expect(oneSided.account.findings).toMatchObject([{ code: 'LOPSIDED', side: 'left', repair: 'NONE' }]);
  expect(oneSided.sideGains).toEqual([1, 1]);
});

test('a hum notch leaves the bass note beside it', async () => {
  const plan = await planFor(FAULTS.HUM(mix));
  const gainDb = async (hz) => {
    const tone = mix[0].map((_, at) => Math.sin((2 * Math.PI * hz * at) / RATE_HZ));
    return 20 * Math.log10(amplitudeAt((await apply([tone, tone], plan))[0], hz, RATE_HZ));
  };
  expect(await gainDb(60)).toBeLessThan(-22);
  expect(await gainDb(55)).toBeGreaterThan(-1);
});

test('the curve that is drawn shows the cut that a resonance gets', async () => {
  const plan = await planFor(FAULTS.RESONANCE(mix));
  const { midDb } = curvesWithNotches(plan);
  const deepestDb = Math.min(...midDb);
  const hz = BAND_FREQUENCIES_HZ[midDb.indexOf(deepestDb)];
  expect(Math.abs(Math.log2(hz / plan.account.findings[0].atHz))).toBeLessThan(1 / 6);
  expect(deepestDb).toBeLessThan(-4);
});

test('at strength 0 no sample changes, whatever is found', async () => {
  const plan = await planFor(allFaults, { strength: 0, character: 'warm' });
  expect(plan.account.findings).toHaveLength(4);
  expect(plan.account.changes).toEqual([]);
  expect(nullDb(allFaults, await apply(allFaults, plan))).toBe(-Infinity);
});

test('an instrumental nulls against the song where nobody sings', async () => {
  const sung = FAULTS.SIBILANT(allFaults);
  const plan = JSON.parse(JSON.stringify(await planFor(sung)));
  expect(plan.dynamicBands).toHaveLength(2);
  const [withVoice, without] = [await apply(sung, plan), await apply(allFaults, plan)];
  expect(nullDb(part(withVoice, 8.5, 14), part(without, 8.5, 14))).toBeLessThan(-60);
});

test('a passage that has settled is that part of the whole', async () => {
  const plan = await planFor(allFaults);
  const passage = await apply(part(allFaults, 5, 14), plan, 5);
  const whole = await apply(allFaults, plan);
  // The filters settle within a second.
  expect(nullDb(part(whole, 6, 14), part(passage, 1, 9))).toBeLessThan(-60);
});

test('warm has more body and less air than balanced, and bright the reverse', async () => {
  const [warm, balanced, bright] = await Promise.all(
    CHARACTERS.map(async (character) => {
      const { bands } = await profileOf(await apply(mix, await planFor(mix, { character })));
      const [body, air] = [120, 9000].map((hz) => bands.mid[BAND_FREQUENCIES_HZ.findIndex((at) => at > hz)]);
      return 10 * Math.log10(air / body);
    }),
  );
  expect(balanced - warm).toBeCloseTo(3, 0);
  expect(bright - balanced).toBeCloseTo(3, 0);
});

test('a song with no fault moves at most 1.2 dB RMS, and differently in each genre', async () => {
  const profile = await profileOf(equalised(mix, 'peaking', 900, 3, 0.5));
  const plans = MASTERING_GENRE_IDS.map((genre) =>
    planTone(profile, { genre }, { ...SETTINGS, skippedRepairs: REPAIR_CODES }),
  );
  for (const { curves } of plans)
    expect(Math.hypot(...curves.midDb) / Math.sqrt(curves.midDb.length)).toBeLessThan(1.2);
  expect(new Set(plans.map(({ curves }) => curves.midDb.join())).size).toBe(plans.length);
});

describe('with a reference', () => {
  test('a sound song is matched as it always was', async () => {
    const [profile, reference] = [await profileOf(mix), await profileOf(song({ seconds: 12 }))];
    const { midDb, sideDb } = planTone(profile, { reference }, SETTINGS).curves;
    const before = towardReference(profile, reference, SETTINGS).curves;
    expect([...midDb, ...sideDb]).toEqual([...before.midDb, ...before.sideDb].map((db) => expect.closeTo(db, 9)));
  });

  test('the reference decides the tone, and the rest is mended', async () => {
    const plan = await planFor(allFaults, { targetLufs: -24 }, { reference: await profileOf(mix) });
    const states = Object.fromEntries(plan.account.findings.map(({ code, repair }) => [code, repair]));
    expect(states).toEqual({ HARSH: 'MATCHED', RESONANCE: 'APPLIED', LOPSIDED: 'APPLIED', HUM: 'APPLIED' });
    const [after, wanted] = [await profileOf(await apply(allFaults, plan)), await profileOf(mix)];
    expect(diagnose(after, 'pop').findings).toEqual([]);
    expect(Math.abs(after.widthDb - wanted.widthDb)).toBeLessThan(0.5);
  });
});

test('every change of over 1.5 dB is named, where it is and which way', async () => {
  const audios = [
    mix,
    song({ seconds: 12, width: 0.05 }),
    allFaults,
    FAULTS.DULL(FAULTS.BOOMY(mix)),
    FAULTS.WIDE_BASS(FAULTS.THIN(mix)),
  ];
  const profiles = await Promise.all(audios.map((audio) => profileOf(audio)));
  const anyProfile = fc.nat(profiles.length - 1);
  const anyGoal = fc.oneof(anyProfile, fc.constantFrom(...MASTERING_GENRE_IDS));
  fc.assert(
    fc.property(
      anyProfile,
      anyGoal,
      fc.constantFrom(...CHARACTERS),
      fc.constantFrom(0.3, 0.6, 1),
      (index, aim, character, strength) => {
        const goal = typeof aim === 'number' ? { reference: profiles[aim] } : { genre: aim };
        const { curves, account } = planTone(profiles[index], goal, { ...SETTINGS, character, strength });
        const isNamed = (kind, db, hz) =>
          Math.abs(db) <= 1.5 ||
          account.changes.some(
            (change) =>
              change.kind === kind && change.amountDb * db > 0 && hz > 0.9 * change.fromHz && hz < 1.1 * change.toHz,
          );
        BAND_FREQUENCIES_HZ.forEach((hz, band) => {
          expect(isNamed('EQ', curves.midDb[band], hz), `tone at ${hz}`).toBe(true);
          expect(isNamed('WIDTH', curves.sideDb[band] - curves.midDb[band], hz), `width at ${hz}`).toBe(true);
        });
      },
    ),
    { seed: 1, numRuns: 80 },
  );
});
