import { dbToGain } from '../../../../audio/core/decibels';
import { PEAKS_PER_SECOND } from '../../../../audio/core/meters/analysis';
import type { MidiSong } from '../../../../audio/core/midi/song';
import type { Clip } from '../../../../audio/core/mixer/arrangement';
import type { Outline } from '../state/audio-shelf';
import { clamp } from '../../../../audio/core/statistics';

const MIN_PITCH_SPAN = 12;

/** The stretch of a clip that a canvas shows. */
export interface ClipSlice extends Pick<Clip, 'trimStartSeconds' | 'fadeInSeconds' | 'fadeOutSeconds' | 'gainDb'> {
  lengthSeconds: number;
  /** From the clip's start to the canvas's left edge. */
  fromSeconds: number;
  pxPerSecond: number;
}

function fadeGain({ fadeInSeconds, fadeOutSeconds, lengthSeconds }: ClipSlice, seconds: number): number {
  const curve = (elapsed: number, span: number): number =>
    span > 0 ? Math.sin((clamp(elapsed / span, 0, 1) * Math.PI) / 2) ** 2 : 1;
  return curve(seconds, fadeInSeconds) * curve(lengthSeconds - seconds, fadeOutSeconds);
}

function drawPeaks(pen: CanvasRenderingContext2D, peaks: Uint8Array, slice: ClipSlice): void {
  const { width, height } = pen.canvas;
  const gain = dbToGain(slice.gainDb);
  const heights = Array.from({ length: width + 1 }, (_, x) => {
    const seconds = slice.fromSeconds + x / slice.pxPerSecond;
    const from = (slice.trimStartSeconds + seconds) * PEAKS_PER_SECOND;
    const to = from + PEAKS_PER_SECOND / slice.pxPerSecond;
    let peak = 0;
    for (let index = Math.floor(from); index < to && index < peaks.length; index++) peak = Math.max(peak, peaks[index]);
    // The square root keeps a quiet stem readable beside a loud one.
    return Math.max(0.5, (Math.sqrt(Math.min(1, (gain * peak) / 255)) * fadeGain(slice, seconds) * height) / 2.1);
  });
  heights.forEach((half, x) => pen.lineTo(x, height / 2 - half));
  for (let x = width; x >= 0; x--) pen.lineTo(x, height / 2 + heights[x]);
  pen.fill();
}

function drawNotes(pen: CanvasRenderingContext2D, { notes }: MidiSong, slice: ClipSlice): void {
  const { width, height } = pen.canvas;
  const lowest = notes.reduce((pitch, note) => Math.min(pitch, note.pitch), Infinity);
  const highest = notes.reduce((pitch, note) => Math.max(pitch, note.pitch), 0);
  const rowPx = height / (Math.max(MIN_PITCH_SPAN, highest - lowest) + 3);
  for (const { startSeconds, durationSeconds, pitch, velocity } of notes) {
    const x = (startSeconds - slice.trimStartSeconds - slice.fromSeconds) * slice.pxPerSecond;
    const notePx = Math.max(2, durationSeconds * slice.pxPerSecond - 1);
    if (x > width) break;
    if (x + notePx < 0) continue;
    pen.globalAlpha = 0.5 + velocity / 254;
    pen.fillRect(x, height / 2 - (pitch - (lowest + highest) / 2 + 0.5) * rowPx, notePx, Math.max(2, rowPx - 1));
  }
  pen.globalAlpha = 1;
}

function drawFades(pen: CanvasRenderingContext2D, slice: ClipSlice): void {
  const { width, height } = pen.canvas;
  pen.beginPath();
  for (let x = 0; x <= width; x++) {
    const gain = fadeGain(slice, slice.fromSeconds + x / slice.pxPerSecond);
    if (gain < 1) pen.lineTo(x, (1 - gain) * height);
    else pen.moveTo(x, 0);
  }
  pen.stroke();
}

/** `pxPerSecond` is in the canvas's own pixels. */
export function drawClip(pen: CanvasRenderingContext2D, outline: Outline, slice: ClipSlice): void {
  pen.beginPath();
  if ('peaks' in outline) drawPeaks(pen, outline.peaks, slice);
  else drawNotes(pen, outline.song, slice);
  if (slice.fadeInSeconds || slice.fadeOutSeconds) drawFades(pen, slice);
}
