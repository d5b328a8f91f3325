import { type EffectDefinition, linear, log } from '../definition.js';

export const Leveller = {
  parameters: {
    target: linear(-40, -6, -20, 0.5, 'dB'),
    reach: linear(0, 18, 9, 0.5, 'dB'),
    /** Anything quieter is a pause, which is never raised. */
    pause: linear(-70, -20, -45, 0.5, 'dB'),
    speed: log(100, 2000, 250, 10, 'ms'),
  },
  remembers: true,
  cost: 1,
  reduction: 'compression',
} satisfies EffectDefinition;
