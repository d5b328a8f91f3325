// What may be wrong with a cover's files, from what was measured of each alone.
import { correlation } from '../music/harmony.js';
import { isInKey, pitchClassOf } from '../music/key.js';
import type { MusicFacts } from '../music/music-facts.js';
import { sum } from '../statistics.js';
import type { SingingFacts } from '../voice/singing-facts.js';

export const DOUBT_CODES = ['NO_SINGING', 'SWAPPED', 'BACKING_HAS_VOICE', 'OTHER_KEY'] as const;
export type DoubtCode = (typeof DOUBT_CODES)[number];

export interface Doubt {
  code: DoubtCode;
  /** Which take; null where it is about the backing track alone. */
  take: number | null;
  /** For `OTHER_KEY`: the key change of the backing track that would fit the take. */
  semitones?: number;
}

export interface Examined {
  music: MusicFacts;
  singing: SingingFacts;
}

const LEAST_SUNG_SECONDS = 1;
const VOICE = { leastRange: 0.3, mostRange: 32, leastGlideShare: 0.024 };
const SOLO_SHARE = { doubtful: 0.3, clear: 0.55 };
/** A take is in another key if it has this much outside the backing track's notes, and this much less in that key. */
const OUT_OF_KEY = { share: 0.22, gain: 0.2, leastNoteSeconds: 4, leastConfidence: 0.3 };
const COST_PER_SEMITONE = 0.02;

function isVoice({ music, singing }: Examined, leastSoloShare: number): boolean {
  const { sungSeconds, soloShare, range } = singing;
  const isHuman = range < VOICE.mostRange || music.glideShare > VOICE.leastGlideShare;
  return sungSeconds >= LEAST_SUNG_SECONDS && soloShare >= leastSoloShare && range > VOICE.leastRange && isHuman;
}

/** Undefined where the take fits the backing track at `semitones`, or where there is too little to go by. */
export function fittingSemitones(
  { noteSeconds }: SingingFacts,
  backing: MusicFacts,
  semitones: number,
): number | undefined {
  const { key, shares, scaleConfidence } = backing;
  const total = sum(noteSeconds);
  if (!key || scaleConfidence < OUT_OF_KEY.leastConfidence || total < OUT_OF_KEY.leastNoteSeconds) return undefined;
  // A note that the backing track plays much belongs to it, even if its key was named a fifth off.
  const belongs = (note: number): boolean => isInKey(key, note) || shares[pitchClassOf(note)] > 1 / 12;
  const outside = (shift: number): number => sum(noteSeconds.filter((_, note) => !belongs(note - shift))) / total;
  // A melody often fits two keys a fifth apart, and singers mostly stay near the song's own.
  const likeness = (shift: number): number =>
    correlation(
      noteSeconds,
      shares.map((_, note) => shares[pitchClassOf(note - shift)]),
    );
  const fit = (shift: number): number => likeness(shift) / 10 - outside(shift) - COST_PER_SEMITONE * Math.abs(shift);
  const best = shares.map((_, index) => index - 5).reduce((a, b) => (fit(b) > fit(a) ? b : a));
  const isOff = outside(semitones) > OUT_OF_KEY.share && outside(semitones) - outside(best) > OUT_OF_KEY.gain;
  return isOff ? best : undefined;
}

/** The lead is the first take. `semitones` is the key change that the backing track is to get. */
export function findDoubts(backing: Examined, takes: Examined[], semitones: number): Doubt[] {
  if (takes.length && isVoice(backing, SOLO_SHARE.clear) && !isVoice(takes[0], SOLO_SHARE.clear))
    return [{ code: 'SWAPPED', take: 0 }];
  const doubts = takes.flatMap((examined, take): Doubt[] => {
    if (!isVoice(examined, SOLO_SHARE.doubtful)) return [{ code: 'NO_SINGING', take }];
    const fitting = take ? undefined : fittingSemitones(examined.singing, backing.music, semitones);
    return fitting === undefined ? [] : [{ code: 'OTHER_KEY', take, semitones: fitting }];
  });
  const hasVoice = backing.music.glideShare > VOICE.leastGlideShare;
  return hasVoice ? [...doubts, { code: 'BACKING_HAS_VOICE', take: null }] : doubts;
}
