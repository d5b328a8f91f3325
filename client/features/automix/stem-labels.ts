import { REST_STEMS, type StemCount } from '../../../audio/core/separation/stems';
import { texts } from './texts';

/** A separated stem is named by its id, and a user's by its file. */
export function stemLabel(name: string): string {
  const key = `stem.${name}`;
  return texts.has(key) ? texts.t(key) : name;
}

/** In the sets of 4 and 5, the stem whose id is `guitar` holds everything else. */
export const separatedLabel = (stem: string, count: number): string =>
  stemLabel(stem === 'guitar' && REST_STEMS[count as StemCount] === stem ? 'rest' : stem);
