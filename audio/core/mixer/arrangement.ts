// What the mixer plays, as plain JSON. It loads neither the engine nor zod, so the editor's state can use it freely.
import type { ChainItem } from '../effects/parameters.js';

export const MAX_TRACKS = 64;
export const MAX_BUSES = 16;
/** Takes count as clips. */
export const MAX_CLIPS = 4000;
export const MAX_POINTS = 20_000;
export const MAX_FILES = 500;
export const MAX_MARKERS = 200;
export const MAX_ID_LENGTH = 64;
export const MAX_TRACK_NAME_LENGTH = 200;
export const MAX_VOLUME = 2;
export const CLIP_GAIN_RANGE_DB = { min: -60, max: 24 } as const;
/** The most that a start, a trim or a fade can be. */
export const MAX_TIMELINE_SECONDS = 3600;
export const MASTER_CEILING_DBTP = -1;
export const SHORTEST_LOOP_SECONDS = 0.05;

export interface Clip {
  id: string;
  audioId: string;
  /** Where what is left after trimming begins. */
  startSeconds: number;
  /** How much is cut from the start of the audio, and from its end. */
  trimStartSeconds: number;
  trimEndSeconds: number;
  fadeInSeconds: number;
  fadeOutSeconds: number;
  gainDb: number;
}

export interface Send {
  /** The bus that it goes to. */
  id: string;
  /** A linear gain. */
  level: number;
  preFader: boolean;
}

export interface Sidechain {
  /** The effect that listens. */
  id: string;
  /** The track that it hears, after that track's effects and before its fader. */
  sourceId: string;
}

export interface Point {
  id: string;
  seconds: number;
  value: number;
}

export interface Lane {
  /** What it moves; see `automation.ts`. */
  id: string;
  /** In any order. */
  points: Point[];
}

/** What a track, a bus and the master all have. A reference to something that is gone is kept, for undo, and ignored. */
export interface Channel {
  /** A linear gain. */
  volume: number;
  fxChain: ChainItem[];
  sidechains: Sidechain[];
  automation: Lane[];
}

export const TRACK_KINDS = ['audio', 'group', 'return'] as const;
export type TrackKind = (typeof TRACK_KINDS)[number];

export interface Track extends Channel {
  id: string;
  /** A group is the output of other tracks, and a return hears their sends. Neither has clips. */
  kind: TrackKind;
  name: string;
  /** `#rrggbb`. */
  color: string | null;
  pan: number;
  mute: boolean;
  solo: boolean;
  /** A bus, or null for the master. */
  outputId: string | null;
  sends: Send[];
  /** In any order. */
  clips: Clip[];
  /** Recordings to pick from. They are silent. */
  takes: Clip[];
}

/** The chain comes first, then the volume, then the limiter. */
export interface Master extends Channel {
  limiter: boolean;
}

export interface Marker {
  id: string;
  seconds: number;
  name: string;
}

export interface SavedLoop {
  startSeconds: number;
  endSeconds: number;
  on: boolean;
}

export interface Arrangement {
  tracks: Track[];
  master: Master;
  markers: Marker[];
  loop: SavedLoop | null;
}

/** Short, since every edit names what it changes, and random, so that two tabs never choose the same. */
export const newId = (): string => Math.floor(Math.random() * 2 ** 52).toString(36);

export const createClip = (clip: Pick<Clip, 'id' | 'audioId'> & Partial<Clip>): Clip => ({
  startSeconds: 0,
  trimStartSeconds: 0,
  trimEndSeconds: 0,
  fadeInSeconds: 0,
  fadeOutSeconds: 0,
  gainDb: 0,
  ...clip,
});

export const createTrack = (track: Pick<Track, 'id'> & Partial<Track>): Track => ({
  kind: 'audio',
  name: '',
  color: null,
  volume: 1,
  pan: 0,
  mute: false,
  solo: false,
  fxChain: [],
  outputId: null,
  sends: [],
  sidechains: [],
  automation: [],
  clips: [],
  takes: [],
  ...track,
});

/** A track that plays one whole file from the start. */
export const trackOfAudio = (audioId: string, track: Pick<Track, 'id'> & Partial<Track>): Track =>
  createTrack({ clips: [createClip({ id: track.id, audioId })], ...track });

export const createBus = (kind: 'group' | 'return', bus: Pick<Track, 'id'> & Partial<Track>): Track =>
  createTrack({ ...bus, kind });

export const createLane = (id: string, points: [seconds: number, value: number][]): Lane => ({
  id,
  points: points.map(([seconds, value], index) => ({ id: `${index}`, seconds, value })),
});

export const createArrangement = (tracks: Track[] = [], master: Partial<Master> = {}): Arrangement => ({
  tracks,
  master: { volume: 1, limiter: true, fxChain: [], sidechains: [], automation: [], ...master },
  markers: [],
  loop: null,
});

export const isBus = ({ kind }: Track): boolean => kind !== 'audio';

const idsOf = (clips: Clip[]): string[] => [...new Set(clips.map(({ audioId }) => audioId))];

/** Every file that it keeps, takes included. */
export const audioIdsOf = ({ tracks }: Pick<Arrangement, 'tracks'>): string[] =>
  idsOf(tracks.flatMap(({ clips, takes }) => [...clips, ...takes]));

export const playedAudioIdsOf = ({ tracks }: Pick<Arrangement, 'tracks'>): string[] =>
  idsOf(tracks.flatMap(({ clips }) => clips));

/** Constant power, with the centre untouched: a side is 3 dB up when the other is gone. The sides never mix. */
export const panGains = (pan: number): [left: number, right: number] => [
  Math.SQRT2 * Math.sin(((1 - pan) * Math.PI) / 4),
  Math.SQRT2 * Math.sin(((1 + pan) * Math.PI) / 4),
];
