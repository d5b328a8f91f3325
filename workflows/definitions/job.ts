import {
  ActivityFailure,
  type ActivityOptions,
  ApplicationFailure,
  CancellationScope,
  isCancellation,
  proxyActivities,
  workflowInfo,
} from '@temporalio/workflow';
import type { JobFailure } from '../../api/domain/jobs/lifecycle.js';
import type { Activities } from '../activities/bind.js';
import { separationQueueOf } from './queues.js';

const WORK_OPTIONS: ActivityOptions = {
  startToCloseTimeout: '1 hour',
  // Short, so that a killed worker's job moves to another within seconds.
  heartbeatTimeout: '5s',
  retry: { initialInterval: '500ms', maximumInterval: '10s', maximumAttempts: 10 },
};

// No limit on attempts: the credits go back, however long the database is away.
const { recordFailure, recordPartFailure, recordCancellation } = proxyActivities<Activities>({
  startToCloseTimeout: '15s',
  retry: { maximumInterval: '10s' },
});

function failureOf(error: unknown): JobFailure {
  const cause = error instanceof ActivityFailure ? error.cause : error;
  const isRefusal = cause instanceof ApplicationFailure && cause.type === 'JobFailure';
  return isRefusal ? (cause.details?.[0] as JobFailure) : { code: 'JOB_FAILED' };
}

/** Whatever happens to `work`, the job ends. Once `work` has completed the job, the rest changes nothing. */
async function runJob(jobId: string, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    await CancellationScope.nonCancellable(() =>
      isCancellation(error) ? recordCancellation(jobId) : recordFailure(jobId, failureOf(error)),
    );
    throw error;
  }
}

export const inOneStep = (jobId: string, work: string): Promise<void> =>
  runJob(jobId, () => proxyActivities(WORK_OPTIONS)[work](jobId));

export function inTwoSteps(jobId: string, prepare: string, work: string): Promise<void> {
  const taskQueue = separationQueueOf(workflowInfo().taskQueue);
  const slowly = proxyActivities({ ...WORK_OPTIONS, taskQueue, startToCloseTimeout: '4 hours' });
  return runJob(jobId, async () => proxyActivities(WORK_OPTIONS)[work](jobId, await slowly[prepare](jobId)));
}

export const quickJob = (jobId: string): Promise<void> => inOneStep(jobId, 'workOnJob');
export const slowJob = (jobId: string): Promise<void> => inTwoSteps(jobId, 'prepareJob', 'workOnJob');

/** One part after another, each an activity, so that the job takes one place and a crash repeats only one part. */
export function jobInParts(jobId: string): Promise<void> {
  const { prepareJob, workOnPart, workOnJob } = proxyActivities<Activities>(WORK_OPTIONS);
  return runJob(jobId, async () => {
    for (const part of ((await prepareJob(jobId)) as number[] | null) ?? []) {
      try {
        await workOnPart(jobId, part);
      } catch (error) {
        if (isCancellation(error)) throw error;
        await recordPartFailure(jobId, part, failureOf(error));
      }
    }
    await workOnJob(jobId);
  });
}
