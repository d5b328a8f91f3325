import type { App } from '../app.js';
import { withinDeadline } from '../temporal-deadline.js';
import { MINUTE_MS } from '../time.js';

export interface Health {
  database: boolean;
  workers: boolean;
  storage: boolean;
}

const TEMPORAL_DEADLINE_MS = 2000;
const WORKFLOW_TASK_QUEUE = 1;
/** An idle worker's poll lasts a minute, and Temporal notes only its start. */
const POLLER_SILENCE_MS = 1.5 * MINUTE_MS;

async function hasWorkers(app: App): Promise<boolean> {
  const { temporal, settings } = app;
  const { pollers } = await withinDeadline(app, TEMPORAL_DEADLINE_MS, () =>
    temporal.workflowService.describeTaskQueue({
      namespace: settings.TEMPORAL_NAMESPACE,
      taskQueue: { name: settings.ULLIM_TASK_QUEUE },
      taskQueueType: WORKFLOW_TASK_QUEUE,
    }),
  );
  return pollers.some((poller) => Date.now() - Number(poller.lastAccessTime?.seconds) * 1000 < POLLER_SILENCE_MS);
}

export async function checkHealth(app: App): Promise<Health> {
  const checks = [app.dataSource.query('SELECT 1'), hasWorkers(app), app.blobs.check()];
  const [database, workers, storage] = (await Promise.allSettled(checks)).map(
    (check) => check.status === 'fulfilled' && check.value !== false,
  );
  return { database, workers, storage };
}
