import { runTask } from '../../../audio/node/threads/pool.js';
import type { Task, TaskOptions } from '../../../audio/node/threads/task.js';
import { runRequestTask } from '../audio/turns.js';
import type { Context, RequestContext } from '../context.js';

/** For work that a request or a job may be the first to need, each on a thread of its own kind. */
export interface Runner {
  ctx: Context;
  run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output>;
}

export const inRequest = (ctx: RequestContext): Runner => ({
  ctx,
  run: (task, input) => runRequestTask(ctx, task, input),
});

export const inJob = ({ ctx, signal, isLowPriority }: { ctx: Context } & TaskOptions): Runner => ({
  ctx,
  run: (task, input) => runTask(task, input, { signal, isLowPriority }),
});
