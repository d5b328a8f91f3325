import { type EffectDefinition, linear, log } from '../definition.js';

export const Compressor = {
  parameters: {
    threshold: linear(-60, 0, -20, 0.5, 'dB'),
    ratio: log(1, 20, 4, 0.1, 'ratio'),
    attack: log(0.1, 100, 5, 0.1, 'ms'),
    release: log(10, 1000, 50, 1, 'ms'),
    knee: linear(0, 10, 2, 0.1, 'dB'),
    makeupGain: linear(-24, 24, 0, 0.1, 'dB'),
  },
  cost: 1,
  reduction: 'compression',
  takesSidechain: true,
} satisfies EffectDefinition;
