import { type EffectDefinition, linear, log } from '../definition.js';

export const DePlosive = {
  parameters: {
    /** Keep it under the lowest note that is sung. */
    freq: log(40, 200, 75, 1, 'Hz'),
    /** The bass's level against the whole signal's, so that it holds however loud the voice is. */
    threshold: linear(-30, 0, -16, 0.5, 'dB'),
    range: linear(0, 24, 14, 0.5, 'dB'),
  },
  cost: 8,
  reduction: 'compression',
} satisfies EffectDefinition;
