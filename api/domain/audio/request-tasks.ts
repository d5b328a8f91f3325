import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import {
  type AudioTaskInput,
  type AudioTaskName,
  type AudioTaskOutput,
  runAudioTask,
} from '../../../audio/node/tasks.js';
import { callerKeyOf } from '../accounts/visitors.js';
import type { RequestContext } from '../context.js';

/** Each takes a thread, a decoder and their memory; more than one a core would finish none sooner. */
export const inTurn = pLimit(availableParallelism());

const queuesByCaller = new Map<string, { queue: LimitFunction; tasks: number }>();

/** A caller's work waits in a queue of their own first, so that a hundred uploads delay another's by one turn. */
export async function inFairTurn<Result>(ctx: RequestContext, work: () => Promise<Result>): Promise<Result> {
  const callerKey = callerKeyOf(ctx);
  const own = queuesByCaller.get(callerKey) ?? { queue: pLimit(inTurn.concurrency), tasks: 0 };
  queuesByCaller.set(callerKey, own);
  own.tasks++;
  return own.queue(() => inTurn(work)).finally(() => --own.tasks || queuesByCaller.delete(callerKey));
}

/** For audio work that a request waits on, which no job queue holds back. */
export const runRequestTask = <Name extends AudioTaskName>(
  ctx: RequestContext,
  name: Name,
  input: AudioTaskInput<Name>,
): Promise<AudioTaskOutput<Name>> => inFairTurn(ctx, () => runAudioTask(name, input));
