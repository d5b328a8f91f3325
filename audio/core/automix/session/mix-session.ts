import { dbToGain, powerToDb } from '../../decibels.js';
import {
  type Arrangement,
  createArrangement,
  MAX_TRACK_NAME_LENGTH,
  MAX_VOLUME,
  type Track,
  trackOfAudio,
} from '../../mixer/arrangement.js';
import { median, percentiles, tenth } from '../../statistics.js';
import type { Automix } from '../automix.js';
import { type GenreChoice, styleOf } from '../genres.js';
import { sourceOfReturn, type Stem } from '../placement.js';
import { guessAmong, ROLES } from '../roles.js';
import { type ProfiledStem, readStems } from '../stems.js';
import type { MixedStem, MixStep } from '../steps.js';
import { WORKING_LUFS } from '../strip.js';
import { type BalanceVerdict, judgeBalance, leaningLevels } from './balance.js';
import { busesFor, GROUP_COLORS } from './buses.js';
import { designChannel, type Session } from './channel.js';
import { type BalanceChoice, busIdOf } from './choices.js';
import { groupOf, partsOf } from './groups.js';
import { usualLevels } from './levels.js';
import { recogniseGenre } from './recognise-genre.js';
import { findSpill, noiseUnderDb, type Spill } from './spill.js';
import { type Levels, summedPowers } from './timeline.js';

export interface SessionOptions {
  genre: GenreChoice;
  balance: BalanceChoice;
  /** On top of whatever level the vocals would get. */
  vocalLevelDb?: number;
  /** The caller will take the noise out of each stem that has a `deNoised` step. */
  removesNoise?: boolean;
  /** Where it is known. Otherwise it is heard in the stems, which can give half or double time. */
  bpm?: number;
}

export interface SessionMix extends Automix {
  balance: BalanceVerdict;
}

/** The mix's loud moments, and any one stem's peaks, stay under these, so that nothing clips before mastering. */
const HEADROOM = { loudLufs: -20, peakDbtp: -8 };

function chooseLevels(stems: Stem[], usual: Levels, choice: BalanceChoice): [BalanceVerdict, Levels] {
  const judged = judgeBalance(stems, usual);
  const verdict: BalanceVerdict = choice === 'auto' ? judged : { ...judged, assumed: choice, reason: null };
  if (verdict.assumed === 'keep') return [verdict, new Map(stems.map((stem) => [stem, stem.features.playingLufs]))];
  return [verdict, verdict.reason === 'FAR_FROM_ROLES' ? leaningLevels(stems, usual, verdict.spreadDb) : usual];
}

function headroomOffsetDb(stems: Stem[], levelDbOf: (stem: Stem) => number): number {
  const [loud] = percentiles(summedPowers(stems, levelDbOf).filter(Boolean), 0.95);
  const peakDb = Math.max(...stems.map((stem) => levelDbOf(stem) + stem.features.crestDb));
  const topDb = Math.max(...stems.map(levelDbOf));
  return Math.min(HEADROOM.loudLufs - powerToDb(loud), HEADROOM.peakDbtp - peakDb, WORKING_LUFS - topDb);
}

const spillStep = (spill: Spill): MixStep =>
  spill.kind === 'hiss' ? { type: 'hissHeld' } : { type: 'bleedHeld', name: spill.source.name };

/** Stems to the arrangement that an engineer would build of them, with every decision explained. */
export function mixSession(
  profiled: ProfiledStem[],
  { genre: choice, balance: wanted, vocalLevelDb = 0, removesNoise, bpm: knownBpm }: SessionOptions,
): SessionMix {
  const { stems: all, bpm: heardBpm, silentStems } = readStems(profiled, guessAmong);
  const bpm = knownBpm ?? heardBpm;
  const spills = findSpill(all);
  const stems = all.filter((stem) => !spills.has(stem));
  const genre = choice === 'auto' ? recogniseGenre(stems, bpm) : choice;
  const style = styleOf(genre);
  const [balance, levels] = chooseLevels(stems, usualLevels(stems, style), wanted);
  const userDbOf = (stem: Stem): number => (groupOf(stem) === 'vocals' ? vocalLevelDb : 0);
  const levelDbOf = (stem: Stem): number => levels.get(stem)! + userDbOf(stem);
  const offsetDb = headroomOffsetDb(stems, levelDbOf);
  const moveDbOf = (stem: Stem): number => levels.get(stem)! - stem.features.playingLufs;
  const usualMoveDb = median(stems.map(moveDbOf));
  const trackIdOf = (stem: Stem): string => `stem-${all.indexOf(stem) + 1}`;
  const bandPowers = summedPowers(
    stems.filter((stem) => groupOf(stem) !== 'vocals'),
    levelDbOf,
  );
  const session: Session = {
    stems,
    parts: partsOf(stems),
    style,
    balance: balance.assumed,
    levelDbOf,
    trackIdOf,
    bandPowers,
  };

  function placementOf(stem: Stem): MixStep[] {
    const userSteps: MixStep[] = userDbOf(stem) ? [{ type: 'vocalMoved', gainDb: vocalLevelDb }] : [];
    if (balance.assumed === 'keep') return userSteps.length ? userSteps : [{ type: 'balanceKept' }];
    const { role, features } = stem;
    const steps: MixStep[] = [
      { type: 'balanced', gainDb: tenth(moveDbOf(stem) - usualMoveDb), playingLufs: tenth(features.playingLufs) },
      ...userSteps,
    ];
    const source = sourceOfReturn(stem, stems);
    if (source)
      steps.push({ type: 'keptBehind', name: source.name, underDb: tenth(levelDbOf(source) - levelDbOf(stem)) });
    const underDb = removesNoise && ROLES[role].group === 'vocal' && noiseUnderDb(features);
    return underDb ? [...steps, { type: 'deNoised', underDb }] : steps;
  }

  function mixOne(stem: Stem): { fields: Partial<Track>; steps: MixStep[] } {
    const spill = spills.get(stem);
    if (spill) {
      // It moves no further up than any real stem does.
      const gainDb = offsetDb + Math.min(...stems.map(moveDbOf));
      return { fields: { volume: Math.min(MAX_VOLUME, dbToGain(gainDb)) }, steps: [spillStep(spill)] };
    }
    const { design, steps } = designChannel(stem, session);
    const volume = dbToGain(levelDbOf(stem) + offsetDb - WORKING_LUFS);
    return { fields: { ...design, volume }, steps: [...placementOf(stem), ...steps] };
  }

  const tracks: Track[] = [];
  const explained: MixedStem[] = [];
  for (const stem of all) {
    const { audioId, name, role } = stem;
    const { fields, steps } = mixOne(stem);
    const group = groupOf(stem);
    const trackName = name.slice(0, MAX_TRACK_NAME_LENGTH).toWellFormed();
    tracks.push(
      trackOfAudio(audioId, {
        ...fields,
        id: trackIdOf(stem),
        name: trackName,
        color: GROUP_COLORS[group],
        outputId: busIdOf(group),
      }),
    );
    explained.push({ audioId, name, role, steps });
  }
  const arrangement = createArrangement([...tracks, ...busesFor(tracks, style, bpm)], { limiter: false });
  return { arrangement, genre, bpm: bpm && Math.round(bpm), balance, stems: explained, silentStems };
}

/** The same mix with nothing of the vocals: neither their tracks, nor what they send to the returns. */
export const withoutVocals = (arrangement: Arrangement): Arrangement => ({
  ...arrangement,
  tracks: arrangement.tracks.map((track) => ({ ...track, mute: track.outputId === busIdOf('vocals') })),
});
