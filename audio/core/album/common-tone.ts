// The tone that an album's songs share, as third-octave levels, and the EQ that takes a song there.
import { powerToDb } from '../decibels.js';
import { withSideGains } from '../diagnosis/image.js';
import type { AudioProfile } from '../meters/profile.js';
import { BAND_FREQUENCIES_HZ, bandAt, BANDS_PER_OCTAVE, loudnessWeight } from '../meters/spectrum.js';
import { clamp, percentiles, smooth, sum } from '../statistics.js';
import { curvesWithNotches, type TonePlan } from '../tone/plan.js';
import { EMPTY_GAP_DB, fadeOut, type MidSideCurves, spareEmptyBands } from '../tone/reference-match.js';

/** For each band, the level of the third of an octave that it is half of; null past the end of the spectrum. */
export type Tone = (number | null)[];

/** Speakers play the side, and a phone does not. */
const SIDE_SHARE = 0.25;
/** Every song has sound here, so levels are compared by it. */
const CORE = { from: Math.round(bandAt(80)), to: Math.round(bandAt(8000)) };
/** One song with no bass must not take the bass from the others. */
const MOST_PULL_DB = 6;
const MOST_EQ_DB = 10;
const SIGMA_OCTAVES = 0.17;
const ROUNDS = 5;

const FLAT = BAND_FREQUENCIES_HZ.map(() => 0);
const UNCHANGED: MidSideCurves = { midDb: FLAT, sideDb: FLAT };

const powersOf = ({ bands }: AudioProfile, { midDb, sideDb }: MidSideCurves, sideShare: number): number[] =>
  bands.mid.map(
    (mid, band) => mid * 10 ** (midDb[band] / 10) + sideShare * bands.side[band] * 10 ** (sideDb[band] / 10),
  );

const thirdsDb = (powers: number[]): number[] =>
  powers.map((power, band) => powerToDb(power + powers[band ^ 1] + 1e-20));

const plannedPowers = (song: AudioProfile, plan?: TonePlan, sideShare = SIDE_SHARE): number[] =>
  plan
    ? powersOf(withSideGains(song, plan.sideGains), curvesWithNotches(plan), sideShare)
    : powersOf(song, UNCHANGED, sideShare);

/** The song's tone once it has been through its plan. */
export function toneOf(song: AudioProfile, plan?: TonePlan): Tone {
  const levelsDb = thirdsDb(plannedPowers(song, plan));
  const core = levelsDb.slice(CORE.from, Math.min(CORE.to, song.topBand));
  const levelDb = sum(core) / core.length;
  return levelsDb.map((level, band) => (band > song.topBand ? null : Math.round(100 * (level - levelDb)) / 100 + 0));
}

export function meanTone(tones: Tone[]): Tone {
  return FLAT.map((_, band) => {
    const levelsDb = tones.flatMap((tone) => tone[band] ?? []);
    if (!levelsDb.length) return null;
    const [middleDb] = percentiles(levelsDb, 0.5);
    const pulls = levelsDb.map((level) => clamp(level, middleDb - MOST_PULL_DB, middleDb + MOST_PULL_DB));
    return Math.round((100 * sum(pulls)) / pulls.length) / 100 + 0;
  });
}

const heardGaps = (tone: Tone, goal: Tone): number[] =>
  tone.slice(Math.round(bandAt(38)), Math.round(bandAt(17_000))).flatMap((level, at) => {
    const wanted = goal[at + Math.round(bandAt(38))];
    return level === null || wanted === null ? [] : [wanted - level];
  });

/** The RMS difference from 40 Hz to 16 kHz, with the difference in level taken out. */
export function toneDistanceDb(tone: Tone, goal: Tone): number {
  const gaps = heardGaps(tone, goal);
  const levelDb = sum(gaps) / gaps.length;
  return Math.sqrt(sum(gaps.map((gap) => (gap - levelDb) ** 2)) / gaps.length);
}

/** The plan with the EQ added that closes the rest of the way to the goal. */
export function towardTone(song: AudioProfile, plan: TonePlan, goal: Tone, strength: number): TonePlan {
  const tone = toneOf(song, plan);
  const [levelDb] = percentiles(heardGaps(tone, goal), 0.5);
  const wantedDb = tone.map((level, band) => {
    const gap = level === null || goal[band] === null ? 0 : goal[band] - level - levelDb;
    return clamp(gap, -MOST_EQ_DB, MOST_EQ_DB) * fadeOut(gap, EMPTY_GAP_DB);
  });
  const powers = plannedPowers(song, plan);
  const startDb = thirdsDb(powers);
  const { midDb, sideDb } = plan.curves;
  let curveDb = FLAT;
  // Smoothing leaves part of each gap open, so what remains is measured and closed again.
  for (let round = 0; round < ROUNDS; round++) {
    const reachedDb = thirdsDb(powers.map((power, band) => power * 10 ** (curveDb[band] / 10)));
    const openDb = wantedDb.map((wanted, band) => wanted - (reachedDb[band] - startDb[band]));
    const stepDb = smooth(openDb, SIGMA_OCTAVES * BANDS_PER_OCTAVE);
    curveDb = curveDb.map(
      (gain, band) => clamp(midDb[band] + gain + stepDb[band], -MOST_EQ_DB, MOST_EQ_DB) - midDb[band],
    );
  }
  const addedDb = spareEmptyBands(curveDb, song);
  const add = (gainsDb: number[]): number[] => gainsDb.map((gain, band) => gain + strength * addedDb[band]);
  // A widening of 0 has the loudness stage keep the tone and width that reach it.
  return { ...plan, curves: { midDb: add(midDb), sideDb: add(sideDb) }, wideningDb: plan.wideningDb ?? 0 };
}

/** About how much louder its plan makes a song. */
export function loudnessChangeLu(song: AudioProfile, plan: TonePlan): number {
  const heard = (powers: number[]): number =>
    sum(powers.map((power, band) => power * loudnessWeight(BAND_FREQUENCIES_HZ[band])));
  return powerToDb(heard(plannedPowers(song, plan, 1)) / heard(plannedPowers(song, undefined, 1)));
}
