import { dbToGain } from '../../decibels.js';
import type { Kernels } from '../../kernels/kernels.js';
import { GLIDE_SECONDS } from '../controls.js';
import { type EffectKernel, KernelEffect, onePoleRate } from '../effect.js';
import type { EffectSettings } from '../parameters.js';

type Settings = EffectSettings['Reverb'];

interface ReverbKernel {
  fxReverbStateBytes(lineCapacity: number, allpassCapacity: number): number;
  fxReverbProcess: EffectKernel;
  fxReverbRest(state: number, controls: number, frames: number): void;
}

/** A room answers at once and is dark, a hall swells slowly, and a plate is dense and bright from its first moment. */
const SPACES = {
  room: {
    longestMs: 58,
    spread: 4.2,
    diffusion: 0.58,
    earlyShare: 0.3,
    lowCutHz: 50,
    highCutHz: 6000,
    absorption: 1,
    turnHz: 0.3,
  },
  hall: {
    longestMs: 135,
    spread: 3.3,
    diffusion: 0.64,
    earlyShare: 0.04,
    lowCutHz: 30,
    highCutHz: 4500,
    absorption: 0.85,
    turnHz: 0.45,
  },
  plate: {
    longestMs: 78,
    spread: 9,
    diffusion: 0.72,
    earlyShare: 0.1,
    lowCutHz: 140,
    highCutHz: 13_000,
    absorption: 0.45,
    turnHz: 0.7,
  },
};

const PRE_DELAY_SECONDS = 0.01;
const LARGEST_SCALE = 1.6;
const ALLPASS_MS = [0.71, 1.13, 1.67, 2.39, 3.07, 4.51, 3.79, 5.33, 9.71, 6.83, 11.9, 8.27];
/** Each line's place between the longest and the shortest: uneven, and shuffled so that every vector gets a mixture. */
const LINE_PLACES = [0, 0.81, 0.27, 0.54, 0.61, 0.33, 0.88, 0.07, 0.93, 0.13, 0.66, 0.41, 0.46, 0.73, 0.21, 1];
const TURN_RATIOS = [1, -0.57, 0.79, -1.31, -0.89, 1.17, -0.67, 0.47];
const DAMPING_HZ = 7000;
/** Reverberation time is quoted between the 500 Hz and 1 kHz octaves. */
const MIDDLE_HZ = 750;

const powerOfTwoAbove = (frames: number): number => 2 ** Math.ceil(Math.log2(frames + 2));

/** Lines of prime length share no echo. */
function primeBelow(frames: number): number {
  for (let candidate = Math.max(3, Math.floor(frames)); ; candidate--) {
    let divisor = 2;
    while (divisor * divisor <= candidate && candidate % divisor !== 0) divisor++;
    if (divisor * divisor > candidate) return candidate;
  }
}

function designControls({ type, mix, decay, roomSize, damping }: Settings, sampleRateHz: number): number[] {
  const space = SPACES[type];
  const gainOver = (frames: number, decaySeconds: number): number =>
    dbToGain((-60 * frames) / (sampleRateHz * decaySeconds));
  // A short decay needs short lines, or it falls in steps.
  const longestSeconds = Math.min((space.longestMs / 1000) * LARGEST_SCALE ** (2 * roomSize - 1), decay / 7);
  const lineFrames = LINE_PLACES.map((place) => primeBelow((longestSeconds * sampleRateHz) / space.spread ** place));

  const highSpeedUp = 1 + 5 * space.absorption * damping ** 3;
  const highShare = MIDDLE_HZ ** 2 / (MIDDLE_HZ ** 2 + DAMPING_HZ ** 2);
  const lowDecay = decay * (1 + highShare * (highSpeedUp - 1));
  const lowGains = lineFrames.map((frames) => gainOver(frames, lowDecay));
  const allpassFrames = ALLPASS_MS.map((timeMs) => Math.round((timeMs * sampleRateHz) / 1000));

  // The tail carries about the energy of its input whatever the decay, so that mix alone sets the balance.
  const kept = lowGains.reduce((sum, gain) => sum + gain ** 2, 0) / lowGains.length;
  const wet = Math.sin((mix * Math.PI) / 2);
  return [
    ...lineFrames,
    ...lowGains,
    ...lineFrames.map((frames) => gainOver(frames, lowDecay / highSpeedUp)),
    ...allpassFrames,
    ...allpassFrames.map((frames) => Math.min(space.diffusion, gainOver(frames, decay / 3))),
    ...TURN_RATIOS.map((ratio) => (2 * Math.PI * space.turnHz * ratio) / sampleRateHz),
    Math.sin(((1 - mix) * Math.PI) / 2),
    wet * Math.sqrt(space.earlyShare),
    (wet * Math.sqrt(((1 - space.earlyShare) * (1 - kept)) / kept)) / 2,
    onePoleRate(DAMPING_HZ, sampleRateHz),
    onePoleRate(space.lowCutHz, sampleRateHz),
    onePoleRate(space.highCutHz * 2 ** (1 - 2 * damping), sampleRateHz),
    Math.round(PRE_DELAY_SECONDS * sampleRateHz),
    1 / (GLIDE_SECONDS * sampleRateHz),
  ];
}

export class Reverb extends KernelEffect<Settings> {
  private readonly kernel: ReverbKernel;

  constructor(kernels: Kernels, sampleRateHz: number, settings: Settings) {
    const kernel = kernels.exports<ReverbKernel>();
    const lineCapacity = powerOfTwoAbove((SPACES.hall.longestMs / 1000) * LARGEST_SCALE * sampleRateHz);
    const allpassCapacity = powerOfTwoAbove((Math.max(...ALLPASS_MS) / 1000) * sampleRateHz);
    super(kernels, sampleRateHz, settings, {
      kernel: kernel.fxReverbProcess,
      stateBytes: kernel.fxReverbStateBytes(lineCapacity, allpassCapacity),
      toControls: (next) => [...designControls(next, sampleRateHz), lineCapacity, allpassCapacity],
    });
    this.kernel = kernel;
  }

  rest(frames: number): void {
    this.kernel.fxReverbRest(this.state.pointer, this.controls.pointer, frames);
  }
}
