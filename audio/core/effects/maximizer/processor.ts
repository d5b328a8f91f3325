import type { Kernels, StereoBlock } from '../../kernels/kernels.js';
import { hopFramesAt, Maximizer, type MaximizerSettings } from '../../loudness/maximizer.js';
import type { Effect } from '../effect.js';
import type { EffectSettings } from '../parameters.js';

type Settings = EffectSettings['Maximizer'];

const toMaximizerSettings = ({ gain, ceiling, clipping, release }: Settings): MaximizerSettings => ({
  inputGainDb: gain,
  ceilingDbtp: ceiling,
  clipping,
  releaseMs: release,
});

/** The maximiser that makes masters loud, with its settings in the user's hands. */
export class MaximizerEffect implements Effect<Settings> {
  readonly latencyFrames: number;
  readonly cycleFrames: number;
  private readonly maximizer: Maximizer;

  constructor(kernels: Kernels, sampleRateHz: number, settings: Settings) {
    this.maximizer = new Maximizer(kernels, sampleRateHz, toMaximizerSettings(settings));
    this.latencyFrames = this.maximizer.latencyFrames;
    this.cycleFrames = 4 * hopFramesAt(sampleRateHz);
  }

  update(settings: Settings): void {
    this.maximizer.update(toMaximizerSettings(settings));
  }

  process(block: StereoBlock, frames: number): void {
    this.maximizer.process(block, frames);
  }

  takeReductionDb(): number {
    const { limitingDb, clippingDb } = this.maximizer.takeReductions();
    return limitingDb + clippingDb;
  }

  reset(): void {
    this.maximizer.reset();
  }

  dispose(): void {
    this.maximizer.dispose();
  }
}
