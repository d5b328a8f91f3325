// The mixing decisions of a cover, from measurements alone.
import { powerToDb } from '../decibels.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../meters/loudness-history.js';
import { type AudioProfile, loudnessOf } from '../meters/profile.js';
import { BAND_FREQUENCIES_HZ } from '../meters/spectrum.js';
import { CLIP_GAIN_RANGE_DB } from '../mixer/arrangement.js';
import { clamp, percentiles, sum, tenth } from '../statistics.js';
import { CONTOUR_STEPS_PER_SECOND, pitchToHz, type Span } from '../voice/contour.js';
import type { CoverPhrase, CoverPlan, CoverTake, TakeRole, VoiceTone } from './plan.js';

/** Everything is first brought to this, which leaves the sum room under full scale. */
export const WORKING_LUFS = -21;
/** Against the backing track. With its reverb, the lead then lies about 2.5 LU under the whole mix. */
const OVER_BACKING_DB: Record<TakeRole, number> = { lead: 0.8, double: -8, harmony: -6 };
/** The voice follows the backing track this far down and up, so that it stays where the band drops out. */
const FOLLOWS_DB = { down: 6, up: 4 };
const MOST_PHRASE_GAIN_DB = 9;
const MASTER_LUFS = { quietest: -14, loudest: -9 };
/** Shares of a well-recorded voice's energy. */
const USUAL_DB = { mud: -4, presence: -15 };
const CLASH_HZ = [1000, 1400, 2000, 2800, 4000];

const clipGain = (gainDb: number): number => tenth(clamp(gainDb, CLIP_GAIN_RANGE_DB.min, CLIP_GAIN_RANGE_DB.max));
export const workingGainDb = (profile: AudioProfile): number =>
  clipGain(WORKING_LUFS - loudnessOf(profile).integratedLufs);

/** As loud as the backing track was, within what suits a cover. */
export const targetLufsOf = (backingLufs: number): number =>
  Math.round(clamp(backingLufs, MASTER_LUFS.quietest, MASTER_LUFS.loudest));

const powerBetween = ({ bands }: AudioProfile, fromHz: number, toHz: number): number =>
  sum(bands.mid.filter((_, band) => BAND_FREQUENCIES_HZ[band] >= fromHz && BAND_FREQUENCIES_HZ[band] < toHz)) + 1e-20;

export function voiceToneOf(voice: AudioProfile, pitches: Float32Array): VoiceTone {
  const shareDb = (fromHz: number, toHz: number): number =>
    powerToDb(powerBetween(voice, fromHz, toHz) / powerBetween(voice, 0, Infinity));
  return {
    highpassHz: Math.round(clamp(0.65 * pitchToHz(percentiles(pitches.filter(Boolean), 0.03)[0]), 60, 140)),
    mudDb: tenth(-clamp(shareDb(180, 450) - USUAL_DB.mud, 0, 3)) + 0,
    presenceDb: tenth(clamp((USUAL_DB.presence - shareDb(2500, 8000)) / 2, 0, 4)),
  };
}

function meanPower({ stepPowers }: AudioProfile, fromSeconds: number, toSeconds: number): number {
  const from = Math.floor(fromSeconds * LOUDNESS_STEPS_PER_SECOND);
  const to = Math.ceil(toSeconds * LOUDNESS_STEPS_PER_SECOND);
  return sum(stepPowers.slice(Math.max(0, from), Math.max(0, to))) / (to - from) + 1e-12;
}

export interface MeasuredTake {
  role: TakeRole;
  offsetSeconds: number;
  phrases: Span[];
  raw: AudioProfile;
  /** After its input gain and its effects. */
  treated: AudioProfile;
}

/** Sets each phrase against what the backing track plays under it. */
export function balanceTake(
  take: MeasuredTake,
  backing: AudioProfile,
): Pick<CoverTake, 'makeupDb' | 'rawGainDb' | 'phrases'> {
  const backingGain = 10 ** (workingGainDb(backing) / 10);
  const heard = take.phrases.map(({ start, end }) => {
    const [from, to] = [start, end].map((step) => step / CONTOUR_STEPS_PER_SECOND);
    const under = backingGain * meanPower(backing, from + take.offsetSeconds, to + take.offsetSeconds);
    return { from, to, under, own: meanPower(take.treated, from, to), raw: meanPower(take.raw, from, to) };
  });
  type Heard = (typeof heard)[number];
  const meanDb = (powerOf: (phrase: Heard) => number): number =>
    powerToDb(
      (sum(heard.map((phrase) => powerOf(phrase) * (phrase.to - phrase.from))) + 1e-12) /
        (sum(heard.map(({ from, to }) => to - from)) || 1),
    );
  const usualDb = Math.max(
    meanDb(({ under }) => under),
    WORKING_LUFS - FOLLOWS_DB.down,
  );
  const wantedDb = ({ under }: Heard): number =>
    clamp(powerToDb(under), usualDb - FOLLOWS_DB.down, usualDb + FOLLOWS_DB.up) + OVER_BACKING_DB[take.role];
  const finishedDb = meanDb((phrase) => 10 ** (wantedDb(phrase) / 10));
  const makeupDb = tenth(clamp(finishedDb - meanDb(({ own }) => own), -24, 24));
  const phrases = heard.map((phrase): CoverPhrase => ({
    startSeconds: phrase.from,
    endSeconds: phrase.to,
    gainDb: tenth(
      clamp(wantedDb(phrase) - powerToDb(phrase.own) - makeupDb, -MOST_PHRASE_GAIN_DB, MOST_PHRASE_GAIN_DB),
    ),
  }));
  return { makeupDb, phrases, rawGainDb: clipGain(finishedDb - meanDb(({ raw }) => raw)) };
}

/** The octave that words are understood by in which both are strongest. The more the backing covers, the more it yields. */
export function findClash(voice: AudioProfile, backing: AudioProfile): CoverPlan['clash'] {
  const levelDb = (profile: AudioProfile, hz: number): number =>
    powerToDb(powerBetween(profile, hz / Math.SQRT2, hz * Math.SQRT2) / powerBetween(profile, 100, Infinity));
  // Music falls by about 3 dB an octave, which would always favour the lowest.
  const sharedDb = (hz: number): number => Math.min(levelDb(voice, hz), levelDb(backing, hz)) + 3 * Math.log2(hz);
  const hz = CLASH_HZ.reduce((best, next) => (sharedDb(next) > sharedDb(best) ? next : best));
  return { hz, cutDb: tenth(clamp(2 + (levelDb(backing, hz) - levelDb(voice, hz)) / 5, 0, 2.5)) };
}
