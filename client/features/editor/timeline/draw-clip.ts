import { dbToGain } from '../../../../audio/core/decibels';
import { PEAKS_PER_SECOND } from '../../../../audio/core/meters/analysis';
import type { MidiSong } from '../../../../audio/core/midi/song';
import type { Clip } from '../../../../audio/core/mixer/arrangement';
import type { Outline } from '../state/audio-shelf';
import { clamp, tenth } from '../../../../audio/core/statistics';

const MIN_PITCH_SPAN = 12;

/** The stretch of a clip that is on the screen. */
export interface ClipSlice extends Pick<Clip, 'trimStartSeconds' | 'fadeInSeconds' | 'fadeOutSeconds' | 'gainDb'> {
  lengthSeconds: number;
  /** From the clip's start to the picture's left edge. */
  fromSeconds: number;
  pxPerSecond: number;
  widthPx: number;
  heightPx: number;
}

function fadeGain({ fadeInSeconds, fadeOutSeconds, lengthSeconds }: ClipSlice, seconds: number): number {
  const curve = (elapsed: number, span: number): number =>
    span > 0 ? Math.sin((clamp(elapsed / span, 0, 1) * Math.PI) / 2) ** 2 : 1;
  return curve(seconds, fadeInSeconds) * curve(lengthSeconds - seconds, fadeOutSeconds);
}

const point = (x: number, y: number): string => `${tenth(x)} ${tenth(y)}`;

function peaksPath(peaks: Uint8Array, slice: ClipSlice): string {
  const { widthPx, heightPx } = slice;
  const gain = dbToGain(slice.gainDb);
  const heights = Array.from({ length: widthPx + 1 }, (_, x) => {
    const seconds = slice.fromSeconds + x / slice.pxPerSecond;
    const from = (slice.trimStartSeconds + seconds) * PEAKS_PER_SECOND;
    const to = from + PEAKS_PER_SECOND / slice.pxPerSecond;
    let peak = 0;
    for (let index = Math.floor(from); index < to && index < peaks.length; index++) peak = Math.max(peak, peaks[index]);
    // The square root keeps a quiet stem readable beside a loud one.
    return Math.max(0.5, (Math.sqrt(Math.min(1, (gain * peak) / 255)) * fadeGain(slice, seconds) * heightPx) / 2.1);
  });
  const edge = (side: number): string[] => heights.map((half, x) => point(x, heightPx / 2 + side * half));
  return `M${[...edge(-1), ...edge(1).reverse()].join('L')}Z`;
}

function notesPath({ notes }: MidiSong, slice: ClipSlice): string {
  const { widthPx, heightPx } = slice;
  const lowest = notes.reduce((pitch, note) => Math.min(pitch, note.pitch), Infinity);
  const highest = notes.reduce((pitch, note) => Math.max(pitch, note.pitch), 0);
  const rowPx = heightPx / (Math.max(MIN_PITCH_SPAN, highest - lowest) + 3);
  const drawnToPx = new Map<number, number>();
  let path = '';
  for (const { startSeconds, durationSeconds, pitch } of notes) {
    const x = (startSeconds - slice.trimStartSeconds - slice.fromSeconds) * slice.pxPerSecond;
    const notePx = Math.max(2, durationSeconds * slice.pxPerSecond - 1);
    if (x > widthPx) break;
    // A note that adds less than a pixel is left out, so that the path stays short however dense the notes are.
    if (x + notePx < (drawnToPx.get(pitch) ?? -1) + 1) continue;
    drawnToPx.set(pitch, x + notePx);
    const y = heightPx / 2 - (pitch - (lowest + highest) / 2 + 0.5) * rowPx;
    const [left, right] = [Math.max(0, x), Math.min(widthPx, x + notePx)];
    path += `M${point(left, y)}L${point(right, y)}l${point(0, Math.max(2, rowPx - 1))}H${left.toFixed(1)}Z`;
  }
  return path;
}

function fadesPath(slice: ClipSlice): string {
  if (!slice.fadeInSeconds && !slice.fadeOutSeconds) return '';
  return Array.from({ length: slice.widthPx + 1 }, (_, x) => {
    const gain = fadeGain(slice, slice.fromSeconds + x / slice.pxPerSecond);
    return `${x > 0 && gain < 1 ? 'L' : 'M'}${point(x, (1 - gain) * slice.heightPx)}`;
  }).join('');
}

/** As SVG paths. A canvas for each clip would be a layer of its own, and hundreds of those slow every frame. */
export const drawClip = (outline: Outline, slice: ClipSlice): { sound: string; fades: string } => ({
  sound: 'peaks' in outline ? peaksPath(outline.peaks, slice) : notesPath(outline.song, slice),
  fades: fadesPath(slice),
});
