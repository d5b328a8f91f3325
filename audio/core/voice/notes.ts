import { percentiles } from '../statistics.js';
import { blur, CONTOUR_STEPS_PER_SECOND, type Span, stepsIn, sungSpans } from './contour.js';

export interface Note extends Span {
  /** Its centre, as it was sung. */
  pitch: number;
}

/** What one more piece must save, in semitones² × steps. It is more than half a cycle of a wide vibrato saves. */
const PIECE_COST = 9;
const LONGEST_PIECE_STEPS = stepsIn(1.5);
const SHORTEST_NOTE_STEPS = stepsIn(0.07);
/** Neighbours this near are one note that drifts. */
const SAME_NOTE_SEMITONES = 0.55;
/** A slide moves at least this fast and this far, in nearly a straight line. */
const SLIDE = { semitonesPerSecond: 2.5, semitones: 0.5, straightness: 0.93 };

export const centreOf = (pitches: ArrayLike<number>): number => {
  const [low, high] = percentiles(pitches, 0.3, 0.7);
  return (low + high) / 2;
};

/** The flat pieces that fit a run best, at a price for each. */
function flatPieces(run: Float32Array): Span[] {
  const [sums, squares, totals] = [0, 0, 0].map(() => new Float64Array(run.length + 1));
  const starts = new Int32Array(run.length + 1);
  for (let end = 1; end <= run.length; end++) {
    const offset = run[end - 1] - run[0];
    sums[end] = sums[end - 1] + offset;
    squares[end] = squares[end - 1] + offset ** 2;
    totals[end] = Infinity;
    for (let start = end - 1; start >= Math.max(0, end - LONGEST_PIECE_STEPS); start--) {
      const misfit = squares[end] - squares[start] - (sums[end] - sums[start]) ** 2 / (end - start);
      if (totals[start] + misfit + PIECE_COST >= totals[end]) continue;
      totals[end] = totals[start] + misfit + PIECE_COST;
      starts[end] = start;
    }
  }
  const pieces: Span[] = [];
  for (let end = run.length; end > 0; end = starts[end]) pieces.push({ start: starts[end], end });
  return pieces.reverse();
}

function isSlide(piece: Float32Array): boolean {
  const middle = piece.subarray(Math.round(0.15 * piece.length), Math.round(0.85 * piece.length));
  const mean = middle.reduce((total, pitch) => total + pitch, 0) / middle.length;
  let [product, times, pitches] = [0, 0, 1e-9];
  middle.forEach((pitch, at) => {
    const time = at - (middle.length - 1) / 2;
    product += time * (pitch - mean);
    times += time ** 2;
    pitches += (pitch - mean) ** 2;
  });
  const slope = Math.abs(product / times);
  return (
    slope * CONTOUR_STEPS_PER_SECOND > SLIDE.semitonesPerSecond &&
    slope * middle.length > SLIDE.semitones &&
    product ** 2 / (times * pitches) > SLIDE.straightness
  );
}

const VIBRATO_HZ = [4, 4.5, 5, 5.5, 6, 6.5, 7, 7.5, 8];
const VIBRATO_WINDOW_STEPS = stepsIn(0.42);
const SHORTEST_VIBRATO_STEPS = stepsIn(0.3);
const VIBRATO = { leastSemitones: 0.08, leastShare: 0.7 };

function swingsRegularly(swings: Float32Array): boolean {
  const power = swings.reduce((total, swing) => total + swing ** 2, 0) / swings.length;
  return VIBRATO_HZ.some((hz) => {
    let [re, im] = [0, 0];
    swings.forEach((swing, at) => {
      re += swing * Math.cos((2 * Math.PI * hz * at) / CONTOUR_STEPS_PER_SECOND);
      im += swing * Math.sin((2 * Math.PI * hz * at) / CONTOUR_STEPS_PER_SECOND);
    });
    const depth = (2 * Math.hypot(re, im)) / swings.length;
    return depth > VIBRATO.leastSemitones && depth ** 2 / 2 > VIBRATO.leastShare * power;
  });
}

/** For each step of a note, 1 where the pitch swings regularly for two cycles or so, and otherwise 0. */
export function findVibrato(pitches: Float32Array): Uint8Array {
  const slow = blur(pitches, stepsIn(0.09));
  const swings = pitches.map((pitch, at) => pitch - slow[at]);
  const width = Math.min(VIBRATO_WINDOW_STEPS, pitches.length);
  const hop = stepsIn(0.05);
  const found = new Uint8Array(pitches.length);
  for (let start = 0; width >= SHORTEST_VIBRATO_STEPS && start + width <= swings.length; start += hop)
    if (swingsRegularly(swings.subarray(start, start + width)))
      found.fill(1, Math.max(0, start - hop), start + width + hop);
  return found;
}

/** The held notes of a contour. Slides and scoops lie between them. */
export function findNotes(pitches: Float32Array): Note[] {
  const notes: Note[] = [];
  const noteOf = (start: number, end: number): Note => ({ start, end, pitch: centreOf(pitches.subarray(start, end)) });
  for (const run of sungSpans(pitches)) {
    // Blurring takes most of a vibrato out, and leaves a step where it was.
    const calm = Float32Array.from(blur(pitches.subarray(run.start, run.end), stepsIn(0.02)));
    for (const piece of flatPieces(calm)) {
      const note = noteOf(run.start + piece.start, run.start + piece.end);
      if (note.end - note.start < SHORTEST_NOTE_STEPS || isSlide(pitches.subarray(note.start, note.end))) continue;
      const last = notes.at(-1);
      if (last?.end === note.start && Math.abs(last.pitch - note.pitch) < SAME_NOTE_SEMITONES)
        notes[notes.length - 1] = noteOf(last.start, note.end);
      else notes.push(note);
    }
  }
  return notes;
}
