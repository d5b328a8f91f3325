import type { Kernels } from '../../kernels/kernels.js';
import { type EffectKernel, KernelEffect } from '../effect.js';
import type { EffectSettings } from '../parameters.js';

interface PitchShiftKernel {
  fxPitchShiftStateBytes(size: number): number;
  fxPitchShiftLatencyFrames(size: number): number;
  fxPitchShiftProcess: EffectKernel;
}

/** Long enough to tell the harmonics of a bass apart. */
const WINDOW_SECONDS = 0.09;

export class PitchShift extends KernelEffect<EffectSettings['PitchShift']> {
  constructor(kernels: Kernels, sampleRateHz: number, settings: EffectSettings['PitchShift']) {
    const kernel = kernels.exports<PitchShiftKernel>();
    const size = 2 ** Math.round(Math.log2(WINDOW_SECONDS * sampleRateHz));
    super(kernels, sampleRateHz, settings, {
      kernel: kernel.fxPitchShiftProcess,
      stateBytes: kernel.fxPitchShiftStateBytes(size),
      latencyFrames: kernel.fxPitchShiftLatencyFrames(size),
      toControls: ({ semitones }) => [2 ** (semitones / 12), semitones ? 1 : 0, size],
    });
  }
}
