import { proxyActivities, workflowInfo } from '@temporalio/workflow';
import type { Activities } from '../activities/bind.js';
import { RENDER_OPTIONS, runJob } from './job.js';
import { separationQueueOf } from './queues.js';

const { mixSong, mixStems } = proxyActivities<Activities>(RENDER_OPTIONS);

export function aiMixing(jobId: string): Promise<void> {
  const taskQueue = separationQueueOf(workflowInfo().taskQueue);
  const { separate } = proxyActivities<Activities>({ ...RENDER_OPTIONS, taskQueue, startToCloseTimeout: '4 hours' });
  return runJob(jobId, async () => mixSong(jobId, await separate(jobId)));
}

export const mixingChain = (jobId: string): Promise<void> => runJob(jobId, () => mixStems(jobId));
