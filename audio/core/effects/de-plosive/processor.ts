import type { Kernels } from '../../kernels/kernels.js';
import { BandDynamics, type BandDynamicsDesign, BUTTERWORTH_Q, type Region } from '../band-dynamics/processor.js';
import type { EffectSettings } from '../parameters.js';

type Settings = EffectSettings['DePlosive'];

/** A pop reaches well above the band that gives it away. */
const SHELF_OVER_BAND = 2.2;
const TIMING = { windowMs: 5, attackMs: 1, releaseMs: 40 };

function design({ freq, threshold, range }: Settings): BandDynamicsDesign {
  const bass: Region = { part: 'below', hz: freq, q: BUTTERWORTH_Q };
  const moves = { ...bass, hz: SHELF_OVER_BAND * freq };
  return {
    isRelative: true,
    bands: [{ hears: [bass, bass, bass], moves, thresholdDb: threshold, ratio: 20, mostDb: -range, ...TIMING }],
  };
}

export class DePlosive extends BandDynamics<Settings> {
  constructor(kernels: Kernels, sampleRateHz: number, settings: Settings) {
    super(kernels, sampleRateHz, settings, design);
  }
}
