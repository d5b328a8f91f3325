import { AudioError } from '../audio-error.js';
import { dbToGain } from '../decibels.js';
import { createChainItem, EFFECT_PARAMETERS } from '../effects/parameters.js';
import { MIN_MASTERING_SECONDS } from '../mastering/masterable.js';
import type { AudioProfile, Profiled } from '../meters/profile.js';
import { type Arrangement, createArrangement, MAX_TRACK_NAME_LENGTH, trackOfAudio } from '../mixer/arrangement.js';
import { clamp, tenth } from '../statistics.js';
import { chooseGenre } from './choose-genre.js';
import { featuresOf } from './features.js';
import { type GenreChoice, MIXING_GENRES, type MixingGenreId } from './genres.js';
import { findMasking } from './masking.js';
import { balancedLevelDb, panOf, sourceOfReturn, type Stem } from './placement.js';
import { rolesFromNames } from './role-from-name.js';
import { roleFromSound } from './role-from-sound.js';
import { type Role, ROLE_IDS, ROLES } from './roles.js';
import type { MixedStem, MixStep } from './steps.js';
import { designStrip, WORKING_LUFS } from './strip.js';
import { estimateBpm } from './tempo.js';

/** More reverbs than this blur a mix, and they are the costliest effect. */
const MOST_REVERBS = 4;
const GENTLE_FIRMNESS = 0.4;
/** The loudest stem's fader, which leaves the sum room under full scale. */
const TOP_FADER_DB = -3;

export interface ProfiledStem extends Profiled {
  audioId: string;
  name: string;
  /** Left out, it is found from the name, or else the sound. */
  role?: Role | null;
}

export interface AutomixOptions {
  genre: GenreChoice;
  /** For stems that are already a mix: their levels and pans stay, and the other moves are gentler. */
  keepsBalance: boolean;
  /** With `keepsBalance`, brings the sum back to the stems' own level plus this, in place of leaving headroom. */
  restoredGainDb?: number;
}

export interface Automix {
  arrangement: Arrangement;
  genre: MixingGenreId;
  bpm: number | null;
  stems: MixedStem[];
  /** The names of the stems that were left out: silent, or under the 0.4 s that a loudness takes. */
  silentStems: string[];
}

const isSilent = ({ analysis }: AudioProfile): boolean => analysis.integratedLufs === null;

export const roleOfSound = (profile?: AudioProfile): Role =>
  profile && !isSilent(profile) ? roleFromSound(featuresOf(profile)) : 'other';

/** By what the stems are, so that the order in which they came changes nothing. */
const byRoleAndName = (a: Stem, b: Stem): number =>
  ROLE_IDS.indexOf(a.role) - ROLE_IDS.indexOf(b.role) ||
  a.name.localeCompare(b.name, 'en', { numeric: true }) ||
  a.features.centroidHz - b.features.centroidHz;

/** Stems and a genre to an ordinary arrangement, with every decision explained. */
export function automix(
  profiled: ProfiledStem[],
  { genre: choice, keepsBalance, restoredGainDb }: AutomixOptions,
): Automix {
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
  const stems = audible
    .map(({ audioId, name, role, profile }) => ({
      audioId,
      name: name.normalize(),
      role: role ?? namedRoles.get(audioId) ?? roleOfSound(profile),
      features: featuresOf(profile),
    }))
    .sort(byRoleAndName);

  const bpm = estimateBpm(audible.map(({ peaks }) => peaks));
  const levelDbIn = (stem: Stem, genreId?: MixingGenreId): number =>
    keepsBalance ? stem.features.playingLufs : balancedLevelDb(stem, stems, genreId && MIXING_GENRES[genreId]);
  const genreId =
    choice === 'auto'
      ? chooseGenre(
          stems.map((stem) => ({ ...stem, levelDb: levelDbIn(stem) })),
          bpm,
        )
      : choice;
  const levelsDb = new Map(stems.map((stem) => [stem, levelDbIn(stem, genreId)]));
  const levelDbOf = (stem: Stem): number => levelsDb.get(stem)!;
  const faderOffsetDb = TOP_FADER_DB - Math.max(...levelsDb.values());
  // A stem that came with its own return has its space already.
  const wetStems = new Set(stems.map((stem) => sourceOfReturn(stem, stems)));
  const reverbStems = stems.filter((stem) => ROLES[stem.role].space && !wetStems.has(stem)).slice(0, MOST_REVERBS);

  const mixed = stems.map((stem, index) => {
    const { audioId, name, role, features } = stem;
    const { fxChain, steps } = designStrip(stem, {
      genre: MIXING_GENRES[genreId],
      masking: findMasking(stem, stems, levelDbOf),
      hasReverb: reverbStems.includes(stem),
      firmness: keepsBalance ? GENTLE_FIRMNESS : 1,
    });
    const faderDb = levelDbOf(stem) + faderOffsetDb;
    const pan = keepsBalance ? 0 : panOf(stem, stems);
    const source = !keepsBalance && sourceOfReturn(stem, stems);
    const gainDb = tenth(WORKING_LUFS + faderDb - features.playingLufs);
    const placement: MixStep[] = [
      keepsBalance ? { type: 'balanceKept' } : { type: 'balanced', gainDb, playingLufs: tenth(features.playingLufs) },
    ];
    if (source)
      placement.push({ type: 'keptBehind', name: source.name, underDb: tenth(levelDbOf(source) - levelDbOf(stem)) });
    if (pan) placement.push({ type: 'panned', pan });
    const trackName = name.slice(0, MAX_TRACK_NAME_LENGTH).toWellFormed();
    return {
      track: trackOfAudio(audioId, {
        id: `stem-${index + 1}`,
        name: trackName,
        volume: dbToGain(faderDb),
        pan,
        fxChain,
      }),
      stem: { audioId, name, role, steps: [...placement, ...steps] },
    };
  });

  const { min, max } = EFFECT_PARAMETERS.EQ.outputGain;
  const outputGain = tenth(clamp((restoredGainDb ?? 0) - WORKING_LUFS - faderOffsetDb, min, max));
  const fxChain = restoredGainDb === undefined ? [] : [createChainItem('EQ', 'level', { outputGain })];
  return {
    arrangement: createArrangement(
      mixed.map(({ track }) => track),
      { fxChain },
    ),
    genre: genreId,
    bpm,
    stems: mixed.map(({ stem }) => stem),
    silentStems: profiled.filter(({ profile }) => isSilent(profile)).map(({ name }) => name),
  };
}
