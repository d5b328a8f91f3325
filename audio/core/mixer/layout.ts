// Turns a track's clips into the frames that it plays.
import { dbToGain } from '../decibels.js';
import type { Clip } from './arrangement.js';

/** A cut through a waveform would click. */
const CUT_FADE_SECONDS = 0.003;
/** The halves of a split are rounded to frames one by one, so they may miss each other by this much. */
const SEAM_FRAMES = 3;
const SAME_TIME_SECONDS = 1e-6;

export interface Fade {
  /** Where it is silent. It is full `frames` later if `direction` is 1, and that much earlier if it is -1. */
  zeroFrame: number;
  direction: 1 | -1;
  frames: number;
  /** For a crossfade of unrelated sounds, which an S-curve would dip. */
  keepsPower: boolean;
}

/** Timeline frame `f` plays the audio's frame `f + sourceOffset`. */
export interface Span {
  start: number;
  end: number;
  sourceOffset: number;
}

export interface Region extends Span {
  audioId: string;
  gain: number;
  fades: Fade[];
}

export type FramesOf = (audioId: string) => number;

/** Clips that play on from each other, as the halves of a split do. */
interface Run extends Span {
  first: Clip;
  last: Clip;
}

/** A region whose ends still need a short fade, unless a crossfade takes its place. */
interface Piece extends Region {
  isCutIn: boolean;
  isCutOut: boolean;
}

const originOf = ({ startSeconds, trimStartSeconds }: Clip): number => startSeconds - trimStartSeconds;

const playsOn = (run: Run, next: Run): boolean =>
  run.last.audioId === next.first.audioId &&
  Math.abs(run.end - next.start) <= SEAM_FRAMES &&
  Math.abs(originOf(run.last) - originOf(next.first)) < SAME_TIME_SECONDS &&
  !run.last.fadeOutSeconds &&
  !next.first.fadeInSeconds;

function joinRuns(clips: readonly Clip[], framesOf: FramesOf, sampleRateHz: number): Run[] {
  const toFrames = (seconds: number): number => Math.round(seconds * sampleRateHz);
  const runs: Run[] = [];
  let open: Run[] = [];
  for (const clip of clips.toSorted((a, b) => a.startSeconds - b.startSeconds)) {
    const start = toFrames(clip.startSeconds);
    const sourceEnd = framesOf(clip.audioId) - toFrames(clip.trimEndSeconds);
    const sourceOffset = toFrames(clip.trimStartSeconds) - start;
    const next = { start, end: sourceEnd - sourceOffset, sourceOffset, first: clip, last: clip };
    open = open.filter(({ end }) => end + SEAM_FRAMES >= start);
    const run = open.find((earlier) => playsOn(earlier, next));
    if (run) Object.assign(next, { sourceOffset: run.sourceOffset, end: sourceEnd - run.sourceOffset });
    if (run?.last.gainDb === clip.gainDb) {
      Object.assign(run, { end: next.end, last: clip });
      continue;
    }
    // A change of gain within one sound is a short crossfade, not a dip.
    if (run) run.end = Math.min(next.end, start + toFrames(CUT_FADE_SECONDS));
    runs.push(next);
    open.push(next);
  }
  return runs.filter(({ start, end }) => end > start).sort((a, b) => a.start - b.start || b.end - a.end);
}

const fadeIn = (zeroFrame: number, frames: number, keepsPower = false): Fade => ({
  zeroFrame,
  direction: 1,
  frames,
  keepsPower,
});
const fadeOut = (...fade: Parameters<typeof fadeIn>): Fade => ({ ...fadeIn(...fade), direction: -1 });

/** What is left of `under` once `over`, which began later, lies on it. */
function overlap(under: Piece, over: Piece, cutFrames: number): Piece[] {
  const keepsPower = under.audioId !== over.audioId || under.sourceOffset !== over.sourceOffset;
  const before = (end: number): Piece[] => {
    if (under.start >= over.start) return [];
    over.isCutIn = false;
    const frames = end - over.start;
    if (!over.fades.some((fade) => fade.zeroFrame === over.start && fade.frames >= frames))
      over.fades.push(fadeIn(over.start, frames, keepsPower));
    return [{ ...under, end, isCutOut: false, fades: [...under.fades, fadeOut(end, frames, keepsPower)] }];
  };
  if (under.end <= over.end) return before(under.end);
  const frames = Math.min(cutFrames, over.end - over.start);
  const start = Math.max(under.start, over.end - frames);
  const after = { ...under, start, isCutIn: false, fades: [...under.fades, fadeIn(start, frames, keepsPower)] };
  over.isCutOut = false;
  over.fades.push(fadeOut(over.end, frames, keepsPower));
  return [...before(over.start + frames), after];
}

/**
 * Regions by their start. The halves of a split are one region again, so splitting changes no sample. Two clips that
 * overlap crossfade for as long as they do, and a clip that lies inside another replaces that stretch of it.
 */
export function layOut(clips: readonly Clip[], framesOf: FramesOf, sampleRateHz: number): Region[] {
  const cutFrames = Math.round(CUT_FADE_SECONDS * sampleRateHz);
  const done: Piece[] = [];
  let open: Piece[] = [];
  for (const { first, last, ...span } of joinRuns(clips, framesOf, sampleRateHz)) {
    const [inFrames, outFrames] = [first.fadeInSeconds, last.fadeOutSeconds].map((seconds) =>
      Math.min(span.end - span.start, Math.round(seconds * sampleRateHz)),
    );
    const [isCutIn, isCutOut] = [
      first.trimStartSeconds > 0 && inFrames < cutFrames,
      last.trimEndSeconds > 0 && outFrames < cutFrames,
    ];
    const fades = [fadeIn(span.start, isCutIn ? 0 : inFrames), fadeOut(span.end, isCutOut ? 0 : outFrames)];
    const piece = { ...span, audioId: first.audioId, gain: dbToGain(first.gainDb), fades, isCutIn, isCutOut };
    done.push(...open.filter(({ end }) => end <= span.start));
    open = open
      .filter(({ end }) => end > span.start)
      .flatMap((under) => (under.start < span.end ? overlap(under, piece, cutFrames) : [under]));
    open.push(piece);
  }
  return [...done, ...open]
    .sort((a, b) => a.start - b.start)
    .map(({ isCutIn, isCutOut, fades, ...region }) => {
      const frames = Math.min(cutFrames, region.end - region.start);
      const cuts = [fadeIn(region.start, isCutIn ? frames : 0), fadeOut(region.end, isCutOut ? frames : 0)];
      const isHeard = ({ zeroFrame, direction, frames }: Fade): boolean =>
        frames > 0 && (direction > 0 ? zeroFrame + frames > region.start : zeroFrame - frames < region.end);
      return { ...region, fades: [...fades, ...cuts].filter(isHeard) };
    });
}
