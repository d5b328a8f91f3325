import type { LoudnessAccount } from '../loudness/cost.js';
import type { AudioWarning, Loudness } from '../meters/analysis.js';
import type { ToneAccount } from '../tone/account.js';
import type { MasteringEngineVersion } from './engine.js';
import type { MasterRecipe } from './recipe.js';
import { MASTERING_CONTROLS } from './settings.js';

/** Levels in dB at each of `frequenciesHz`, each curve at the same loudness so that only tone differs. */
export interface MasterSpectra {
  frequenciesHz: number[];
  songDb: number[];
  /** The reference, or the genre's typical spectrum. */
  goalDb: number[];
  masterDb: number[];
  midEqDb: number[];
  sideEqDb: number[];
}

/** The matching instrumental, as delivered. */
export interface InstrumentalReport {
  after: Loudness;
  /** How much later than the song the uploaded instrumental's music began. It was moved back by this much. */
  offsetSeconds: number;
  /** How much the uploaded instrumental was turned up to match its level in the song. */
  levelMatchDb: number;
}

/** `QUIET_REFERENCE` is a reference far quieter than any released music. */
export const REFERENCE_WARNINGS = ['QUIET_REFERENCE'] as const;
export type ReferenceWarning = (typeof REFERENCE_WARNINGS)[number];

/** Quieter than the quietest loudness that can be asked for. */
export const referenceWarningsOf = ({ integratedLufs }: Pick<Loudness, 'integratedLufs'>): ReferenceWarning[] =>
  integratedLufs < MASTERING_CONTROLS.targetLufs.min ? ['QUIET_REFERENCE'] : [];

/** `NOT_QUIETER` is an instrumental that may still hold the voice: it is the song again, or the two were swapped. */
export type InstrumentalWarning = 'NOT_QUIETER';

/** A loud master levels its instrumental up too, so the two may lie well under 1 LU apart. */
const LEAST_VOICE_LU = 0.05;

export const instrumentalWarningsOf = (
  master: Pick<Loudness, 'integratedLufs'>,
  instrumental: Pick<Loudness, 'integratedLufs'>,
): InstrumentalWarning[] =>
  master.integratedLufs - instrumental.integratedLufs < LEAST_VOICE_LU ? ['NOT_QUIETER'] : [];

/**
 * What mastering did, as measured. The client turns it into sentences. Engine version 1 gives none of the optional
 * fields. PRO Mastering has `findings` and what was checked, but repairs nothing.
 */
export interface MasterReport extends Partial<ToneAccount> {
  engineVersion?: MasteringEngineVersion;
  loudness?: LoudnessAccount;
  recipe?: MasterRecipe;
  referenceWarnings?: ReferenceWarning[];
  instrumental?: InstrumentalReport;
  instrumentalWarnings?: InstrumentalWarning[];
  before: Loudness;
  /** Of the delivered file. */
  after: Loudness;
  reference: Loudness | null;
  targetLufs: number;
  ceilingDbtp: number;
  /** The target loudness would have cost too much distortion or dynamics. */
  stoppedShort: boolean;
  /** Side over mid energy; null where the signal is mono. */
  widthBeforeDb: number | null;
  widthAfterDb: number | null;
  /** The most that the density stage and the limiter turned the song down. */
  compressionDb: number;
  limitingDb: number;
  spectra: MasterSpectra;
  warnings: AudioWarning[];
}
