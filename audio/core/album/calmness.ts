import { powerToDb } from '../decibels.js';
import { type AudioProfile, loudnessOf } from '../meters/profile.js';
import { BAND_FREQUENCIES_HZ } from '../meters/spectrum.js';
import { clamp, percentiles, sum } from '../statistics.js';

/** Each sign's reading in music that drives, and in a ballad. None depends on how loud the file is. */
const SIGNS = {
  trebleDb: { driving: -7, calm: -17 },
  bassDb: { driving: 0, calm: -8 },
  beatDb: { driving: 4, calm: 1.5 },
  rangeLu: { driving: 5, calm: 12 },
};
const BEAT_GATE_DB = 25;

/** How far the treble's level moves from one moment to the next, which is mostly the work of drums. */
function beatDbOf({ detail: { sibilanceDb } }: AudioProfile): number {
  const [loudDb] = percentiles(sibilanceDb, 0.9);
  const steps = sibilanceDb.flatMap((level, at) =>
    at && level > loudDb - BEAT_GATE_DB ? [Math.abs(level - sibilanceDb[at - 1])] : [],
  );
  return sum(steps) / Math.max(1, steps.length);
}

/** From 0 to 1. The highest and lowest sign are left out: a wall of guitars has no beat, and much dance music is dark. */
export function calmnessOf(song: AudioProfile): number {
  const { mid, side } = song.bands;
  const levelDb = (fromHz: number, toHz: number): number =>
    powerToDb(
      sum(BAND_FREQUENCIES_HZ.map((hz, band) => (hz >= fromHz && hz < toHz ? mid[band] + side[band] : 0))) + 1e-20,
    );
  const readings = {
    trebleDb: levelDb(3000, 12_000) - levelDb(200, 2000),
    bassDb: levelDb(35, 120) - levelDb(200, 2000),
    beatDb: beatDbOf(song),
    rangeLu: loudnessOf(song).loudnessRangeLu,
  };
  const [, second, third] = Object.entries(SIGNS)
    .map(([sign, { driving, calm }]) =>
      clamp((readings[sign as keyof typeof SIGNS] - driving) / (calm - driving), 0, 1),
    )
    .sort((a, b) => a - b);
  return (second + third) / 2;
}
