import type { FormatId } from '../formats.js';
import type { MasteringGenreId } from '../mastering/genres.js';

export const MAX_ALBUM_SONGS = 30;

export const SONG_CONTROLS = {
  offsetLu: { min: -12, max: 6, step: 0.5 },
  fadeSeconds: { min: 0, max: 30, step: 0.1 },
  gapSeconds: { min: 0, max: 10, step: 0.5 },
} as const;

/** Which part of its file a song is, and how it begins and ends. */
export interface SongCut {
  startSeconds: number;
  /** Null is the file's end. */
  endSeconds: number | null;
  fadeInSeconds: number;
  fadeOutSeconds: number;
  /** Silence that is added at its end. */
  gapSeconds: number;
}

export const UNCUT: SongCut = { startSeconds: 0, endSeconds: null, fadeInSeconds: 0, fadeOutSeconds: 0, gapSeconds: 0 };

/** A `source` names a file: by its id on the server, and by its path on the command line. */
export interface SongSound extends SongCut {
  source: string;
  instrumental: string | null;
  /** Null is decided from the sound, here and in the next. */
  offsetLu: number | null;
  runsIntoNext: boolean | null;
}

/** All that decides how an album sounds. With neither `toneSource` nor `reference`, the tone is the set's own. */
export interface AlbumSound {
  songs: SongSound[];
  /** Null with a reference. */
  genre: MasteringGenreId | null;
  /** The song that the others are to sound like. */
  toneSource: string | null;
  reference: string | null;
  strength: number;
  targetLufs: number;
  ceilingDbtp: number;
  formatId: FormatId;
}

/** Without its gap. */
export const cutSecondsOf = ({ startSeconds, endSeconds }: SongCut, fileSeconds: number): number =>
  Math.min(endSeconds ?? Infinity, fileSeconds) - startSeconds;

/** A gap or a fade parts two songs, whatever else was chosen. */
export const canJoin = (before: SongCut, after: SongCut): boolean =>
  !before.gapSeconds && !before.fadeOutSeconds && !after.fadeInSeconds;

/** Half a cosine, for a share of the fade from 0 to 1. */
export const fadeGain = (share: number): number => (share >= 1 ? 1 : 0.5 - 0.5 * Math.cos(Math.PI * share));
