// Tracks that hold nothing of their own, and noise under those that do.
import { powerToDb } from '../../decibels.js';
import { bandAt } from '../../meters/spectrum.js';
import { mean, percentiles, sum } from '../../statistics.js';
import { overlapOf, shareBetween, type StemFeatures } from '../features.js';
import type { Stem } from '../placement.js';
import { summedPowers } from './timeline.js';

export type Spill = { kind: 'hiss' } | { kind: 'bleed'; source: Stem };

/** How far under the loudest stem a steady sound must be to be unwanted. A steady note may be a pad, or may be hum. */
const STEADY_UNDER_DB = { noise: 10, hum: 30 };
/** From one sixth of an octave to the next, noise changes less than this, and notes far more. */
const NOISE_ROUGHNESS_DB = 2;
/** A level that moves less than this says nothing by moving with another. */
const LEAST_FLUTTER_DB = 1;
const STEADY_RANGE_DB = 3;
const BLEED_UNDER_DB = 15;
const LEAST_LIKENESS = 0.85;

function roughnessDb({ bandShares }: StemFeatures): number {
  const levelsDb = bandShares.slice(bandAt(200), bandAt(4000)).map((share) => powerToDb(share + 1e-12));
  return mean(levelsDb.slice(1).map((levelDb, band) => Math.abs(levelDb - levelsDb[band])));
}

function isHiss({ features }: Stem, loudestLufs: number): boolean {
  const [low, high] = percentiles(features.levelsDb, 0.05, 0.95);
  const isSteady = features.levelsDb.length > 0.95 * features.isPlaying.length && high - low < STEADY_RANGE_DB;
  const underDb = loudestLufs - features.playingLufs;
  const isBroad = shareBetween(features, 1000, Infinity) > 0.005;
  const isNoise = isBroad && roughnessDb(features) < NOISE_ROUGHNESS_DB && underDb > STEADY_UNDER_DB.noise;
  return isSteady && (isNoise || (shareBetween(features, 45, 200) > 0.8 && underDb > STEADY_UNDER_DB.hum));
}

/** How alike two levels move from one 100 ms to the next. Two parts that merely share a chorus score little. */
function likeness({ stepShares, isPlaying }: StemFeatures, powers: number[]): number {
  const movesOf = (values: number[]): number[] => {
    const floor = values.reduce((most, value) => Math.max(most, value), 0) / 1000;
    const dbAt = (step: number): number => powerToDb(Math.max(values[step] ?? 0, floor));
    return isPlaying.flatMap((plays, step) => (plays && step ? dbAt(step) - dbAt(step - 1) : []));
  };
  const [own, theirs] = [stepShares, powers].map(movesOf);
  const product = (a: number[], b: number[]): number => sum(a.map((value, at) => value * b[at]));
  return product(own, theirs) / Math.sqrt(product(own, own) * product(theirs, theirs)) || 0;
}

/** A far louder stem that this one only echoes, alone or with the others. A quiet double has its source's role. */
function bleedSourceOf(stem: Stem, stems: Stem[]): Stem | undefined {
  const { features } = stem;
  if (features.flutterDb < LEAST_FLUTTER_DB) return undefined;
  const louder = stems
    .filter((other) => other.role !== stem.role && other.features.playingLufs > features.playingLufs + BLEED_UNDER_DB)
    .sort((a, b) => b.features.playingLufs - a.features.playingLufs);
  const alone = louder.find(
    (other) =>
      overlapOf(features, other.features) > 0.9 && likeness(features, other.features.stepShares) > LEAST_LIKENESS,
  );
  const together = (): number[] => summedPowers(louder, (other) => other.features.playingLufs);
  return alone ?? (louder.length > 1 && likeness(features, together()) > LEAST_LIKENESS ? louder[0] : undefined);
}

export function findSpill(stems: Stem[]): Map<Stem, Spill> {
  const loudestLufs = Math.max(...stems.map(({ features }) => features.playingLufs));
  const found = new Map<Stem, Spill>();
  for (const stem of stems) {
    // An effect return is meant to be a faint copy.
    const source = stem.role !== 'effect' && bleedSourceOf(stem, stems);
    if (isHiss(stem, loudestLufs)) found.set(stem, { kind: 'hiss' });
    else if (source) found.set(stem, { kind: 'bleed', source });
  }
  return found;
}

const NOISE_UNDER_DB = { least: 15, most: 55 };
const LEAST_PAUSE_SHARE = 0.05;

/** How far under the playing level a steady noise lies in the pauses. Undefined where they are silent, or ring. */
export function noiseUnderDb({ stepShares }: StemFeatures): number | undefined {
  const levelsDb = stepShares.map(powerToDb);
  const [floorDb] = percentiles(
    levelsDb.filter((levelDb) => levelDb > -NOISE_UNDER_DB.most - 20),
    LEAST_PAUSE_SHARE,
  );
  const steady = levelsDb.filter((levelDb) => Math.abs(levelDb - floorDb) < 1.5);
  const isHeard = -floorDb > NOISE_UNDER_DB.least && -floorDb < NOISE_UNDER_DB.most;
  return isHeard && steady.length > 2 * LEAST_PAUSE_SHARE * levelsDb.length ? Math.round(-floorDb) : undefined;
}
