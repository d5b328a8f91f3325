// Which stems belong together.
import { mean } from '../../statistics.js';
import { overlapOf, type StemFeatures } from '../features.js';
import type { Stem } from '../placement.js';
import { instrumentFromName } from '../role-from-name.js';
import { ROLES } from '../roles.js';

/** An effect return goes where the instrument that it names does. */
export function groupOf({ role, name }: Pick<Stem, 'role' | 'name'>): 'vocals' | 'drums' | 'music' {
  const { group } = ROLES[(role === 'effect' && instrumentFromName(name)) || role];
  return group === 'vocal' ? 'vocals' : group === 'drums' ? 'drums' : 'music';
}

const SIDE_OR_TAKE = /^(\d+|[a-dlr]|left|right|dbl|double|hi|high|mid|lo|low|좌|우|왼쪽|오른쪽|더블)$/;

const baseNameOf = (name: string): string =>
  name
    .toLowerCase()
    .split(/[\s_.()-]+|(?<=\D)(?=\d)/)
    .filter((word) => !SIDE_OR_TAKE.test(word))
    .join(' ')
    .trim();

/** A pair or a stack: stems of one role that sound together, and whose names differ only in a side or a number. */
export function partsOf(stems: Stem[]): Stem[][] {
  const parts: Stem[][] = [];
  for (const stem of stems) {
    const isAlike = (other: Stem): boolean =>
      other.role === stem.role &&
      baseNameOf(other.name) === baseNameOf(stem.name) &&
      overlapOf(stem.features, other.features) > 0.3;
    const part = parts.find((members) => members.some(isAlike));
    if (part) part.push(stem);
    else parts.push([stem]);
  }
  return parts;
}

/** What a part's stems have in common, so that all of them get the same treatment. */
export function sharedFeatures(part: Stem[]): Pick<StemFeatures, 'bandShares' | 'crestDb' | 'widthDb'> {
  const all = part.map(({ features }) => features);
  return {
    bandShares: all[0].bandShares.map((_, band) => mean(all.map(({ bandShares }) => bandShares[band]))),
    crestDb: mean(all.map(({ crestDb }) => crestDb)),
    widthDb: Math.max(...all.map(({ widthDb }) => widthDb)),
  };
}
