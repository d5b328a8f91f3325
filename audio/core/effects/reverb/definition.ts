import { choice, type EffectDefinition, log, share, TAIL_FALL_DB, type Values } from '../definition.js';

const parameters = {
  type: choice('room', 'hall', 'plate'),
  mix: share(0.2),
  decay: log(0.1, 10, 1.5, 0.1, 's'),
  roomSize: share(0.5),
  damping: share(0.5),
};

export const Reverb = {
  parameters,
  cost: 8,
  remembersChanges: true,
  tailSeconds: ({ mix, decay }: Values<typeof parameters>) => (mix > 0 ? (decay * TAIL_FALL_DB) / 60 : 0),
} satisfies EffectDefinition;
