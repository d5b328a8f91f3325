import { clamp, percentiles } from '../../../audio/core/statistics';
import { CONTOUR_STEPS_PER_SECOND, sungSpans } from '../../../audio/core/voice/contour';
import { MOST_NOTE_MOVE } from '../../../audio/core/voice/settings';

export const PX_PER_SECOND = 90;
export const PX_PER_STEP = PX_PER_SECOND / CONTOUR_STEPS_PER_SECOND;
const USUAL_HEIGHT_PX = 340;
const ROW_PX = { least: 12, most: 22 };
const STEPS_PER_POINT = 3;

export interface RollRows {
  /** MIDI notes, from the top. */
  pitches: number[];
  rowPx: number;
  heightPx: number;
  yOf(pitch: number): number;
}

/** Rows for what was sung, with room to move any note. */
export function rowsFor(pitches: Float32Array): RollRows {
  const [low, high] = percentiles(pitches.filter(Boolean), 0.01, 0.99).map(Math.round);
  const top = high + MOST_NOTE_MOVE - 1;
  const count = high - low + 2 * MOST_NOTE_MOVE - 1;
  const rowPx = clamp(Math.round(USUAL_HEIGHT_PX / count), ROW_PX.least, ROW_PX.most);
  return {
    pitches: Array.from({ length: count }, (_, row) => top - row),
    rowPx,
    heightPx: count * rowPx,
    yOf: (pitch) => (top - pitch + 0.5) * rowPx,
  };
}

export function curveOf(pitches: Float32Array, { yOf }: RollRows, shifts?: Float32Array): string {
  let path = '';
  for (const { start, end } of sungSpans(pitches))
    for (let step = start; step < end; step += STEPS_PER_POINT)
      path += `${step === start ? 'M' : 'L'}${(step * PX_PER_STEP).toFixed(1)} ${yOf(pitches[step] + (shifts?.[step] ?? 0)).toFixed(1)}`;
  return path;
}
