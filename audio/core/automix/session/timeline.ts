import { powerToDb } from '../../decibels.js';
import { mean } from '../../statistics.js';
import type { StemFeatures } from '../features.js';
import type { Stem } from '../placement.js';

export type Levels = ReadonlyMap<Stem, number>;

/** The power of the stems together in each 100 ms, where each plays at its level. */
export function summedPowers(stems: Stem[], levelDbOf: (stem: Stem) => number): number[] {
  const powers = Array<number>(Math.max(0, ...stems.map(({ features }) => features.stepShares.length))).fill(0);
  for (const stem of stems) {
    const power = 10 ** (levelDbOf(stem) / 10);
    stem.features.stepShares.forEach((share, step) => (powers[step] += power * share));
  }
  return powers;
}

export const levelWhilePlayingDb = (powers: number[], { isPlaying }: StemFeatures): number =>
  powerToDb(mean(isPlaying.flatMap((plays, step) => (plays ? (powers[step] ?? 0) : []))));
