export interface RoleHabits {
  /** Loudness while it plays, against the lead vocal's. Stems of one role that play together share it. */
  levelDb: number;
  /** Which of the genre's offsets moves it. */
  group: 'vocal' | 'drums' | 'bass' | 'rest';
  /** Nothing of it that matters lies under this. */
  highPassHz: number;
  /** It is compressed where its peaks stand further than this over its loudness. */
  crestDb: number;
  attackMs: number;
  /** How far apart two of its kind are panned; 0 keeps it centred. */
  spread: number;
  /** Its share of the genre's reverb. */
  space: number;
}

/** The order is that of the tracks, and of the claim on reverb. */
export const ROLES = {
  leadVocal: { levelDb: 0, group: 'vocal', highPassHz: 80, crestDb: 11, attackMs: 5, spread: 0, space: 1 },
  backingVocal: { levelDb: -7, group: 'vocal', highPassHz: 120, crestDb: 10, attackMs: 5, spread: 0.7, space: 1.4 },
  kick: { levelDb: -5, group: 'drums', highPassHz: 25, crestDb: 17, attackMs: 25, spread: 0, space: 0 },
  snare: { levelDb: -7, group: 'drums', highPassHz: 90, crestDb: 19, attackMs: 20, spread: 0, space: 0.8 },
  hihat: { levelDb: -13, group: 'drums', highPassHz: 250, crestDb: 24, attackMs: 10, spread: 0.35, space: 0 },
  drums: { levelDb: -3, group: 'drums', highPassHz: 25, crestDb: 17, attackMs: 25, spread: 0, space: 0 },
  percussion: { levelDb: -11, group: 'drums', highPassHz: 60, crestDb: 20, attackMs: 15, spread: 0.5, space: 0.6 },
  bass: { levelDb: -5, group: 'bass', highPassHz: 28, crestDb: 10, attackMs: 20, spread: 0, space: 0 },
  guitar: { levelDb: -6, group: 'rest', highPassHz: 70, crestDb: 14, attackMs: 15, spread: 0.75, space: 0.6 },
  keys: { levelDb: -6, group: 'rest', highPassHz: 45, crestDb: 15, attackMs: 20, spread: 0.45, space: 0.7 },
  synth: { levelDb: -6.5, group: 'rest', highPassHz: 50, crestDb: 15, attackMs: 15, spread: 0.5, space: 0.5 },
  pad: { levelDb: -10, group: 'rest', highPassHz: 55, crestDb: 16, attackMs: 30, spread: 0.6, space: 0.9 },
  /** A finished instrumental (MR), which is already mixed. */
  backing: { levelDb: 1, group: 'rest', highPassHz: 22, crestDb: Infinity, attackMs: 30, spread: 0, space: 0 },
  /** An effect return or ambience. */
  effect: { levelDb: -15, group: 'rest', highPassHz: 100, crestDb: Infinity, attackMs: 30, spread: 0, space: 0 },
  other: { levelDb: -7, group: 'rest', highPassHz: 40, crestDb: 16, attackMs: 20, spread: 0.4, space: 0.5 },
} as const satisfies Record<string, RoleHabits>;

export type Role = keyof typeof ROLES;
export const ROLE_IDS = Object.keys(ROLES) as Role[];
export const MAX_CHAIN_STEMS = 48;

/** A sine lead can sound like a voice, and would then be missing from the Inst. Beside a known lead, it is an instrument. */
export const guessAmong = <Guess extends Role | undefined>(guess: Guess, known: (Role | undefined)[]): Guess | Role =>
  guess === 'leadVocal' && known.includes('leadVocal') ? 'other' : guess;
