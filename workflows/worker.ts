import path from 'node:path';
import { ScheduleAlreadyRunning } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import type { App } from '../api/domain/app.js';
import { systemContext } from '../api/domain/context.js';
import { keepSendingMail } from '../api/domain/mail/sender.js';
import { drainMsOf } from '../api/domain/settings.js';
import { temporalConnectionOf } from '../api/domain/install/temporal-connection.js';
import { DIST_DIR } from '../audio/node/paths.js';
import { bindActivities } from './activities/bind.js';
import { separationQueueOf } from './definitions/queues.js';

const SWEEP_INTERVAL = '30s';
/** Sweeps do not overlap, so one that hung would stop every later one. */
const SWEEP_TIMEOUT = '35 minutes';
/** For jobs to unwind once the drain is over. A worker that cannot reach Temporal would otherwise never stop. */
const UNWIND_MS = 5000;

export interface RunningWorker {
  /** Rejects where the worker fails. */
  ended: Promise<void>;
  close(): Promise<void>;
}

let runtime: Runtime | undefined;

async function scheduleSweep({ temporal, settings: { ULLIM_TASK_QUEUE: taskQueue } }: App): Promise<void> {
  try {
    await temporal.schedule.create({
      scheduleId: `${taskQueue}-sweep`,
      spec: { intervals: [{ every: SWEEP_INTERVAL }] },
      action: { type: 'startWorkflow', workflowType: 'sweep', taskQueue, workflowExecutionTimeout: SWEEP_TIMEOUT },
      policies: { overlap: 'SKIP', catchupWindow: SWEEP_INTERVAL },
      // A new Temporal, as after a restore, knows none of the waiting jobs.
      state: { triggerImmediately: true },
    });
  } catch (error) {
    if (!(error instanceof ScheduleAlreadyRunning)) throw error;
  }
}

export async function startWorker(app: App): Promise<RunningWorker> {
  const { settings } = app;
  runtime ??= Runtime.install({
    logger: new DefaultLogger('ERROR', ({ message, meta }) => app.log.error(meta, message)),
    telemetryOptions: { logging: { filter: { core: 'ERROR', other: 'ERROR' }, forward: {} } },
    shutdownSignals: [],
  });
  const connection = await NativeConnection.connect(temporalConnectionOf(settings));
  const common = {
    connection,
    namespace: settings.TEMPORAL_NAMESPACE,
    activities: bindActivities(systemContext(app)),
    maxHeartbeatThrottleInterval: '500ms',
    // Then running jobs are cancelled here, and another worker takes them up.
    shutdownGraceTime: drainMsOf(settings),
    shutdownForceTime: drainMsOf(settings) + UNWIND_MS,
  } as const;
  // One at a time, since the model takes every core and most of the memory.
  const separator = await Worker.create({
    ...common,
    taskQueue: separationQueueOf(settings.ULLIM_TASK_QUEUE),
    maxConcurrentActivityTaskExecutions: 1,
  });
  const worker = await Worker.create({
    ...common,
    taskQueue: settings.ULLIM_TASK_QUEUE,
    workflowBundle: { codePath: path.join(DIST_DIR, 'workflow-bundle.js') },
    maxConcurrentActivityTaskExecutions: settings.ULLIM_WORKER_JOBS,
    stickyQueueScheduleToStartTimeout: '1s',
  });
  if (settings.ULLIM_WORKER_JOBS <= settings.ULLIM_JOBS_PER_USER) {
    app.log.warn("One user's jobs can fill this worker: raise ULLIM_WORKER_JOBS, or run a second worker");
  }
  await scheduleSweep(app);
  const stopSendingMail = keepSendingMail(app);
  const ended = Promise.all([worker.run(), separator.run()]).then(() => connection.close());
  return {
    ended,
    async close() {
      for (const each of [worker, separator]) if (each.getState() === 'RUNNING') each.shutdown();
      await Promise.all([ended, stopSendingMail()]);
    },
  };
}
