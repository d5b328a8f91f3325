import { type EffectDefinition, linear, log } from '../definition.js';

export const Gate = {
  parameters: {
    threshold: linear(-80, 0, -45, 0.5, 'dB'),
    floor: linear(-80, 0, -60, 0.5, 'dB'),
    attack: log(0.5, 100, 2, 0.1, 'ms'),
    hold: linear(0, 1000, 50, 1, 'ms'),
    release: log(10, 1000, 100, 1, 'ms'),
  },
  cost: 1,
  reduction: 'gating',
  takesSidechain: true,
} satisfies EffectDefinition;
