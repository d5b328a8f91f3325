import type { Kernels, StereoBlock } from '../../kernels/kernels.js';
import { Limiter, limiterCellFrames, type LimiterSettings } from '../../limiter.js';
import type { Effect } from '../effect.js';
import type { EffectSettings } from '../parameters.js';

type Settings = EffectSettings['Limiter'];

const toLimiterSettings = ({ threshold, ceiling, release }: Settings): LimiterSettings => ({
  inputGainDb: ceiling - threshold,
  ceilingDbtp: ceiling,
  releaseMs: release,
});

/** Limits at the threshold, and makes the gain up to the ceiling. */
export class LimiterEffect implements Effect<Settings> {
  readonly latencyFrames: number;
  readonly cycleFrames: number;
  private readonly limiter: Limiter;
  private deepestDb = 0;

  constructor(kernels: Kernels, sampleRateHz: number, settings: Settings) {
    this.limiter = new Limiter(kernels, sampleRateHz, toLimiterSettings(settings));
    this.latencyFrames = this.limiter.latencyFrames;
    this.cycleFrames = limiterCellFrames(sampleRateHz);
  }

  update(settings: Settings): void {
    this.limiter.update(toLimiterSettings(settings));
  }

  process(block: StereoBlock, frames: number): void {
    const recordDb = this.limiter.deepestReductionDb;
    this.limiter.process(block, frames);
    // The gain at the block's end misses a peak inside a long block; the limiter's own record does not.
    const { deepestReductionDb, gainReductionDb } = this.limiter;
    this.deepestDb = Math.max(this.deepestDb, deepestReductionDb > recordDb ? deepestReductionDb : gainReductionDb);
  }

  takeReductionDb(): number {
    const { deepestDb } = this;
    this.deepestDb = 0;
    return deepestDb;
  }

  reset(): void {
    this.limiter.reset();
    this.deepestDb = 0;
  }

  dispose(): void {
    this.limiter.dispose();
  }
}
