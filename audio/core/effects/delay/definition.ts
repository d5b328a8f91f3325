import { gainToDb } from '../../decibels.js';
import { type EffectDefinition, linear, share, TAIL_FALL_DB, type Values } from '../definition.js';

const parameters = { time: linear(0, 2000, 500, 1, 'ms'), feedback: share(0.3), mix: share(0.25) };
type Settings = Values<typeof parameters>;

/** Even full feedback dies away; and with no time between them there are no repeats. */
export const loopGain = ({ time, feedback }: Settings): number => (time < 1 ? 0 : Math.min(feedback, 0.99));

function tailSeconds(settings: Settings): number {
  const echoes = 1 + Math.floor(TAIL_FALL_DB / -gainToDb(loopGain(settings)));
  return settings.mix > 0 ? (echoes * settings.time) / 1000 : 0;
}

export const Delay = { parameters, cost: 1, remembersChanges: true, tailSeconds } satisfies EffectDefinition;
