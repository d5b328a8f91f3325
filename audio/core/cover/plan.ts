// What is known of a cover once its takes are cleaned and placed. It survives JSON, and loads no engine code.
import { type Key, parseKey } from '../music/key.js';
import { type CleaningReport, DEFAULT_TUNING_STRENGTH, type NoteEdit, type TuningSettings } from '../voice/settings.js';

export const TAKE_ROLES = ['lead', 'double', 'harmony'] as const;
export type TakeRole = (typeof TAKE_ROLES)[number];
export const MAX_TAKES = 4;

export interface Alignment {
  /**
   * `GIVEN` by the caller, found by the backing track's `BLEED` into the take, by the melody of the `ORIGINAL` song or
   * of the `LEAD` take, or else a `GUESS` from the chords and the beat.
   */
  method: 'GIVEN' | 'BLEED' | 'ORIGINAL' | 'LEAD' | 'GUESS';
  /** Where the take starts on the backing track. Under 0, the take starts first. */
  offsetSeconds: number;
}

export interface CoverPhrase {
  /** In the take. */
  startSeconds: number;
  endSeconds: number;
  /** What sets it against the backing track there. */
  gainDb: number;
}

export interface VoiceTone {
  highpassHz: number;
  mudDb: number;
  presenceDb: number;
}

export interface CoverTake extends Alignment, VoiceTone {
  role: TakeRole;
  name: string;
  /** Into the effects, and out of them. */
  inputGainDb: number;
  makeupDb: number;
  /** What makes the take as it was sung as loud as the finished one. */
  rawGainDb: number;
  phrases: CoverPhrase[];
  cleaning: CleaningReport | null;
}

export interface CoverPlan {
  backingName: string;
  backingGainDb: number;
  /** Of the cleaned takes, and of the mix that mastering listens to. */
  sampleRateHz: 44_100 | 48_000;
  semitones: number;
  /** Of the backing track, after any key change. */
  key: Key | null;
  /** The key is clear, and the singer keeps to it. */
  trustsKey: boolean;
  referenceCents: number;
  bpm: number | null;
  /** Where, and by how much, the backing track gives way while the lead sings. */
  clash: { hz: number; cutDb: number };
  targetLufs: number;
  /** The lead comes first. */
  takes: CoverTake[];
}

/** What can be changed on the result. */
export interface CoverControls {
  vocalDb: number;
  space: number;
  /** Added to every take's offset. */
  timingSeconds: number;
  tuning: number;
  isHard: boolean;
  /** `auto`, `chromatic`, or a key such as `C major`. */
  scale: string;
  /** Of the lead. */
  edits: NoteEdit[];
}

export const COVER_CONTROLS = {
  vocalDb: { min: -6, max: 6, step: 0.5 },
  space: { min: 0, max: 1, step: 0.05 },
  timingSeconds: { min: -1200, max: 1200, step: 0.005 },
  tuning: { min: 0, max: 1, step: 0.05 },
} as const;

export const DEFAULT_COVER_CONTROLS: CoverControls = {
  vocalDb: 0,
  space: 0.4,
  timingSeconds: 0,
  tuning: DEFAULT_TUNING_STRENGTH,
  isHard: false,
  scale: 'auto',
  edits: [],
};

export function tuningOfTake(plan: CoverPlan, controls: CoverControls, index: number): TuningSettings {
  const isAuto = controls.scale === 'auto';
  return {
    strength: controls.tuning,
    isHard: controls.isHard,
    key: isAuto ? (plan.trustsKey ? plan.key : null) : (parseKey(controls.scale) ?? null),
    allowsAccidentals: isAuto,
    referenceCents: plan.referenceCents,
    edits: index ? [] : controls.edits,
  };
}
