import { powerToDb } from '../decibels.js';
import type { AudioProfile } from '../meters/profile.js';
import { BAND_FREQUENCIES_HZ } from '../meters/spectrum.js';
import { mean, percentiles, sum } from '../statistics.js';

/** A moment counts as playing within this of the stem's own loud moments, so a stem's gain changes nothing. */
const PLAYING_RANGE_DB = 20;
/** BS.1770's offset between K-weighted power and LUFS. */
const LUFS_OFFSET_DB = -0.691;

/** What mixing needs of a stem. All but `playingLufs` stays the same at any gain. */
export interface StemFeatures {
  playingLufs: number;
  crestDb: number;
  /** For each 100 ms. */
  isPlaying: boolean[];
  /** The power of each 100 ms, against `playingLufs`. */
  stepShares: number[];
  /** How far the level moves from one 100 ms to the next: high for drums, low for held notes. */
  flutterDb: number;
  /** Each playing moment's loudness against `playingLufs`. */
  levelsDb: number[];
  /** Each band's share of the power. */
  bandShares: number[];
  /** Each band's power while it plays, at 0 LUFS. */
  bandPowers: number[];
  centroidHz: number;
  widthDb: number;
}

export const shareBetween = ({ bandShares }: Pick<StemFeatures, 'bandShares'>, fromHz: number, toHz: number): number =>
  sum(bandShares.filter((_, band) => BAND_FREQUENCIES_HZ[band] >= fromHz && BAND_FREQUENCIES_HZ[band] < toHz));

/** For a profile that is not silent. */
export function featuresOf({ stepPowers, bands, analysis, widthDb }: AudioProfile): StemFeatures {
  // From the top down, since a stem may play for only a few moments of the song.
  const loudest = stepPowers.reduce((most, power) => Math.max(most, power), 0);
  const [loud] = percentiles(
    stepPowers.filter((power) => power > loudest / 1000),
    0.9,
  );
  const gate = loud * 10 ** (-PLAYING_RANGE_DB / 10);
  const isPlaying = stepPowers.map((power) => power > gate);
  const playing = stepPowers.filter((power) => power > gate);
  const playingPower = mean(playing);
  const playingLufs = powerToDb(playingPower) + LUFS_OFFSET_DB;

  const stepsDb = stepPowers.map((power) => powerToDb(Math.max(power, gate)));
  const moves = stepsDb
    .slice(1)
    .flatMap((level, at) => (isPlaying[at] || isPlaying[at + 1] ? Math.abs(level - stepsDb[at]) : []));
  const powers = bands.mid.map((power, band) => power + bands.side[band]);
  const total = sum(powers) || 1;
  const bandShares = powers.map((power) => power / total);
  const toPlaying = stepPowers.length / playing.length / playingPower;
  return {
    playingLufs,
    crestDb: (analysis.truePeakDbtp ?? playingLufs) - playingLufs,
    isPlaying,
    stepShares: stepPowers.map((power) => power / playingPower),
    flutterDb: mean(moves),
    levelsDb: playing.map((power) => powerToDb(power / playingPower)),
    bandShares,
    bandPowers: powers.map((power) => power * toPlaying),
    centroidHz: 2 ** sum(bandShares.map((share, band) => share * Math.log2(BAND_FREQUENCIES_HZ[band]))),
    widthDb: widthDb ?? -Infinity,
  };
}

/** Of the time that `stem` plays, the share in which `other` does too. */
export function overlapOf(stem: StemFeatures, other: StemFeatures): number {
  return stem.isPlaying.filter((plays, at) => plays && other.isPlaying[at]).length / stem.levelsDb.length;
}
