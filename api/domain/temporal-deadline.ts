import type { Connection } from '@temporalio/client';
import type { App } from './app.js';

let runningCalls = 0;

/** Gives up on the Temporal calls in `call` after this long. */
export async function withinDeadline<Result>(
  { temporal }: App,
  mostMs: number,
  call: () => Promise<Result>,
): Promise<Result> {
  runningCalls++;
  try {
    return await temporal.withDeadline(Date.now() + mostMs, call);
  } finally {
    // Temporal keeps a deadline in an AsyncLocalStorage, which slows every promise in the process while it is on.
    if (--runningCalls === 0) (temporal.connection as Connection).callContextStorage.disable();
  }
}
