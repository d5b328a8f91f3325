import { median, sum, tenth } from '../../statistics.js';
import type { Stem } from '../placement.js';
import { type Levels } from './timeline.js';

/** Why a set of stems was taken for a mix, or for raw tracks. */
export type BalanceReason = 'FITS_ROLES' | 'FAR_FROM_ROLES' | 'EQUAL_LEVELS';

export interface BalanceVerdict {
  assumed: 'keep' | 'rebuild';
  /** Null where the user chose. */
  reason: BalanceReason | null;
  /** How far the stems' levels lie, on average, from those usual for their roles. */
  spreadDb: number;
}

/** People's mixes lie about 3 dB from the usual levels. A set of mono files is seldom a mix, and must fit better. */
const MOST_SPREAD_DB = { stereo: 4.6, mono: 3 };
/** Normalised files agree this well. */
const EQUAL_DB = 0.75;
/** Tracks recorded by the meter have peaks this much closer together than their roles would explain. */
const BY_METER_SHARE = 0.6;
const FEWEST_TO_COMPARE = { normalised: 3, byMeter: 6 };

/** The mean distance from the middle, which itself uses up one of the values. */
function spreadOf(values: number[]): number {
  const middle = median(values);
  return sum(values.map((value) => Math.abs(value - middle))) / Math.max(1, values.length - 1);
}

/** Whether these stems already carry somebody's balance. */
export function judgeBalance(stems: Stem[], usual: Levels): BalanceVerdict & { reason: BalanceReason } {
  const spreadDb = tenth(spreadOf(stems.map((stem) => stem.features.playingLufs - usual.get(stem)!)));
  const peaksDb = spreadOf(stems.map(({ features }) => features.playingLufs + features.crestDb));
  const loudnessDb = spreadOf(stems.map(({ features }) => features.playingLufs));
  const isNormalised = stems.length >= FEWEST_TO_COMPARE.normalised && Math.min(peaksDb, loudnessDb) < EQUAL_DB;
  const isByMeter = stems.length >= FEWEST_TO_COMPARE.byMeter && peaksDb < BY_METER_SHARE * spreadDb;
  if (isNormalised || isByMeter) return { assumed: 'rebuild', reason: 'EQUAL_LEVELS', spreadDb };
  const isMostlyMono = stems.filter(({ features }) => features.widthDb === -Infinity).length > 0.6 * stems.length;
  return spreadDb <= MOST_SPREAD_DB[isMostlyMono ? 'mono' : 'stereo']
    ? { assumed: 'keep', reason: 'FITS_ROLES', spreadDb }
    : { assumed: 'rebuild', reason: 'FAR_FROM_ROLES', spreadDb };
}

/** How far a person's mix usually lies from the usual levels. */
const TASTE_SPREAD_DB = 3;

/**
 * For levels that are too far off to keep, but may still hold something of what was meant. The nearer the whole set is
 * to a mix, the more of each stem's departure is taken for taste and not for accident.
 */
export function leaningLevels(stems: Stem[], usual: Levels, spreadDb: number): Levels {
  const departureDbOf = (stem: Stem): number => stem.features.playingLufs - usual.get(stem)!;
  const middleDb = median(stems.map(departureDbOf));
  const share = Math.min(0.5, (TASTE_SPREAD_DB / spreadDb) ** 2);
  const leanDbOf = (stem: Stem): number =>
    TASTE_SPREAD_DB * Math.tanh((share * (departureDbOf(stem) - middleDb)) / TASTE_SPREAD_DB);
  return new Map(stems.map((stem) => [stem, usual.get(stem)! + leanDbOf(stem)]));
}
