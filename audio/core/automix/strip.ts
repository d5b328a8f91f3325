import { powerToDb } from '../decibels.js';
import { eqResponseDb } from '../effects/eq/curve.js';
import { type ChainItem, createChainItem, EFFECT_PARAMETERS, type EqBand } from '../effects/parameters.js';
import { BAND_FREQUENCIES_HZ, loudnessWeight } from '../meters/spectrum.js';
import { clamp, sum, tenth } from '../statistics.js';
import type { StemFeatures } from './features.js';
import type { MixingStyle } from './genres.js';
import type { Masking } from './masking.js';
import type { Stem } from './placement.js';
import { ROLES } from './roles.js';
import type { MixStep } from './steps.js';

/** Every stem is brought to this first, so that what follows acts the same whatever its file's gain. */
export const WORKING_LUFS = -20;
/** The high-pass never takes more than this share of a stem's power, whatever its role. */
const MOST_RUMBLE_SHARE = 0.05;
const LEAST_CUT_DB = 0.5;
const CENTRED_WIDTH_DB = -20;

export interface StripOrder {
  genre: MixingStyle;
  masking?: Masking;
  hasReverb: boolean;
  /** 1 for raw stems; less for what is already a mix. */
  firmness: number;
  /** What it is treated by in place of its own measurements, so that a pair's sides get the same. */
  shared?: Partial<StemFeatures>;
}

function highPassHzOf({ role, features }: Stem): number {
  let share = 0;
  const band = features.bandShares.findIndex((next) => (share += next) > MOST_RUMBLE_SHARE);
  return Math.round(clamp(0.7 * BAND_FREQUENCIES_HZ[Math.max(0, band)], 20, ROLES[role].highPassHz));
}

function loudnessChangeDb({ bandShares }: StemFeatures, bands: EqBand[]): number {
  const weighted = bandShares.map((share, band) => share * loudnessWeight(BAND_FREQUENCIES_HZ[band]));
  const after = weighted.map(
    (power, band) => power * 10 ** (eqResponseDb({ bands, outputGain: 0 }, BAND_FREQUENCIES_HZ[band]) / 10),
  );
  return powerToDb(sum(after) / sum(weighted)) || 0;
}

/** An EQ's gain has a limit, so a very quiet stem gets a flat EQ in front for the rest. */
function equalisers(bands: EqBand[], gainDb: number): ChainItem[] {
  const { min, max } = EFFECT_PARAMETERS.EQ.outputGain;
  const outputGain = clamp(gainDb, min, max);
  const eq = createChainItem('EQ', 'eq', { bands, outputGain: tenth(outputGain) });
  const restDb = tenth(clamp(gainDb - outputGain, min, max));
  return restDb ? [createChainItem('EQ', 'gain', { outputGain: restDb }), eq] : [eq];
}

function compressor({ role, features }: Stem, amount: number): ChainItem<'Compressor'> | undefined {
  const ratio = tenth(1 + clamp((features.crestDb - ROLES[role].crestDb) / 2.5, 0, 3) * amount);
  if (ratio < 1.2) return undefined;
  // It senses peaks, which stand about half the crest over a moment's loudness; the threshold sits just under them.
  const underPeaksDb = 3;
  const threshold = Math.round(WORKING_LUFS + features.crestDb / 2 - underPeaksDb);
  const powerAfter = (slope: number): number =>
    sum(features.levelsDb.map((levelDb) => 10 ** ((levelDb - slope * Math.max(0, levelDb + underPeaksDb)) / 10)));
  const makeupGain = tenth(0.5 * powerToDb(powerAfter(0) / powerAfter(1 - 1 / ratio)));
  const settings = {
    threshold: Math.min(0, threshold),
    ratio,
    attack: ROLES[role].attackMs,
    release: 120,
    knee: 6,
    makeupGain,
  };
  return createChainItem('Compressor', 'compressor', settings);
}

/** A stem's effects, which leave it near `WORKING_LUFS`. */
export function designStrip(
  own: Stem,
  { genre, masking, hasReverb, firmness, shared }: StripOrder,
): { fxChain: ChainItem[]; steps: MixStep[] } {
  const stem = { ...own, features: { ...own.features, ...shared } };
  const { role, features } = stem;
  const hz = highPassHzOf(stem);
  const bands: EqBand[] = [{ type: 'highpass', freq: hz, gain: 0, q: 0.71 }];
  const steps: MixStep[] = [{ type: 'rumbleCut', hz }];
  const cutDb = tenth((masking?.cutDb ?? 0) * firmness);
  if (masking && cutDb >= LEAST_CUT_DB) {
    bands.push({ type: 'peaking', freq: masking.hz, gain: -cutDb, q: role === 'bass' ? 2 : 1 });
    steps.push({ type: 'unmasked', name: masking.victim.name, hz: masking.hz, cutDb });
  }
  const fxChain = equalisers(bands, WORKING_LUFS - features.playingLufs - loudnessChangeDb(own.features, bands));

  const compression = compressor(stem, genre.compression * firmness);
  if (compression) {
    fxChain.push(compression);
    steps.push({ type: 'compressed', crestDb: tenth(features.crestDb), ratio: compression.settings.ratio });
  }
  if (role === 'bass' && genre.grit) {
    fxChain.push(createChainItem('Saturation', 'grit', { mix: Math.round(100 * genre.grit * firmness) / 100 }));
    steps.push({ type: 'saturated' });
  }
  if ((role === 'bass' || role === 'kick') && features.widthDb > CENTRED_WIDTH_DB) {
    fxChain.push(createChainItem('StereoWidth', 'centre', { monoBass: true }));
    steps.push({ type: 'centred' });
  }
  if (hasReverb) {
    const mix = Math.round(100 * genre.reverb.mix * ROLES[role].space * firmness) / 100;
    fxChain.push(createChainItem('Reverb', 'space', { ...genre.reverb, mix }));
    steps.push({ type: 'spaceAdded', decaySeconds: genre.reverb.decay });
  }
  return { fxChain, steps };
}
