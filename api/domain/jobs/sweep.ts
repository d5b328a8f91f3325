import { In } from 'typeorm';
import { releaseAudio } from '../audio/library.js';
import { announce } from '../change-feed.js';
import { type Context, transaction } from '../context.js';
import { dispatchJobs, readWorkflowState, startWorkflow } from './dispatch.js';
import { accountOfJob, Job, jobTopic, UNFINISHED } from './job.js';
import { failJob } from './lifecycle.js';

/** Starts the jobs whose workflow never began, and ends those whose workflow is gone. */
export async function rescueJobs(ctx: Context): Promise<void> {
  const jobs = await ctx.db.find(Job, {
    select: { id: true, ownerId: true, submittedFrom: true, kind: true, dispatchedAt: true },
    where: { status: In(UNFINISHED) },
  });
  for (const job of jobs.filter(({ dispatchedAt }) => dispatchedAt)) {
    const state = await readWorkflowState(ctx.app, job.id);
    if (state === 'missing') await startWorkflow(ctx.app, job);
    if (state === 'ended') await failJob(ctx, job.id, { code: 'JOB_FAILED' });
  }
  for (const accountId of new Set(jobs.map((job) => accountOfJob(job).id))) await dispatchJobs(ctx, accountId);
}

/** Lets go of expired results' audio, for `sweepAudio` to remove: of these jobs, or else of all. */
export function expireResults(ctx: Context, jobIds?: string[]): Promise<void> {
  return transaction(ctx, async (tx) => {
    const [expired] = await tx.db.query<[{ id: string }[]]>(
      `UPDATE jobs SET is_released = true, submitted_from = NULL, version = version + 1
       WHERE NOT is_released AND finished_at IS NOT NULL AND expires_at <= $1 AND ($2::uuid[] IS NULL OR id = ANY($2))
       RETURNING id`,
      [tx.app.now(), jobIds ?? null],
    );
    const ids = expired.map(({ id }) => id);
    await releaseAudio(tx, ids);
    await announce(tx, ...ids.map(jobTopic));
  });
}

/** A job in parts holds each part's audio as it is made, which is of no use once the job has failed or was cancelled. */
export async function releaseAbandonedParts(ctx: Context): Promise<void> {
  await ctx.db.query(
    `DELETE FROM audio_holds USING jobs
     WHERE jobs.id = holder_id AND NOT is_released AND status IN ('FAILED', 'CANCELLED') AND report IS NOT NULL
       AND audio_id <> ALL(input_audio_ids)`,
  );
}
