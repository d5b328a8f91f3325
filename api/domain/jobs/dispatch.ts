import { WorkflowExecutionAlreadyStartedError, WorkflowNotFoundError } from '@temporalio/client';
import type { App } from '../app.js';
import { type Context, lock, transaction } from '../context.js';
import { JOB_KINDS } from '../plans/job-kinds.js';
import { withinDeadline } from '../temporal-deadline.js';
import { accountOfJob, isFreeWork, Job } from './job.js';

/** A request never waits long for Temporal: what did not get through, the sweep sends again. */
const TEMPORAL_DEADLINE_MS = 3000;

const workflowIdOf = (jobId: string): string => `job-${jobId}`;

const promptly = <Result>(app: App, call: () => Promise<Result>): Promise<Result> =>
  withinDeadline(app, TEMPORAL_DEADLINE_MS, call);

export async function startWorkflow(app: App, job: Pick<Job, 'id' | 'kind'>): Promise<void> {
  const { lane, workflow = `${lane}Job` } = JOB_KINDS[job.kind];
  try {
    await promptly(app, () =>
      app.temporal.workflow.start(workflow, {
        workflowId: workflowIdOf(job.id),
        workflowIdReusePolicy: 'REJECT_DUPLICATE',
        taskQueue: app.settings.ULLIM_TASK_QUEUE,
        args: [job.id],
      }),
    );
  } catch (error) {
    if (error instanceof WorkflowExecutionAlreadyStartedError) return;
    app.log.warn({ err: error, jobId: job.id }, 'The workflow did not start; the sweep will try again');
  }
}

/** Only hastens the end: a job's activity also stops when it finds its job cancelled. */
export async function cancelWorkflow(app: App, jobId: string): Promise<void> {
  await promptly(app, () => app.temporal.workflow.getHandle(workflowIdOf(jobId)).cancel()).catch((error: unknown) => {
    if (!(error instanceof WorkflowNotFoundError)) app.log.warn({ err: error, jobId }, 'The workflow was not told');
  });
}

export async function readWorkflowState(app: App, jobId: string): Promise<'missing' | 'running' | 'ended'> {
  try {
    const { status } = await promptly(app, () => app.temporal.workflow.getHandle(workflowIdOf(jobId)).describe());
    return status.name === 'RUNNING' ? 'running' : 'ended';
  } catch (error) {
    if (error instanceof WorkflowNotFoundError) return 'missing';
    throw error;
  }
}

/** An account's unfinished jobs, as a condition on the table. */
const UNFINISHED_OF_ACCOUNT = `COALESCE(submitted_from, owner_id) = :accountId AND status IN ('QUEUED', 'RUNNING')`;

/**
 * Which waiting jobs may start, of an account's jobs with those that have started first. Free jobs may take half of
 * the quick lane's places, so the account's own master never waits behind its renders.
 */
function chooseNext(jobs: Job[], quickPlaces: number): Job[] {
  const half = Math.ceil(quickPlaces / 2);
  const left = { quick: quickPlaces, slow: half, free: half };
  return jobs.filter((job) => {
    const { lane } = JOB_KINDS[job.kind];
    const needed = lane === 'quick' && isFreeWork(job) ? ([lane, 'free'] as const) : [lane];
    if (!job.dispatchedAt && needed.some((place) => left[place] <= 0)) return false;
    for (const place of needed) left[place]--;
    return !job.dispatchedAt;
  });
}

/** Starts this account's oldest waiting jobs, as far as they may run at once. One long queue thus starves nobody. */
export async function dispatchJobs(ctx: Context, accountId: string): Promise<void> {
  const starting = await transaction(ctx, async (tx) => {
    await lock(tx, `dispatch:${accountId}`);
    const jobs = await tx.db
      .createQueryBuilder(Job, 'job')
      .select(['job.id', 'job.kind', 'job.cost', 'job.origin', 'job.dispatchedAt'])
      .where(UNFINISHED_OF_ACCOUNT, { accountId })
      .orderBy('dispatched_at', 'ASC', 'NULLS LAST')
      .addOrderBy('created_at')
      .getMany();
    const next = chooseNext(jobs, tx.app.settings.ULLIM_JOBS_PER_USER);
    for (const job of next) await tx.db.update(Job, job.id, { dispatchedAt: tx.app.now() });
    return next;
  });
  await Promise.all(starting.map((job) => startWorkflow(ctx.app, job)));
}

/** After a commit, whose caller must hear that it succeeded whatever happens here. The sweep makes up for a failure. */
export async function dispatchSoon(ctx: Context, job: Job): Promise<void> {
  await dispatchJobs(ctx, accountOfJob(job).id).catch((err: unknown) =>
    ctx.app.log.warn({ err, ownerId: job.ownerId }, 'Jobs were not dispatched'),
  );
}
