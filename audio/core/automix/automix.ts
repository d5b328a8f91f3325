import { dbToGain } from '../decibels.js';
import { createChainItem, EFFECT_PARAMETERS } from '../effects/parameters.js';
import { type Arrangement, createArrangement, MAX_TRACK_NAME_LENGTH, trackOfAudio } from '../mixer/arrangement.js';
import { clamp, tenth } from '../statistics.js';
import { chooseGenre } from './choose-genre.js';
import { type GenreChoice, type MixingGenreId, styleOf } from './genres.js';
import { findMasking } from './masking.js';
import { balancedLevelDb, panOf, sourceOfReturn, type Stem } from './placement.js';
import { ROLES } from './roles.js';
import { type ProfiledStem, readStems } from './stems.js';
import type { MixedStem, MixStep } from './steps.js';
import { designStrip, WORKING_LUFS } from './strip.js';

/** More reverbs than this blur a mix, and they are the costliest effect. */
const MOST_REVERBS = 4;
const GENTLE_FIRMNESS = 0.4;
/** The loudest stem's fader, which leaves the sum room under full scale. */
const TOP_FADER_DB = -3;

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

/**
 * A mix of tracks alone, with no buses. AI Mixing uses it for a separated song's four stems. It is also version 1 of the
 * Mixing Chain, whose stored results must keep their sound; `mixSession` makes the new ones.
 */
export function automix(
  profiled: ProfiledStem[],
  { genre: choice, keepsBalance, restoredGainDb }: AutomixOptions,
): Automix {
  const { stems, bpm, silentStems } = readStems(profiled);
  const levelDbIn = (stem: Stem, genreId?: MixingGenreId): number =>
    keepsBalance ? stem.features.playingLufs : balancedLevelDb(stem, stems, genreId && styleOf(genreId));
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
      genre: styleOf(genreId),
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
    silentStems,
  };
}
