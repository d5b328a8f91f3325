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
  /** What `auto` compares a song with: its tempo, its power under 150 Hz and over 4 kHz, and its loudness range. */
  typical: { bpm: number; lowShare: number; highShare: number; rangeLu: number };
}

type Row = [MasteringGenreId, number, number, number, number, number, MixingGenre['reverb']['type'], ...number[]];

function genre(...row: Row): MixingGenre {
  const [masteringGenre, targetLufs, vocal, drums, bass, mix, type, decay, compression, grit, ...rest] = row;
  const [bpm, lowShare, highShare, rangeLu] = rest;
  const typical = { bpm, lowShare, highShare, rangeLu };
  return { masteringGenre, targetLufs, offsetsDb: { vocal, drums, bass }, reverb: { mix, type, decay }, compression, grit, typical };
}

// Master as, LUFS; vocal, drums, bass; reverb mix, type, decay; compression, grit; BPM, low, high, range.
export const MIXING_GENRES = {
  rock: genre('rock', -10, -1, 1, 0, .12, 'room', 1.2, 1, .25, 122, .40, .035, 5),
  metal: genre('metal', -9, -2, 1.5, -.5, .08, 'room', .9, 1.3, .4, 160, .35, .05, 3),
  pop: genre('pop', -10, 1, 0, 0, .16, 'plate', 1.6, 1, 0, 112, .50, .03, 5),
  kpop: genre('kpop', -9, 1, 1, .5, .15, 'plate', 1.4, 1.2, .1, 124, .55, .045, 4),
  hiphop: genre('hiphop', -10, .5, 1.5, 2, .07, 'room', .8, 1, .2, 92, .72, .015, 5),
  rnb: genre('rnb', -11, 1, 0, 1.5, .2, 'plate', 2, .8, .1, 78, .65, .015, 6),
  electronic: genre('electronic', -9, -1, 1.5, 1.5, .18, 'hall', 2, 1, .15, 116, .62, .03, 5),
  edm: genre('electronic', -8, -1, 2.5, 1.5, .2, 'hall', 2.2, 1.3, .2, 130, .62, .055, 4),
  house: genre('house', -9, -1.5, 2.5, 1, .15, 'plate', 1.5, 1.1, .15, 123, .72, .03, 4),
  dubstep: genre('dubstep', -8, -2, 2, 3.5, .14, 'hall', 1.8, 1.4, .45, 142, .75, .045, 4),
  jazz: genre('jazz', -15, 0, -2, 0, .14, 'room', 1.4, .3, 0, 135, .35, .008, 9),
  blues: genre('blues', -13, 0, -1, 0, .12, 'room', 1.1, .5, .15, 88, .35, .012, 7),
  ballad: genre('pop', -13, 2, -2, -1, .24, 'hall', 2.4, .7, 0, 70, .32, .012, 10),
  indie: genre('indie', -12, -.5, 0, 0, .18, 'room', 1.5, .7, .15, 116, .38, .02, 6),
  folk: genre('country', -14, 1.5, -3, -1.5, .12, 'room', 1.2, .4, 0, 100, .2, .012, 8),
  country: genre('country', -11, 1.5, -.5, -.5, .12, 'plate', 1.3, .8, 0, 108, .36, .025, 6),
  reggae: genre('reggae', -12, 0, .5, 3, .2, 'plate', 1.7, .7, .1, 76, .74, .02, 5),
  latin: genre('latin', -10, .5, 1.5, 1, .13, 'plate', 1.2, .9, 0, 98, .52, .035, 4),
  classical: genre('classical', -18, 0, -3, -2, .26, 'hall', 2.6, 0, 0, 84, .12, .002, 16),
  ambient: genre('ambient', -16, -3, -4, -1, .36, 'hall', 5, .2, 0, 62, .35, .002, 11),
  lofi: genre('lofi', -14, -1.5, .5, 1, .14, 'room', 1, .9, .35, 82, .62, .003, 4),
  trap: genre('trap', -9, 0, 1.5, 3.5, .12, 'plate', 1.4, 1.1, .3, 146, .82, .02, 5),
  drill: genre('trap', -9, .5, 1, 4, .1, 'plate', 1.2, 1.2, .35, 141, .86, .012, 4),
  funk: genre('funk', -11, 0, 1.5, 2, .08, 'room', .7, .9, .15, 106, .48, .03, 4),
  soul: genre('soul', -12, 1.5, -.5, 1, .18, 'plate', 1.8, .6, .15, 94, .42, .015, 7),
  gospel: genre('gospel', -12, 2, -1, 0, .24, 'hall', 2.2, .6, 0, 80, .4, .02, 9),
  punk: genre('punk', -9, -1, 1.5, 0, .05, 'room', .6, 1.3, .35, 178, .28, .05, 3),
  grunge: genre('grunge', -10, -1.5, 1, .5, .1, 'room', 1.1, 1.1, .4, 110, .38, .03, 6),
  synthwave: genre('electronic', -10, -1, 1, 1.5, .26, 'hall', 2.8, 1, .2, 102, .58, .025, 5),
  vaporwave: genre('lofi', -14, -2, -1, .5, .34, 'hall', 3.6, .8, .3, 72, .5, .005, 6),
};

export type MixingGenreId = keyof typeof MIXING_GENRES;
export const MIXING_GENRE_IDS = Object.keys(MIXING_GENRES) as MixingGenreId[];
export type GenreChoice = MixingGenreId | 'auto';
export const GENRE_CHOICES: GenreChoice[] = ['auto', ...MIXING_GENRE_IDS];
