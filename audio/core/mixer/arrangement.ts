// What the mixer plays, as plain JSON. It loads neither the engine nor zod, so the editor's state can use it freely.
import type { ChainItem } from '../effects/parameters.js';
import { chainTailSeconds } from '../effects/tail.js';

export const MAX_TRACKS = 64;
export const MAX_ID_LENGTH = 64;
export const MAX_TRACK_NAME_LENGTH = 200;
export const MAX_VOLUME = 2;
/** The most that a start, a trim or a fade can be. */
export const MAX_TIMELINE_SECONDS = 3600;
export const MASTER_CEILING_DBTP = -1;
export const SHORTEST_LOOP_SECONDS = 0.05;

export interface Track {
  id: string;
  audioId: string;
  name: string;
  /** `#rrggbb`. */
  color: string | null;
  /** A linear gain. */
  volume: number;
  pan: number;
  mute: boolean;
  solo: boolean;
  /** Where what is left after trimming begins. */
  startSeconds: number;
  /** How much is cut from the start of the audio, and from its end. */
  trimStartSeconds: number;
  trimEndSeconds: number;
  fadeInSeconds: number;
  fadeOutSeconds: number;
  fxChain: ChainItem[];
}

/** The chain comes first, then the volume, then the limiter. */
export interface Master {
  volume: number;
  limiter: boolean;
  fxChain: ChainItem[];
}

export interface Arrangement {
  tracks: Track[];
  master: Master;
}

export const createTrack = (track: Pick<Track, 'id' | 'audioId'> & Partial<Track>): Track => ({
  name: '',
  color: null,
  volume: 1,
  pan: 0,
  mute: false,
  solo: false,
  startSeconds: 0,
  trimStartSeconds: 0,
  trimEndSeconds: 0,
  fadeInSeconds: 0,
  fadeOutSeconds: 0,
  fxChain: [],
  ...track,
});

export const createArrangement = (tracks: Track[] = [], master: Partial<Master> = {}): Arrangement => ({
  tracks,
  master: { volume: 1, limiter: true, fxChain: [], ...master },
});

/** A solo silences every track without one, and a mute always holds. */
export function audibleTracks(tracks: readonly Track[]): Track[] {
  const anySolo = tracks.some(({ solo }) => solo);
  return tracks.filter(({ mute, solo }) => !mute && (solo || !anySolo));
}

/** Constant power, with the centre untouched: a side is 3 dB up when the other is gone. The sides never mix. */
export const panGains = (pan: number): [left: number, right: number] => [
  Math.SQRT2 * Math.sin(((1 - pan) * Math.PI) / 4),
  Math.SQRT2 * Math.sin(((1 + pan) * Math.PI) / 4),
];

/** A track's place on the timeline, in frames. Timeline frame `f` plays the audio's frame `f + sourceOffset`. */
export interface Clip {
  start: number;
  end: number;
  sourceOffset: number;
  fadeInFrames: number;
  fadeOutFrames: number;
}

/** A cut through a waveform would click. */
const TRIM_FADE_SECONDS = 0.003;

export function placeClip(track: Track, sourceFrames: number, sampleRateHz: number): Clip {
  const toFrames = (seconds: number): number => Math.round(seconds * sampleRateHz);
  const start = toFrames(track.startSeconds);
  const trimStart = toFrames(track.trimStartSeconds);
  const length = Math.max(0, sourceFrames - trimStart - toFrames(track.trimEndSeconds));
  const fade = (seconds: number, trimSeconds: number): number =>
    Math.min(length, toFrames(Math.max(seconds, trimSeconds > 0 ? TRIM_FADE_SECONDS : 0)));
  return {
    start,
    end: start + length,
    sourceOffset: trimStart - start,
    fadeInFrames: fade(track.fadeInSeconds, track.trimStartSeconds),
    fadeOutFrames: fade(track.fadeOutSeconds, track.trimEndSeconds),
  };
}

/** Where the last clip ends, and where the last tail does. */
export function measureArrangement(
  { tracks, master }: Arrangement,
  sourceFramesOf: (track: Track) => number,
  sampleRateHz: number,
): { clipsEndFrame: number; tailsEndFrame: number } {
  const tailFrames = (chain: ChainItem[]): number => Math.round(chainTailSeconds(chain) * sampleRateHz);
  let clipsEndFrame = 0;
  let tailsEndFrame = 0;
  for (const track of tracks) {
    const { start, end } = placeClip(track, sourceFramesOf(track), sampleRateHz);
    if (end === start) continue;
    clipsEndFrame = Math.max(clipsEndFrame, end);
    tailsEndFrame = Math.max(tailsEndFrame, end + tailFrames(track.fxChain) + tailFrames(master.fxChain));
  }
  return { clipsEndFrame, tailsEndFrame };
}
