// The names of a check-up. It imports none of the engine, so the API and the client can use it alone.
import { tenth } from '../statistics.js';

/** Faults that mastering can mend. Each repair is switched off by its code. */
export const REPAIR_CODES = [
  /** Too much from 80 to 250 Hz. */
  'BOOMY',
  /** Too much from 250 to 600 Hz. */
  'MUDDY',
  /** Too much from 600 Hz to 2 kHz. */
  'NASAL',
  /** Too much from 2 to 5 kHz. */
  'HARSH',
  /** Too little over 4 kHz. */
  'DULL',
  /** Too much over 5 kHz, all the time. */
  'BRITTLE',
  /** Too little under 200 Hz. */
  'THIN',
  /** A narrow peak that stays put whatever is played. */
  'RESONANCE',
  /** Bursts of "s" that stand out of the mix. */
  'SIBILANT',
  /** One side is louder than the other. */
  'LOPSIDED',
  /** The sides cancel in mono. */
  'OUT_OF_PHASE',
  /** The bass differs between the sides. */
  'WIDE_BASS',
  /** Mains hum: 50 or 60 Hz and its harmonics. */
  'HUM',
] as const;
export type RepairCode = (typeof REPAIR_CODES)[number];

/** `CRUSHED` is a mix that is already limited or clipped hard, which nothing undoes. */
export const FINDING_CODES = [...REPAIR_CODES, 'CRUSHED'] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

export interface Finding {
  code: FindingCode;
  /** Where in the spectrum: its range, and its centre. Null where it is everywhere. */
  fromHz: number | null;
  toHz: number | null;
  atHz: number | null;
  /**
   * How much, as a positive number: the excess or lack for tone, `RESONANCE` and `SIBILANT`; the difference between the
   * sides for `LOPSIDED`; what mono loses for `OUT_OF_PHASE` and `WIDE_BASS`; how far the hum lies under the music for
   * `HUM`; and how far the peaks stand over the loudest passage for `CRUSHED`, where less is worse.
   */
  amountDb: number;
  /** The louder one, for `LOPSIDED`. */
  side: 'left' | 'right' | null;
  /** A moment to listen to, for a fault that comes and goes. */
  atSeconds: number | null;
}

/** Why a check could not be made: no stereo image, too little audio, or nothing in that part of the spectrum. */
export const UNCHECKED_REASONS = ['MONO', 'TOO_SHORT', 'NO_CONTENT'] as const;
export type UncheckedReason = (typeof UNCHECKED_REASONS)[number];

/** Every code is in `checked` or in `unchecked`. All is well only with what is in `checked` and not in `findings`. */
export interface Diagnosis {
  findings: Finding[];
  checked: FindingCode[];
  unchecked: { code: FindingCode; reason: UncheckedReason }[];
}

export const finding = (code: FindingCode, amountDb: number, where: Partial<Finding> = {}): Finding => ({
  code,
  fromHz: null,
  toHz: null,
  atHz: null,
  amountDb: tenth(amountDb),
  side: null,
  atSeconds: null,
  ...where,
});
