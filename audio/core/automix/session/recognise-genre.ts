import type { MixingGenreId } from '../genres.js';
import type { Stem } from '../placement.js';
import { type Role, ROLES } from '../roles.js';

const FEWEST_STEMS = 4;
const DANCE_BPM = { min: 116, max: 140 };
const BALLAD_BPM = 84;

/**
 * Tempo and spectrum do not tell genres apart, so it goes by the line-up, and names only a broad genre that the line-up
 * makes plain. Anything else is `neutral`.
 */
export function recogniseGenre(stems: Stem[], bpm: number | null): MixingGenreId {
  if (stems.length < FEWEST_STEMS) return 'neutral';
  const count = (...roles: Role[]): number => stems.filter(({ role }) => roles.includes(role)).length;
  const named = (pattern: RegExp): number => stems.filter(({ name }) => pattern.test(name)).length;
  const hasDrums = stems.some(({ role }) => ROLES[role].group === 'drums');
  const [hasLead, guitars, synths] = [count('leadVocal') > 0, count('guitar'), count('synth')];
  const orchestral = named(
    /violin|viola|cello|oboe|clarinet|bassoon|flute|horn|timpani|바이올린|비올라|첼로|오보에|클라리넷|플루트|호른/i,
  );
  const acoustic = named(/acoustic|a\.?gtr|\bag\b|통기타|어쿠스틱/i);

  if (named(/(?<![a-z])rap(?![a-z])|랩/i) && hasDrums && !guitars) return 'hiphop';
  if (orchestral >= 3 && !hasLead && !guitars && !synths && !count('kick', 'drums')) return 'classical';
  if (hasLead && !hasDrums && !synths && acoustic) return 'folk';
  if (hasLead && count('keys') && !synths && (!hasDrums || (count('pad') && bpm && bpm <= BALLAD_BPM))) return 'ballad';
  if (hasDrums && count('bass') && guitars - acoustic >= 2 && !synths && !count('pad')) return 'rock';
  const isDanceTempo = bpm !== null && bpm >= DANCE_BPM.min && bpm <= DANCE_BPM.max;
  if (hasDrums && synths >= 2 && !guitars && !hasLead && isDanceTempo) return 'electronic';
  return 'neutral';
}
