import { AudioError } from '../audio-error.js';
import { MIN_MASTERING_SECONDS } from '../mastering/masterable.js';
import type { AudioProfile, Profiled } from '../meters/profile.js';
import { featuresOf } from './features.js';
import type { Stem } from './placement.js';
import { rolesFromNames } from './role-from-name.js';
import { roleFromSound } from './role-from-sound.js';
import { type guessAmong, type Role, ROLE_IDS } from './roles.js';
import { estimateBpm } from './tempo.js';

export interface ProfiledStem extends Profiled {
  audioId: string;
  name: string;
  /** Left out, it is found from the name, or else the sound. */
  role?: Role | null;
}

const isSilent = ({ analysis }: AudioProfile): boolean => analysis.integratedLufs === null;

export const roleOfSound = (profile?: AudioProfile): Role =>
  profile && !isSilent(profile) ? roleFromSound(featuresOf(profile)) : 'other';

/** By what the stems are, so that the order in which they came changes nothing. */
const byRoleAndName = (a: Stem, b: Stem): number =>
  ROLE_IDS.indexOf(a.role) - ROLE_IDS.indexOf(b.role) ||
  a.name.localeCompare(b.name, 'en', { numeric: true }) ||
  a.features.centroidHz - b.features.centroidHz;

/** The audible stems with their roles, the song's tempo, and the names of the rest. */
export function readStems(
  profiled: ProfiledStem[],
  weigh: typeof guessAmong<Role> = (guess) => guess,
): { stems: Stem[]; bpm: number | null; silentStems: string[] } {
  const namedRoles = new Map(
    rolesFromNames(profiled.map(({ name }) => name)).map((role, at) => [profiled[at].audioId, role]),
  );
  const audible = profiled.filter(({ profile }) => !isSilent(profile));
  if (!audible.length) {
    if (profiled.some(({ profile }) => profile.analysis.durationSeconds >= MIN_MASTERING_SECONDS))
      throw new AudioError('AUDIO_SILENT', 'every stem is silent');
    const message = `every stem is too short: under ${MIN_MASTERING_SECONDS} second`;
    throw new AudioError('AUDIO_TOO_SHORT', message, { minSeconds: MIN_MASTERING_SECONDS });
  }
  const known = audible.map(({ audioId, role }) => role ?? namedRoles.get(audioId));
  const stems = audible
    .map(({ audioId, name, profile }, at) => ({
      audioId,
      name: name.normalize(),
      role: known[at] ?? weigh(roleOfSound(profile), known),
      features: featuresOf(profile),
    }))
    .sort(byRoleAndName);

  const bpm = estimateBpm(audible.map(({ peaks }) => peaks));
  return { stems, bpm, silentStems: profiled.filter(({ profile }) => isSilent(profile)).map(({ name }) => name) };
}
