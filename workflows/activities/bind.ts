import { Context as Activity } from '@temporalio/activity';
import type { Context } from '../../api/domain/context.js';
import * as activities from './index.js';

const HEARTBEAT_INTERVAL_MS = 500;

type WithoutContext<Run> = Run extends (ctx: Context, ...args: infer Args) => infer Result
  ? (...args: Args) => Result
  : never;

export type Activities = { [Name in keyof typeof activities]: WithoutContext<(typeof activities)[Name]> };

/** Heavy work runs off the event loop, so a timer is proof enough that the worker lives. */
export function bindActivities(ctx: Context): Activities {
  const bind =
    (run: (ctx: Context, ...args: never[]) => Promise<unknown>) =>
    async (...args: never[]) => {
      const activity = Activity.current();
      const heartbeat = setInterval(() => activity.heartbeat(), HEARTBEAT_INTERVAL_MS);
      return run(ctx, ...args).finally(() => clearInterval(heartbeat));
    };
  return Object.fromEntries(Object.entries(activities).map(([name, run]) => [name, bind(run)])) as Activities;
}
