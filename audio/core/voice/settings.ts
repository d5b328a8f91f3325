// What can be asked of the vocal tools, and what they answer. It loads no engine code.
import type { Key } from '../music/key.js';

/** Each from 0, which changes nothing, to 1. */
export interface CleaningSettings {
  noise: number;
  level: number;
  sibilance: number;
  plosives: number;
}

export const CLEANING_TOOLS = ['noise', 'level', 'sibilance', 'plosives'] as const;

export const cleaningAt = (strength: number): CleaningSettings => ({
  noise: strength,
  level: strength,
  sibilance: strength,
  plosives: strength,
});

export interface CleaningReport {
  /** Null where the pauses are silent. */
  noiseFloorDbfs: number | null;
  /** How much quieter the pauses became, before any levelling. */
  noiseCutDb: number;
  /** From the quiet phrases to the loud ones. */
  spreadBeforeDb: number;
  spreadAfterDb: number;
  /** How many were turned down. */
  sibilants: number;
  plosives: number;
}

/** The user's word on the note that sounds at `seconds` into the take. */
export interface NoteEdit {
  seconds: number;
  /** The MIDI note to sing instead. Null leaves the note as it was sung. */
  pitch: number | null;
}

export interface TuningSettings {
  /** From 0, which changes nothing, to 1, which centres each note. */
  strength: number;
  /** Flattens vibrato and slides too. */
  isHard: boolean;
  /** Null allows all twelve notes. */
  key: Key | null;
  /** For a key that was only detected: a note sung squarely outside it is taken to be meant. */
  allowsAccidentals?: boolean;
  /** How far the accompaniment lies from A = 440 Hz. */
  referenceCents?: number;
  edits?: NoteEdit[];
}

export const DEFAULT_TUNING_STRENGTH = 0.7;
/** Further than this, a moved note no longer sounds like the singer. */
export const MOST_NOTE_MOVE = 5;
export const MAX_NOTE_EDITS = 1000;

export interface TuningReport {
  notes: number;
  /** Those that moved by 10 cents or more. */
  movedNotes: number;
  /** The mean distance of the notes' centres from their targets. */
  centsBefore: number;
  centsAfter: number;
}
