import { powerToDb } from '../decibels.js';
import { sum } from '../statistics.js';
import { overlapOf, type StemFeatures } from './features.js';
import type { MixingStyle } from './genres.js';
import { instrumentFromName, sideFromName } from './role-from-name.js';
import { type Role, ROLES } from './roles.js';

export interface Stem {
  audioId: string;
  name: string;
  role: Role;
  features: StemFeatures;
}

const RETURN_UNDER_DB = 9;
/** A stem wider than this is a stereo image of its own, which panning would only tilt. */
const PANNABLE_WIDTH_DB = -8;

/** The stem that an effect return names, where there is one. */
export function sourceOfReturn(stem: Stem, stems: Stem[]): Stem | undefined {
  const instrument = stem.role === 'effect' ? instrumentFromName(stem.name) : undefined;
  if (!instrument) return undefined;
  const others = stems.filter(({ role }) => role !== 'effect');
  const { group } = ROLES[instrument];
  return (
    others.find(({ role }) => role === instrument) ??
    others.find(({ role }) => group !== 'rest' && ROLES[role].group === group)
  );
}

/** Its loudness in the mix while it plays, against a lead vocal's. */
export function balancedLevelDb(stem: Stem, stems: Stem[], genre?: MixingStyle): number {
  const { levelDb, group } = ROLES[stem.role];
  const company = sum(
    stems.filter(({ role }) => role === stem.role).map(({ features }) => overlapOf(stem.features, features)),
  );
  const source = sourceOfReturn(stem, stems);
  const wantedDb = source
    ? Math.min(levelDb + RETURN_UNDER_DB / 2, balancedLevelDb(source, stems, genre) - RETURN_UNDER_DB)
    : levelDb + (genre && group !== 'rest' ? genre.offsetsDb[group] : 0);
  return wantedDb - powerToDb(company);
}

/** Narrow stems of one role go left and right in pairs, the outer pair first; an odd one out stays in the middle. */
export function panOf(stem: Stem, stems: Stem[]): number {
  const { spread } = ROLES[stem.role];
  const isPannable = ({ role, features }: Stem): boolean => role === stem.role && features.widthDb < PANNABLE_WIDTH_DB;
  if (!spread || !isPannable(stem)) return 0;
  const side = sideFromName(stem.name);
  if (side) return side * spread;
  const unplaced = stems.filter((other) => isPannable(other) && !sideFromName(other.name));
  // Two takes that never sound together are one part, not a double.
  const doubles = unplaced.filter((one) =>
    unplaced.some((other) => other !== one && overlapOf(one.features, other.features) > 0.3),
  );
  const index = doubles.indexOf(stem);
  const pairs = Math.floor(doubles.length / 2);
  if (index < 0 || index >= 2 * pairs) return 0;
  return Math.round(100 * (index % 2 ? 1 : -1) * spread * (1 - Math.floor(index / 2) / (pairs + 1))) / 100;
}
