import { type ChainItem, createChainItem } from '../../effects/parameters.js';
import { tenth } from '../../statistics.js';
import { overlapOf, shareBetween } from '../features.js';
import type { Stem } from '../placement.js';
import { WORKING_LUFS } from '../strip.js';

const CLASH_HZ = { from: 35, to: 130 };
const LEAST_LOW_SHARE = 0.25;
const LEAST_OVERLAP = 0.25;
/** The threshold lies this far under the kick's peaks, so that its body ducks the bass and not only its click. */
const UNDER_PEAK_DB = 12;
/** About this share of the duck is lost from the bass's loudness, and is made up. */
const LOST_SHARE = 0.25;

const isLow = ({ features }: Stem): boolean => shareBetween(features, CLASH_HZ.from, CLASH_HZ.to) > LEAST_LOW_SHARE;

/** The kick, or else the kit, that hits while this bass plays and in its range. */
export function clashingKickOf(bass: Stem, stems: Stem[]): Stem | undefined {
  if (bass.role !== 'bass' || !isLow(bass)) return undefined;
  const overlap = (drum: Stem): number =>
    Math.max(overlapOf(drum.features, bass.features), overlapOf(bass.features, drum.features));
  const clashing = (role: string): Stem[] =>
    stems
      .filter((drum) => drum.role === role && isLow(drum) && overlap(drum) > LEAST_OVERLAP)
      .sort((a, b) => overlapOf(bass.features, b.features) - overlapOf(bass.features, a.features));
  return clashing('kick')[0] ?? clashing('drums')[0];
}

/** It listens to the kick after that track's effects, which leave it at the working loudness. */
export const duckerFor = ({ features }: Stem, depthDb: number): ChainItem =>
  createChainItem('Compressor', 'duck', {
    threshold: Math.min(0, Math.round(WORKING_LUFS + features.crestDb - UNDER_PEAK_DB)),
    ratio: tenth(UNDER_PEAK_DB / (UNDER_PEAK_DB - depthDb)),
    attack: 2,
    release: 90,
    knee: 4,
    makeupGain: tenth(LOST_SHARE * depthDb),
  });
