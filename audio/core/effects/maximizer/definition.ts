import { type EffectDefinition, linear, log, share } from '../definition.js';

export const Maximizer = {
  parameters: {
    gain: linear(0, 24, 4, 0.1, 'dB'),
    ceiling: linear(-10, 0, -1, 0.1, 'dB'),
    clipping: share(0.7),
    release: log(10, 1000, 30, 1, 'ms'),
  },
  cost: 10,
  remembersChanges: true,
  reduction: 'limiting',
} satisfies EffectDefinition;
