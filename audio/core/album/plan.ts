// What an album's songs share, and from it the recipe of each. A song is mastered from its recipe alone.
import type { MasteringGenreId } from '../mastering/genres.js';
import { type AudioProfile, loudnessOf } from '../meters/profile.js';
import type { Survey } from '../release/survey.js';
import { tenth } from '../statistics.js';
import { planTone, type TonePlan } from '../tone/plan.js';
import type { MidSideCurves } from '../tone/reference-match.js';
import type { AlbumSound, SongCut } from './album.js';
import { loudnessChangeLu, meanTone, type Tone, toneOf, towardTone } from './common-tone.js';
import { placeSongs, type SongPlace } from './sequence.js';

/** The treatment of the moment where one song runs into the next. Both songs render it, and each takes its half. */
export interface Bridge extends MidSideCurves {
  before: { source: string; endSeconds: number | null };
  after: { source: string; startSeconds: number };
  sampleRateHz: number;
  gainDb: number;
  /** The album's, when it was planned. */
  targetLufs: number;
}

/** It survives JSON. */
export interface AlbumPlan {
  /** The choices that the tone was made from. */
  toneKey: string;
  tone: Tone;
  songs: (SongPlace & { source: string; isOffsetChosen: boolean; bridge: Bridge | null })[];
}

export interface SongRecipe extends Omit<AlbumSound, 'songs' | 'toneSource'> {
  source: string;
  instrumental: string | null;
  cut: SongCut;
  tone: Tone;
  bridgeIn: Bridge | null;
  bridgeOut: Bridge | null;
}

export interface StudiedSong {
  profile: AudioProfile;
  survey: Survey;
}

interface ToneChoices extends Pick<AlbumSound, 'strength' | 'targetLufs' | 'ceilingDbtp'> {
  genre: MasteringGenreId | null;
}

/** A song as it would be mastered alone: its repairs, and its way toward the genre or the reference. */
export const planAlone = (song: AudioProfile, choices: ToneChoices, reference: AudioProfile | null): TonePlan =>
  planTone(song, reference ? { reference } : { genre: choices.genre! }, choices);

/** Above this a limiter takes loudness away, so the drive must be this share more than the loudness asks. */
const LIMITING = { fromLufs: -13, extraShare: 0.3 };

/** A song that the last version had keeps its offset, unless another is chosen. */
export function placeAlbum({ songs }: AlbumSound, surveys: (Survey | null)[], earlier?: AlbumPlan | null): SongPlace[] {
  const earlierOffsetLu = (source: string, at: number): number | undefined =>
    [earlier?.songs[at], ...(earlier?.songs ?? [])].find((song) => song?.source === source && !song.isOffsetChosen)
      ?.offsetLu;
  return placeSongs(
    songs.map((song, at) => ({
      ...song,
      offsetLu: song.offsetLu ?? earlierOffsetLu(song.source, at) ?? null,
      survey: surveys[at],
    })),
  );
}

/**
 * `earlier` is the plan of the album's last version. What still holds of it is kept, so that a change to one song
 * leaves the recipes of the others as they were.
 */
export function planAlbum(
  album: AlbumSound,
  studied: (StudiedSong | null)[],
  reference: AudioProfile | null,
  earlier?: AlbumPlan | null,
): AlbumPlan {
  const { songs, targetLufs } = album;
  const planOf = (at: number): TonePlan => planAlone(studied[at]!.profile, album, reference);
  const toneKey = JSON.stringify([album.genre, album.toneSource, album.reference, album.strength]);
  const isKnown = (source: string): boolean => Boolean(earlier?.songs.some((song) => song.source === source));
  const kept = earlier?.toneKey === toneKey && songs.some(({ source }) => isKnown(source)) ? earlier : null;

  function findTone(): Tone {
    if (reference) return toneOf(reference);
    const readable = songs.flatMap((_, at) => (studied[at] ? [at] : []));
    const chosen = readable.filter((at) => songs[at].source === album.toneSource);
    return meanTone((chosen.length ? chosen : readable).map((at) => toneOf(studied[at]!.profile, planOf(at))));
  }
  const tone = kept?.tone ?? findTone();

  const surveys = studied.map((song) => song?.survey ?? null);
  const places = placeAlbum(album, surveys, earlier);

  function bridgeAfter(at: number): Bridge {
    const before = { source: songs[at].source, endSeconds: songs[at].endSeconds };
    const after = { source: songs[at + 1].source, startSeconds: songs[at + 1].startSeconds };
    const placeOf = (bridge: Pick<Bridge, 'before' | 'after' | 'targetLufs'>): string =>
      [
        bridge.before.source,
        bridge.before.endSeconds,
        bridge.after.source,
        bridge.after.startSeconds,
        bridge.targetLufs,
      ].join();
    const same = kept?.songs.find(({ bridge }) => bridge && placeOf(bridge) === placeOf({ before, after, targetLufs }));
    if (same) return same.bridge!;
    const [one, other] = [at, at + 1].map((side) => {
      const { profile } = studied[side]!;
      const plan = towardTone(profile, planOf(side), tone, album.strength);
      const lufs = targetLufs + places[side].offsetLu;
      const linearDb = lufs - loudnessOf(profile).integratedLufs - loudnessChangeLu(profile, plan);
      return { ...plan.curves, gainDb: linearDb + LIMITING.extraShare * Math.max(0, lufs - LIMITING.fromLufs) };
    });
    const between = (a: number, b: number): number => tenth((a + b) / 2) + 0;
    return {
      before,
      after,
      sampleRateHz: studied[at]!.survey.sampleRateHz,
      gainDb: between(one.gainDb, other.gainDb),
      midDb: one.midDb.map((gain, band) => between(gain, other.midDb[band])),
      sideDb: one.sideDb.map((gain, band) => between(gain, other.sideDb[band])),
      targetLufs,
    };
  }
  return {
    toneKey,
    tone,
    songs: places.map((place, at) => ({
      ...place,
      source: songs[at].source,
      isOffsetChosen: songs[at].offsetLu !== null,
      bridge: place.runsIntoNext ? bridgeAfter(at) : null,
    })),
  };
}

export function recipeOf(album: AlbumSound, plan: AlbumPlan, at: number): SongRecipe {
  const { genre, reference, strength, ceilingDbtp, formatId } = album;
  const { source, instrumental, startSeconds, endSeconds, fadeInSeconds, fadeOutSeconds, gapSeconds } = album.songs[at];
  return {
    ...{ source, instrumental, genre, reference, strength, ceilingDbtp, formatId },
    cut: { startSeconds, endSeconds, fadeInSeconds, fadeOutSeconds, gapSeconds },
    targetLufs: album.targetLufs + plan.songs[at].offsetLu,
    tone: plan.tone,
    bridgeIn: plan.songs[at - 1]?.bridge ?? null,
    bridgeOut: plan.songs[at].bridge,
  };
}

/** Every file that a recipe reads. */
export const sourcesOf = ({ source, instrumental, reference, bridgeIn, bridgeOut }: SongRecipe): string[] => [
  ...new Set(
    [source, instrumental, reference, bridgeIn?.before.source, bridgeOut?.after.source].flatMap((id) => id ?? []),
  ),
];
