export const CONTOUR_STEPS_PER_SECOND = 200;

/** A voice, step by step. Step n is centred on n / `CONTOUR_STEPS_PER_SECOND` seconds. */
export interface Contour {
  /** In semitones, numbered as MIDI notes are (69 is 440 Hz). 0 where nothing is sung. */
  pitches: Float32Array;
  /** The mean of left² + right². */
  powers: Float32Array;
}

/** Steps from `start` up to, but not including, `end`. */
export interface Span {
  start: number;
  end: number;
}

export const stepsIn = (seconds: number): number => Math.round(seconds * CONTOUR_STEPS_PER_SECOND);
export const hzToPitch = (hz: number): number => 69 + 12 * Math.log2(hz / 440);
export const pitchToHz = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** The runs of steps that pass the test. Runs less than `leastGap` steps apart count as one. */
export function spansWhere(length: number, passes: (step: number) => boolean, leastGap = 1): Span[] {
  const spans: Span[] = [];
  for (let step = 0; step < length; step++) {
    if (!passes(step)) continue;
    const last = spans.at(-1);
    if (last && step - last.end < leastGap) last.end = step + 1;
    else spans.push({ start: step, end: step + 1 });
  }
  return spans;
}

export const sungSpans = (pitches: Float32Array, leastGap = 1): Span[] =>
  spansWhere(pitches.length, (step) => pitches[step] > 0, leastGap);

/** The mean of the `reach` values on either side of each, and itself. */
export function movingMean(values: ArrayLike<number>, reach: number): Float64Array {
  const totals = new Float64Array(values.length + 1);
  for (let at = 0; at < values.length; at++) totals[at + 1] = totals[at] + values[at];
  return totals.subarray(1).map((_, at) => {
    const [from, to] = [Math.max(0, at - reach), Math.min(values.length, at + reach + 1)];
    return (totals[to] - totals[from]) / (to - from);
  });
}

/** Nearly a Gaussian average with this `sigma`, in a time that does not depend on it. */
export function blur(values: ArrayLike<number>, sigma: number): Float64Array {
  const reach = Math.round(Math.sqrt(sigma * sigma + 0.25) - 0.5);
  return movingMean(movingMean(movingMean(values, reach), reach), reach);
}
