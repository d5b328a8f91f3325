import type { Kernels } from '../../kernels/kernels.js';
import { type EffectKernel, KernelEffect } from '../effect.js';
import type { EffectSettings } from '../parameters.js';

interface LevellerKernel {
  fxLevellerStateBytes(): number;
  fxLevellerStepFrames(): number;
  fxLevellerTakeReductionDb(state: number): number;
  fxLevellerProcess: EffectKernel;
}

const WINDOW_MS = 15;
const EASING_MS = 20;

/** A hand on the fader. */
export class Leveller extends KernelEffect<EffectSettings['Leveller']> {
  private readonly kernel: LevellerKernel;

  constructor(kernels: Kernels, sampleRateHz: number, settings: EffectSettings['Leveller']) {
    const kernel = kernels.exports<LevellerKernel>();
    const rate = (timeMs: number): number =>
      -Math.expm1((-1000 * kernel.fxLevellerStepFrames()) / (timeMs * sampleRateHz));
    super(kernels, sampleRateHz, settings, {
      kernel: kernel.fxLevellerProcess,
      stateBytes: kernel.fxLevellerStateBytes(),
      toControls: ({ target, reach, pause, speed }) => [
        target,
        reach,
        pause,
        ...[speed, WINDOW_MS, EASING_MS].map(rate),
      ],
    });
    this.kernel = kernel;
  }

  takeReductionDb(): number {
    return this.kernel.fxLevellerTakeReductionDb(this.state.pointer);
  }
}
