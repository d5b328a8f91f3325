import { type Heard, matchMusic } from '../music/match-music.js';
import { type Match, matchWaves } from '../music/match-waves.js';
import { secondsOf } from '../tape/tape.js';
import type { Alignment } from './plan.js';

/** Under these, unrelated recordings match as well. */
const SURE = { waves: 5.5, music: 10 };
const SAME_LENGTH_SECONDS = 0.1;
/** Two ways of matching agree on a place within this. */
const SAME_PLACE_SECONDS = 0.2;
/** A part that covers this much of the whole is the same song from end to end. */
const END_TO_END_SHARE = 0.9;

export interface Guide extends Heard {
  /** `GUESS` where its own place is not sure. */
  method: 'ORIGINAL' | 'LEAD' | 'GUESS';
  /** Where it starts on the backing track, and how much higher the backing track is. */
  offsetSeconds: number;
  semitones: number;
}

export interface Found {
  offsetSeconds: number;
  isSure: boolean;
  /** The offsets that match clearly, the best first. There are several where the music repeats. */
  clearSeconds: number[];
}

function judge(match: Match, sureStrength: number, part: Heard, whole: Heard): Found {
  const { offsetSeconds, rivalsSeconds, strength } = match;
  if (strength < sureStrength) return { offsetSeconds, isSure: false, clearSeconds: [] };
  const wholeSeconds = secondsOf(whole.tape);
  const overlapAt = (offset: number): number =>
    Math.min(wholeSeconds, offset + secondsOf(part.tape)) - Math.max(0, offset);
  // Two whole songs also match a loop apart, but one of them then runs off the other's end.
  const isEndToEnd = overlapAt(offsetSeconds) >= END_TO_END_SHARE * wholeSeconds;
  const rivals = rivalsSeconds.filter(
    (rival) => !isEndToEnd || overlapAt(rival) > overlapAt(offsetSeconds) - SAME_PLACE_SECONDS,
  );
  return { offsetSeconds, isSure: !rivals.length, clearSeconds: [offsetSeconds, ...rivals] };
}

const clearNear = ({ clearSeconds }: Found, seconds: number): number | undefined =>
  clearSeconds.find((clear) => Math.abs(clear - seconds) < SAME_PLACE_SECONDS);

export function findIn(part: Heard, whole: Heard, semitones = 0): Found {
  const waves = semitones ? undefined : judge(matchWaves(part.tape, whole.tape), SURE.waves, part, whole);
  if (waves?.isSure) return waves;
  const music = judge(matchMusic(part, whole, semitones), SURE.music, part, whole);
  if (!waves?.clearSeconds.length) return music;
  if (!music.isSure) return waves;
  return { ...music, offsetSeconds: clearNear(waves, music.offsetSeconds) ?? music.offsetSeconds };
}

/** Where a take starts on its backing track. A guide is something with the same melody, whose place is known. */
export function alignTake(take: Heard, backing: Heard, guides: Guide[]): Alignment {
  const placed = (method: Alignment['method'], seconds: number): Alignment => ({
    method,
    offsetSeconds: Math.round(1000 * seconds) / 1000 + 0,
  });
  const leak = findIn(take, backing);
  if (leak.isSure) return placed('BLEED', leak.offsetSeconds);
  const guesses: number[] = [];
  for (const guide of guides) {
    const { offsetSeconds, isSure } = findIn(take, guide, guide.semitones);
    const seconds = offsetSeconds + guide.offsetSeconds;
    // A leak of a loop gives the exact moment, and the melody says in which repeat.
    if (isSure) return placed(guide.method, clearNear(leak, seconds) ?? seconds);
    guesses.unshift(seconds);
  }
  // Files of one length were most likely exported from one session.
  if (Math.abs(secondsOf(take.tape) - secondsOf(backing.tape)) < SAME_LENGTH_SECONDS) guesses.unshift(0);
  const agreed = guesses.map((seconds) => clearNear(leak, seconds)).find((seconds) => seconds !== undefined);
  return placed('GUESS', agreed ?? leak.clearSeconds[0] ?? guesses[0] ?? leak.offsetSeconds);
}
