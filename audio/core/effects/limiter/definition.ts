import { type EffectDefinition, linear, log } from '../definition.js';

export const Limiter = {
  parameters: {
    threshold: linear(-20, 0, -3, 0.1, 'dB'),
    ceiling: linear(-10, 0, -0.1, 0.1, 'dB'),
    release: log(10, 1000, 50, 1, 'ms'),
  },
  cost: 2,
  remembersChanges: true,
  reduction: 'limiting',
} satisfies EffectDefinition;
