import { type EffectDefinition, linear } from '../definition.js';

export const MOST_SEMITONES = 6;

export const PitchShift = {
  parameters: { semitones: linear(-MOST_SEMITONES, MOST_SEMITONES, 0, 1, 'none') },
  cost: 20,
  remembersChanges: true,
} satisfies EffectDefinition;
