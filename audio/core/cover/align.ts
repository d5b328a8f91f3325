import { type Heard, matchMusic } from '../music/match-music.js';
import { matchWaves } from '../music/match-waves.js';
import { secondsOf } from '../tape/tape.js';
import type { Alignment } from './plan.js';

/** Under these, unrelated recordings match as well. */
const SURE = { waves: 5.5, music: 10 };
const SAME_LENGTH_SECONDS = 0.1;

export interface Guide extends Heard {
  /** `GUESS` where its own place is not sure. */
  method: 'ORIGINAL' | 'LEAD' | 'GUESS';
  /** Where it starts on the backing track, and how much higher the backing track is. */
  offsetSeconds: number;
  semitones: number;
}

export function findIn(part: Heard, whole: Heard, semitones = 0): { offsetSeconds: number; isSure: boolean } {
  const waves = semitones ? undefined : matchWaves(part.tape, whole.tape);
  if (waves && waves.strength >= SURE.waves) return { offsetSeconds: waves.offsetSeconds, isSure: true };
  const music = matchMusic(part, whole, semitones);
  return { offsetSeconds: music.offsetSeconds, isSure: music.strength >= SURE.music };
}

/** Where a take starts on its backing track. A guide is something with the same melody, whose place is known. */
export function alignTake(take: Heard, backing: Heard, guides: Guide[]): Alignment {
  const placed = (method: Alignment['method'], seconds: number): Alignment => ({
    method,
    offsetSeconds: Math.round(1000 * seconds) / 1000 + 0,
  });
  const leak = findIn(take, backing);
  if (leak.isSure) return placed('BLEED', leak.offsetSeconds);
  let guessSeconds: number | undefined;
  for (const guide of guides) {
    const { offsetSeconds, isSure } = findIn(take, guide, guide.semitones);
    guessSeconds = offsetSeconds + guide.offsetSeconds;
    if (isSure) return placed(guide.method, guessSeconds);
  }
  // Files of one length were most likely exported from one session.
  if (Math.abs(secondsOf(take.tape) - secondsOf(backing.tape)) < SAME_LENGTH_SECONDS) return placed('GUESS', 0);
  return placed('GUESS', guessSeconds ?? leak.offsetSeconds);
}
