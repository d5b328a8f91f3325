import type { RepairCode } from '../diagnosis/findings.js';
import { BAND_FREQUENCIES_HZ } from '../meters/spectrum.js';
import { clamp, tenth } from '../statistics.js';
import type { ChangeKind, ToneChange } from './account.js';

/** A little under the 1.5 dB that is promised, which leaves room for rounding and for changes that overlap. */
const LEAST_NAMED_DB = 1.2;
/** A change reaches as far as its curve stays over this. */
const EDGE_DB = 0.7;
const HEARD_HZ = { from: 20, to: 20_000 };

const roundHz = (hz: number): number => Number(clamp(hz, HEARD_HZ.from, HEARD_HZ.to).toPrecision(2));

/**
 * Each hill and dip of a curve that is large enough to name, alone or within the `totalDb` that it is part of. A repair
 * is named however small it is.
 */
export function curveChanges(
  kind: ChangeKind,
  curveDb: number[],
  cause: RepairCode | null,
  totalDb = curveDb,
): ToneChange[] {
  const largestDb = Math.max(...curveDb.map(Math.abs));
  const [leastDb, edgeDb] = [LEAST_NAMED_DB, EDGE_DB].map((db) => (cause ? Math.min(db, largestDb / 2) : db));
  const sideOf = (db = 0): number => (Math.abs(db) > edgeDb ? Math.sign(db) : 0);
  return curveDb.flatMap((db, first) => {
    if (sideOf(db) === 0 || sideOf(db) === sideOf(curveDb[first - 1])) return [];
    let [last, deepest] = [first, first];
    while (sideOf(curveDb[last + 1]) === sideOf(db))
      if (Math.abs(curveDb[++last]) > Math.abs(curveDb[deepest])) deepest = last;
    const reached = [curveDb[deepest], ...totalDb.slice(first, last + 1)].map((total) => total * sideOf(db));
    if (Math.max(...reached) < leastDb) return [];
    const [fromHz, toHz, atHz] = [first, last, deepest].map((band) => roundHz(BAND_FREQUENCIES_HZ[band]));
    return { kind, fromHz, toHz, atHz, amountDb: tenth(curveDb[deepest]), cause };
  });
}

export function densityChanges(gainsDb: number[]): ToneChange[] {
  const deepestDb = gainsDb.reduce((least, gainDb) => Math.min(least, gainDb), 0);
  if (-deepestDb < LEAST_NAMED_DB) return [];
  return [{ kind: 'DENSITY', fromHz: null, toHz: null, atHz: null, amountDb: tenth(deepestDb), cause: null }];
}
