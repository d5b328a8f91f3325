// How far to move the pitch at each step. It needs no audio, so the piano roll draws what the tuner will do.
import { isInKey } from '../music/key.js';
import { clamp, sum, tenth } from '../statistics.js';
import { blur, movingMean, stepsIn, sungSpans } from './contour.js';
import { centreOf, findVibrato, type Note } from './notes.js';
import { MOST_NOTE_MOVE, type TuningReport, type TuningSettings } from './settings.js';

export interface AimedNote extends Note {
  /** A whole MIDI note. */
  target: number;
  state: 'auto' | 'moved' | 'left';
}

/** What is slower than this is drift, and not vibrato. */
const DRIFT_SIGMA_STEPS = stepsIn(0.11);
/** Further from its centre than this, the voice is on its way to or from the note. */
const NOTE_REACH_SEMITONES = 1.3;
const EASING_STEPS = stepsIn(0.06);
const ACCIDENTAL_SEMITONES = 0.3;
const MOST_LEAN_SEMITONES = 0.3;
const LEAST_LEANING_NOTES = 4;

/** How far a singer is sharp or flat throughout. It decides the notes that lie halfway between two. */
export function leanOf(notes: Note[], reference: number): number {
  if (notes.length < LEAST_LEANING_NOTES) return 0;
  const total = (part: (angle: number) => number): number =>
    sum(notes.map(({ start, end, pitch }) => (end - start) * part(2 * Math.PI * (pitch - reference))));
  const [re, im] = [total(Math.cos), total(Math.sin)];
  const agreement = Math.hypot(re, im) / total(() => 1);
  const lean = Math.atan2(im, re) / (2 * Math.PI);
  return clamp(lean, -MOST_LEAN_SEMITONES, MOST_LEAN_SEMITONES) * Math.min(1, 2 * agreement);
}

function nearestAllowed(pitch: number, { key, allowsAccidentals }: TuningSettings): number {
  const nearest = Math.round(pitch);
  if (!key || isInKey(key, nearest)) return nearest;
  if (allowsAccidentals && Math.abs(pitch - nearest) < ACCIDENTAL_SEMITONES) return nearest;
  return nearest + (pitch < nearest ? -1 : 1);
}

const referenceOf = ({ referenceCents = 0 }: TuningSettings): number => referenceCents / 100;

export function aimNotes(notes: Note[], settings: TuningSettings): AimedNote[] {
  const offset = referenceOf(settings) + leanOf(notes, referenceOf(settings));
  return notes.map((note) => {
    const edit = settings.edits?.findLast(
      ({ seconds }) => stepsIn(seconds) >= note.start && stepsIn(seconds) < note.end,
    );
    const nearest = nearestAllowed(note.pitch - offset, settings);
    if (!edit) return { ...note, target: nearest, state: 'auto' };
    if (edit.pitch === null) return { ...note, target: nearest, state: 'left' };
    const sung = Math.round(note.pitch);
    return { ...note, target: clamp(edit.pitch, sung - MOST_NOTE_MOVE, sung + MOST_NOTE_MOVE), state: 'moved' };
  });
}

/** What takes a note's drift out and puts its centre on `goal`. `tightness` also irons out wobbles that are no vibrato. */
function centring(sung: Float32Array, centre: number, goal: number, tightness: number): Float64Array {
  const offsets = sung.map((pitch) => pitch - centre);
  const weights = offsets.map((offset) => Math.max(0, 1 - (offset / NOTE_REACH_SEMITONES) ** 4));
  const shares = blur(weights, DRIFT_SIGMA_STEPS);
  const drift = blur(
    offsets.map((offset, at) => offset * weights[at]),
    DRIFT_SIGMA_STEPS,
  ).map((total, at) => total / (shares[at] + 0.01));
  const steadied = centreOf(offsets.map((offset, at) => offset - drift[at]));
  const vibrato = blur(findVibrato(sung), stepsIn(0.03));
  return drift.map((semitones, at) => {
    const wobble = (offsets[at] - semitones - steadied) * weights[at] * (1 - vibrato[at]);
    return goal - centre - steadied - semitones - tightness * wobble;
  });
}

/** Between notes the correction passes from one to the next, or fades where they lie far apart. */
function easeBetween(shifts: Float32Array, notes: Note[], from: number, to: number): void {
  for (let index = 0; index <= notes.length; index++) {
    const [before, after] = [notes[index - 1], notes[index]];
    const [start, end] = [before?.end ?? from, after?.start ?? to];
    const reach = before && after && end - start < 2 * EASING_STEPS ? end - start + 1 : EASING_STEPS;
    for (let step = start; step < end; step++)
      shifts[step] =
        (before ? shifts[start - 1] * Math.max(0, 1 - (step - start + 1) / reach) : 0) +
        (after ? shifts[end] * Math.max(0, 1 - (end - step) / reach) : 0);
  }
}

/** In semitones, for each step. */
export function planCorrections(pitches: Float32Array, notes: AimedNote[], settings: TuningSettings): Float32Array {
  const { strength, isHard } = settings;
  const reference = referenceOf(settings);
  const shifts = new Float32Array(pitches.length);
  if (isHard)
    pitches.forEach((pitch, step) => {
      if (pitch) shifts[step] = strength * (nearestAllowed(pitch - reference, settings) + reference - pitch);
    });
  for (const { start, end, pitch, target, state } of notes) {
    const sung = pitches.subarray(start, end);
    const goal = target + reference;
    const full = isHard
      ? sung.map((own) => clamp(goal - own, goal - pitch - 2, goal - pitch + 2))
      : centring(sung, pitch, goal, strength ** 3);
    // A note that the user moved lands on its target at any strength.
    const rest = state === 'moved' ? (1 - strength) * (goal - pitch) : 0;
    full.forEach((semitones, at) => (shifts[start + at] = state === 'left' ? 0 : strength * semitones + rest));
  }
  if (isHard) return shifts;
  let next = 0;
  for (const { start, end } of sungSpans(pitches)) {
    const first = next;
    while (notes[next]?.start < end) next++;
    easeBetween(shifts, notes.slice(first, next), start, end);
    shifts.set(movingMean(shifts.subarray(start, end), 1), start);
  }
  return shifts;
}

export function tuningReport(
  pitches: Float32Array,
  notes: AimedNote[],
  shifts: Float32Array,
  settings: TuningSettings,
): TuningReport {
  const centres = notes.map(({ start, end }) =>
    centreOf(pitches.subarray(start, end).map((pitch, at) => pitch + shifts[start + at])),
  );
  const meanCents = (centreAt: (index: number) => number): number =>
    tenth(
      (100 * sum(notes.map(({ target }, index) => Math.abs(centreAt(index) - target - referenceOf(settings))))) /
        Math.max(1, notes.length),
    );
  return {
    notes: notes.length,
    movedNotes: notes.filter(({ pitch }, index) => Math.abs(centres[index] - pitch) >= 0.1).length,
    centsBefore: meanCents((index) => notes[index].pitch),
    centsAfter: meanCents((index) => centres[index]),
  };
}
