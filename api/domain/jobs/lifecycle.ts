import { In } from 'typeorm';
import { Audio } from '../audio/audio.js';
import { holdAudio } from '../audio/library.js';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import { type Context, transaction } from '../context.js';
import { refundJob } from '../credits/ledger.js';
import type { ErrorDetails } from '../errors.js';
import { RESULT_DAYS, VISITOR_RESULT_HOURS } from '../plans/plans.js';
import { DAY_MS, HOUR_MS, later } from '../time.js';
import { User } from '../users/user.js';
import { cancelWorkflow, dispatchSoon } from './dispatch.js';
import { Job, jobEndTopic, jobTopic, UNFINISHED } from './job.js';

/** False once the job has ended, which tells the work to stop. Progress never goes back, even on a retry. */
export async function reportProgress(ctx: Context, jobId: string, stage: string, share: number): Promise<boolean> {
  const [, changed] = await ctx.db.query<[unknown, number]>(
    `UPDATE jobs SET status = 'RUNNING', stage = $2, progress = GREATEST(progress, $3), version = version + 1
     WHERE id = $1 AND status = ANY($4)`,
    [jobId, stage, Math.min(99, Math.floor(share * 100)), UNFINISHED],
  );
  if (changed) await announce(ctx, jobTopic(jobId));
  return changed > 0;
}

export interface JobResult {
  outputId: string;
  /** Other audio that the result needs, such as stems. */
  extraAudioIds?: string[];
  report: object;
  /** It turned out to be something that is not charged for, so its credits go back. */
  isWaived?: boolean;
  /** The price of the parts that failed. */
  refundedCredits?: number;
}

export interface JobFailure {
  code: string;
  details?: ErrorDetails;
}

/** Whoever comes first ends the job; for everyone after, this does nothing and returns false. */
async function settle(
  ctx: Context,
  jobId: string,
  end: (tx: Context, job: Job) => Promise<Partial<Job>>,
): Promise<boolean> {
  const ended = await transaction(ctx, async (tx) => {
    const where = { id: jobId, status: In(UNFINISHED) };
    const job = await tx.db.findOne(Job, { where, lock: { mode: 'for_no_key_update' } });
    if (!job) return null;
    const finishedAt = tx.app.now();
    const isUser = await tx.db.existsBy(User, { id: job.ownerId });
    const expiresAt =
      job.expiresAt ?? later(finishedAt, isUser ? RESULT_DAYS * DAY_MS : VISITOR_RESULT_HOURS * HOUR_MS);
    const fields = await end(tx, job);
    await tx.db.update(Job, jobId, { ...fields, stage: null, finishedAt, expiresAt, version: job.version + 1 });
    await announce(tx, jobTopic(jobId), jobEndTopic(jobId), DASHBOARD_TOPIC);
    return { ...job, ...fields, elapsedMs: finishedAt.getTime() - job.createdAt.getTime() };
  });
  if (!ended) return false;
  const { kind, status, errorCode, elapsedMs } = ended;
  ctx.app.log.info({ jobId, kind, status, errorCode, elapsedMs }, 'A job ended');
  await dispatchSoon(ctx, ended);
  return true;
}

export function completeJob(ctx: Context, jobId: string, result: JobResult): Promise<boolean> {
  const { outputId, extraAudioIds = [], report, refundedCredits } = result;
  return settle(ctx, jobId, async (tx, job) => {
    const audioIds = [outputId, ...extraAudioIds];
    await holdAudio(tx, jobId, audioIds);
    if (refundedCredits) await refundJob(tx, jobId, refundedCredits);
    // A visitor may have logged in since the work began.
    await tx.db.update(Audio, { id: In(audioIds) }, { ownerId: job.ownerId, uploadedFrom: job.submittedFrom });
    if (result.isWaived) await refundJob(tx, jobId);
    return { status: 'COMPLETED', progress: 100, outputId, report, cost: result.isWaived ? 0 : job.cost };
  });
}

function abandon(ctx: Context, jobId: string, fields: Partial<Job>): Promise<boolean> {
  return settle(ctx, jobId, async (tx) => {
    await refundJob(tx, jobId);
    return fields;
  });
}

export const failJob = (ctx: Context, jobId: string, { code, details }: JobFailure): Promise<boolean> =>
  abandon(ctx, jobId, { status: 'FAILED', errorCode: code, errorDetails: details ?? {} });

export const markCancelled = (ctx: Context, jobId: string): Promise<boolean> =>
  abandon(ctx, jobId, { status: 'CANCELLED' });

export async function cancelJob(ctx: Context, jobId: string): Promise<void> {
  if (await markCancelled(ctx, jobId)) await cancelWorkflow(ctx.app, jobId);
}
