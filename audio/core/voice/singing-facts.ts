import { NOTE_NAMES, pitchClassOf } from '../music/key.js';
import { percentiles, sum } from '../statistics.js';
import { type Contour, CONTOUR_STEPS_PER_SECOND, hzToPitch } from './contour.js';
import { leanOf } from './corrections.js';
import { findNotes } from './notes.js';
import { sungPitches } from './phrases.js';

/** What one voice would have sung, were the recording one voice. It survives JSON. */
export interface SingingFacts {
  sungSeconds: number;
  /** The share of the recording's energy that has one clear pitch in a singer's range. */
  soloShare: number;
  /** From its low pitches to its high ones, in semitones. A machine's whine has none. */
  range: number;
  /** Its notes' seconds, for each of the twelve from C. */
  noteSeconds: number[];
}

/** Under this it is a bass, or the common undertone of a chord. */
const LOWEST_PITCH = hzToPitch(90);

export function singingFactsOf(contour: Contour): SingingFacts {
  const pitches = sungPitches(contour);
  const sung = pitches.filter(Boolean);
  const notes = findNotes(pitches);
  const lean = leanOf(notes, 0);
  const [low, high] = percentiles(sung, 0.02, 0.98);
  const energyWhere = (passes: (pitch: number) => boolean): number =>
    contour.powers.reduce((total, power, step) => total + (passes(pitches[step]) ? power : 0), 0);
  return {
    sungSeconds: sung.length / CONTOUR_STEPS_PER_SECOND,
    soloShare: energyWhere((pitch) => pitch > LOWEST_PITCH) / (energyWhere(() => true) || 1),
    range: high - low,
    noteSeconds: NOTE_NAMES.map(
      (_, note) =>
        sum(notes.filter(({ pitch }) => pitchClassOf(pitch - lean) === note).map(({ start, end }) => end - start)) /
        CONTOUR_STEPS_PER_SECOND,
    ),
  };
}
