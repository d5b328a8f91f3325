import { dbToGain, gainToDb } from '../../decibels.js';
import type { Kernels } from '../../kernels/kernels.js';
import { type EffectKernel, KernelEffect } from '../effect.js';
import type { EffectSettings } from '../parameters.js';

/** Bridges the zero crossings of a 20 Hz tone, so that no hold is too short. */
const SHORTEST_HOLD_MS = 25;

interface GateKernel {
  fxGateStateBytes(): number;
  fxGateTakeLeastGain(state: number): number;
  fxGateProcess: EffectKernel;
}

/** It opens above the threshold, and closes once the sound has stayed 3 dB under it for the hold time. */
export class Gate extends KernelEffect<EffectSettings['Gate']> {
  private readonly kernel: GateKernel;

  constructor(kernels: Kernels, sampleRateHz: number, settings: EffectSettings['Gate']) {
    const kernel = kernels.exports<GateKernel>();
    const toFrames = (timeMs: number): number => (timeMs * sampleRateHz) / 1000;
    super(kernels, sampleRateHz, settings, {
      kernel: kernel.fxGateProcess,
      stateBytes: kernel.fxGateStateBytes(),
      toControls: ({ threshold, floor, attack, hold, release }) => [
        dbToGain(threshold),
        dbToGain(floor),
        1 / toFrames(attack),
        toFrames(Math.max(hold, SHORTEST_HOLD_MS)),
        1 / toFrames(release),
      ],
    });
    this.kernel = kernel;
  }

  takeReductionDb(): number {
    return -gainToDb(this.kernel.fxGateTakeLeastGain(this.state.pointer)) || 0;
  }
}
