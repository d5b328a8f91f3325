// What a user can ask of the Mixing Chain. It loads no engine code.
import type { Track } from '../../mixer/arrangement.js';

/** `keep` is for stems that were exported from a mix, `rebuild` for raw tracks, and `auto` tells which they are. */
export const BALANCE_CHOICES = ['auto', 'keep', 'rebuild'] as const;
export type BalanceChoice = (typeof BALANCE_CHOICES)[number];

export const VOCAL_LEVEL_DB = { min: -6, max: 6, step: 0.5 } as const;

/** A mix is stored with the version that made it, so that another format of it has the same sound. Absent means 1. */
export const MIX_VERSION = 2;

/** What an automatic mix makes has an id that begins so, which lets the next one take its place. */
export const AUTO_PREFIX = 'auto-';

export const BUS_NAMES = {
  vocals: { ko: '보컬 버스', en: 'Vocal bus' },
  drums: { ko: '드럼 버스', en: 'Drum bus' },
  music: { ko: '악기 버스', en: 'Music bus' },
  reverb: { ko: '리버브', en: 'Reverb' },
  room: { ko: '드럼 룸', en: 'Drum room' },
  delay: { ko: '딜레이', en: 'Delay' },
} as const;
export type BusName = keyof typeof BUS_NAMES;
export const LANGUAGES = ['ko', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const busIdOf = (bus: BusName): string => AUTO_PREFIX + bus;

export const withBusNames = (tracks: Track[], language: Language): Track[] =>
  tracks.map((track) => {
    const bus = (Object.keys(BUS_NAMES) as BusName[]).find((name) => busIdOf(name) === track.id);
    return bus ? { ...track, name: BUS_NAMES[bus][language] } : track;
  });
