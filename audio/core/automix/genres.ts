import type { MasteringGenreId } from '../mastering/genres.js';

/** Rules of thumb, written for this table and not measured from released music. */
export interface MixingGenre {
  masteringGenre: MasteringGenreId;
  targetLufs: number;
  /** Against the rest of the instruments. */
  offsetsDb: { vocal: number; drums: number; bass: number };
  reverb: { mix: number; type: 'room' | 'hall' | 'plate'; decay: number };
  /** 1 is the usual amount, and 0 none. */
  compression: number;
  /** The share of saturation on the bass. */
  grit: number;
  /** What version 1's `auto` compares a song with: its tempo, its power under 150 Hz and over 4 kHz, and its loudness range. */
  typical: { bpm: number; lowShare: number; highShare: number; rangeLu: number };
}

type Row = [MasteringGenreId, number, number, number, number, number, MixingGenre['reverb']['type'], ...number[]];

function genre(...row: Row): MixingGenre {
  const [masteringGenre, targetLufs, vocal, drums, bass, mix, type, decay, compression, grit, ...rest] = row;
  const [bpm, lowShare, highShare, rangeLu] = rest;
  const typical = { bpm, lowShare, highShare, rangeLu };
  return {
    masteringGenre,
    targetLufs,
    offsetsDb: { vocal, drums, bass },
    reverb: { mix, type, decay },
    compression,
    grit,
    typical,
  };
}

// Master as, LUFS; vocal, drums, bass; reverb mix, type, decay; compression, grit; BPM, low, high, range.
export const MIXING_GENRES = {
  rock: genre('rock', -10, -1, 1, 0, 0.12, 'room', 1.2, 1, 0.25, 122, 0.4, 0.035, 5),
  metal: genre('metal', -9, -2, 1.5, -0.5, 0.08, 'room', 0.9, 1.3, 0.4, 160, 0.35, 0.05, 3),
  pop: genre('pop', -10, 1, 0, 0, 0.16, 'plate', 1.6, 1, 0, 112, 0.5, 0.03, 5),
  kpop: genre('kpop', -9, 1, 1, 0.5, 0.15, 'plate', 1.4, 1.2, 0.1, 124, 0.55, 0.045, 4),
  hiphop: genre('hiphop', -10, 0.5, 1.5, 2, 0.07, 'room', 0.8, 1, 0.2, 92, 0.72, 0.015, 5),
  rnb: genre('rnb', -11, 1, 0, 1.5, 0.2, 'plate', 2, 0.8, 0.1, 78, 0.65, 0.015, 6),
  electronic: genre('electronic', -9, -1, 1.5, 1.5, 0.18, 'hall', 2, 1, 0.15, 116, 0.62, 0.03, 5),
  edm: genre('electronic', -8, -1, 2.5, 1.5, 0.2, 'hall', 2.2, 1.3, 0.2, 130, 0.62, 0.055, 4),
  house: genre('house', -9, -1.5, 2.5, 1, 0.15, 'plate', 1.5, 1.1, 0.15, 123, 0.72, 0.03, 4),
  dubstep: genre('dubstep', -8, -2, 2, 3.5, 0.14, 'hall', 1.8, 1.4, 0.45, 142, 0.75, 0.045, 4),
  jazz: genre('jazz', -15, 0, -2, 0, 0.14, 'room', 1.4, 0.3, 0, 135, 0.35, 0.008, 9),
  blues: genre('blues', -13, 0, -1, 0, 0.12, 'room', 1.1, 0.5, 0.15, 88, 0.35, 0.012, 7),
  ballad: genre('pop', -13, 2, -2, -1, 0.24, 'hall', 2.4, 0.7, 0, 70, 0.32, 0.012, 10),
  indie: genre('indie', -12, -0.5, 0, 0, 0.18, 'room', 1.5, 0.7, 0.15, 116, 0.38, 0.02, 6),
  folk: genre('country', -14, 1.5, -3, -1.5, 0.12, 'room', 1.2, 0.4, 0, 100, 0.2, 0.012, 8),
  country: genre('country', -11, 1.5, -0.5, -0.5, 0.12, 'plate', 1.3, 0.8, 0, 108, 0.36, 0.025, 6),
  reggae: genre('reggae', -12, 0, 0.5, 3, 0.2, 'plate', 1.7, 0.7, 0.1, 76, 0.74, 0.02, 5),
  latin: genre('latin', -10, 0.5, 1.5, 1, 0.13, 'plate', 1.2, 0.9, 0, 98, 0.52, 0.035, 4),
  classical: genre('classical', -18, 0, -3, -2, 0.26, 'hall', 2.6, 0, 0, 84, 0.12, 0.002, 16),
  ambient: genre('ambient', -16, -3, -4, -1, 0.36, 'hall', 5, 0.2, 0, 62, 0.35, 0.002, 11),
  lofi: genre('lofi', -14, -1.5, 0.5, 1, 0.14, 'room', 1, 0.9, 0.35, 82, 0.62, 0.003, 4),
  trap: genre('trap', -9, 0, 1.5, 3.5, 0.12, 'plate', 1.4, 1.1, 0.3, 146, 0.82, 0.02, 5),
  drill: genre('trap', -9, 0.5, 1, 4, 0.1, 'plate', 1.2, 1.2, 0.35, 141, 0.86, 0.012, 4),
  funk: genre('funk', -11, 0, 1.5, 2, 0.08, 'room', 0.7, 0.9, 0.15, 106, 0.48, 0.03, 4),
  soul: genre('soul', -12, 1.5, -0.5, 1, 0.18, 'plate', 1.8, 0.6, 0.15, 94, 0.42, 0.015, 7),
  gospel: genre('gospel', -12, 2, -1, 0, 0.24, 'hall', 2.2, 0.6, 0, 80, 0.4, 0.02, 9),
  punk: genre('punk', -9, -1, 1.5, 0, 0.05, 'room', 0.6, 1.3, 0.35, 178, 0.28, 0.05, 3),
  grunge: genre('grunge', -10, -1.5, 1, 0.5, 0.1, 'room', 1.1, 1.1, 0.4, 110, 0.38, 0.03, 6),
  synthwave: genre('electronic', -10, -1, 1, 1.5, 0.26, 'hall', 2.8, 1, 0.2, 102, 0.58, 0.025, 5),
  vaporwave: genre('lofi', -14, -2, -1, 0.5, 0.34, 'hall', 3.6, 0.8, 0.3, 72, 0.5, 0.005, 6),
};

export type MixingStyle = Omit<MixingGenre, 'typical'>;

/** For a song whose genre is not known: nothing is favoured, and little is added. */
const NEUTRAL: MixingStyle = {
  masteringGenre: 'pop',
  targetLufs: -11,
  offsetsDb: { vocal: 0, drums: 0, bass: 0 },
  reverb: { mix: 0.12, type: 'plate', decay: 1.4 },
  compression: 0.8,
  grit: 0,
};

type NamedGenreId = keyof typeof MIXING_GENRES;
export type MixingGenreId = NamedGenreId | 'neutral';
export const MIXING_GENRE_IDS = Object.keys(MIXING_GENRES) as NamedGenreId[];
export type GenreChoice = MixingGenreId | 'auto';
export const GENRE_CHOICES: GenreChoice[] = ['auto', 'neutral', ...MIXING_GENRE_IDS];

export const styleOf = (id: MixingGenreId): MixingStyle => (id === 'neutral' ? NEUTRAL : MIXING_GENRES[id]);
