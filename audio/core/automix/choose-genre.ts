import { percentiles, smooth, sum } from '../statistics.js';
import { shareBetween, type StemFeatures } from './features.js';
import { MIXING_GENRE_IDS, MIXING_GENRES, type MixingGenre, type MixingGenreId } from './genres.js';

export interface PlacedStem {
  features: StemFeatures;
  levelDb: number;
}

type Traits = Omit<MixingGenre['typical'], 'bpm'>;

const SHORT_TERM_SIGMA_STEPS = 10;
/** Music with no beat is compared as if it were this slow. */
const BEATLESS_BPM = 65;

/** Of the stems as they would sum at these levels. */
function traitsOf(stems: PlacedStem[]): Traits {
  const powers: number[] = [];
  const bands = stems[0].features.bandPowers.map(() => 0);
  for (const { features, levelDb } of stems) {
    let playing = 0;
    features.isPlaying.forEach((plays, at) => {
      powers[at] = (powers[at] ?? 0) + (plays ? 10 ** ((levelDb + features.levelsDb[playing++]) / 10) : 0);
    });
    features.bandPowers.forEach((power, band) => (bands[band] += power * playing * 10 ** (levelDb / 10)));
  }
  const mix = { bandShares: bands.map((power) => power / sum(bands)) };
  const [quiet, loud] = percentiles(smooth(powers.filter(Boolean), SHORT_TERM_SIGMA_STEPS), 0.1, 0.95);
  return {
    lowShare: shareBetween(mix, 0, 150),
    highShare: shareBetween(mix, 4000, Infinity),
    rangeLu: 10 * Math.log10(loud / quiet),
  };
}

/** The genre whose typical tempo, spectrum and dynamics are nearest. Only jobs stored by version 1 still choose so. */
export function chooseGenre(stems: PlacedStem[], bpm: number | null): MixingGenreId {
  const song = traitsOf(stems);
  const distanceTo = (id: keyof typeof MIXING_GENRES): number => {
    const { typical } = MIXING_GENRES[id];
    const octaves = Math.abs(Math.log2((bpm ?? BEATLESS_BPM) / typical.bpm));
    // A tempo read at half or double time is nearly as good a match.
    const tempo = Math.min(octaves, Math.abs(octaves - 1) + 0.15);
    return Math.hypot(
      tempo / 0.15,
      (song.lowShare - typical.lowShare) / 0.12,
      Math.log2((song.highShare + 0.001) / typical.highShare) / 1.2,
      // One breakdown widens any song's range, so range alone may not decide.
      Math.tanh((song.rangeLu - typical.rangeLu) / 3),
    );
  };
  return MIXING_GENRE_IDS.reduce((best, id) => (distanceTo(id) < distanceTo(best) ? id : best));
}
