import path from 'node:path';
import { ScheduleAlreadyRunning } from '@temporalio/client';
import { DefaultLogger, NativeConnection, Runtime, Worker } from '@temporalio/worker';
import type { App } from '../api/domain/app.js';
import { systemContext } from '../api/domain/context.js';
import { DIST_DIR } from '../audio/node/paths.js';
import { bindActivities } from './activities/bind.js';

const SWEEP_INTERVAL = '30s';
/** Then running jobs are cancelled here, and another worker takes them up. */
const SHUTDOWN_GRACE = '3s';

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
      action: { type: 'startWorkflow', workflowType: 'sweep', taskQueue },
      policies: { overlap: 'SKIP', catchupWindow: SWEEP_INTERVAL },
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
  const connection = await NativeConnection.connect({ address: settings.TEMPORAL_ADDRESS });
  const worker = await Worker.create({
    connection,
    namespace: settings.TEMPORAL_NAMESPACE,
    taskQueue: settings.ULLIM_TASK_QUEUE,
    workflowBundle: { codePath: path.join(DIST_DIR, 'workflow-bundle.js') },
    activities: bindActivities(systemContext(app)),
    maxConcurrentActivityTaskExecutions: settings.ULLIM_WORKER_JOBS,
    maxHeartbeatThrottleInterval: '500ms',
    stickyQueueScheduleToStartTimeout: '1s',
    shutdownGraceTime: SHUTDOWN_GRACE,
  });
  await scheduleSweep(app);
  const ended = worker.run().finally(() => connection.close());
  return {
    ended,
    async close() {
      if (worker.getState() === 'RUNNING') worker.shutdown();
      await ended;
    },
  };
}
