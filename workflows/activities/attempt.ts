import { activityInfo, ApplicationFailure, cancellationSignal } from '@temporalio/activity';
import { In } from 'typeorm';
import { requireStorageRoomOf } from '../../api/domain/audio/allowance.js';
import { openAudioFiles, removeUnheldAudio, storeAudio } from '../../api/domain/audio/library.js';
import { chargeWorkTime, findWorkRefusal } from '../../api/domain/audio/work-time.js';
import type { Context } from '../../api/domain/context.js';
import { AppError } from '../../api/domain/errors.js';
import { accountOfJob, isFreeWork, Job, jobEndTopic, UNFINISHED } from '../../api/domain/jobs/job.js';
import { completeJob, type JobFailure, reportProgress } from '../../api/domain/jobs/lifecycle.js';
import { storageFailureOf } from '../../api/domain/storage/blob-store.js';
import { withScratchDir } from '../../api/domain/storage/scratch.js';
import { inheritTags } from '../../api/domain/tags/result-tags.js';
import { inJob } from '../../api/domain/tags/runner.js';
import { AudioError } from '../../audio/core/audio-error.js';
import type { JobModule, JobRun } from '../../jobs/common/job-run.js';
import { JOB_MODULES } from '../../jobs/index.js';

const PROGRESS_INTERVAL_MS = 150;
/** With the waits between them, enough for storage to restart without failing the job. */
const STORAGE_ATTEMPTS = 4;

/** Writes every new stage, and in between a few updates a second, in order. */
function progressWriter(ctx: Context, jobId: string, onJobEnded: () => void): JobRun<Job>['onProgress'] {
  let last = { stage: '', atMs: 0 };
  let writing = Promise.resolve();
  return (stage, share) => {
    if (stage === last.stage && Date.now() - last.atMs < PROGRESS_INTERVAL_MS) return;
    last = { stage, atMs: Date.now() };
    writing = writing
      .then(async () => ((await reportProgress(ctx, jobId, stage, share)) ? undefined : onJobEnded()))
      .catch((error: unknown) => ctx.app.log.warn({ err: error, jobId }, 'Progress was not recorded'));
  };
}

/** Hears of a cancel within milliseconds, where Temporal tells an activity only at its next heartbeat. */
function watchForEnd(ctx: Context, jobId: string, onJobEnded: () => void): () => void {
  return ctx.app.changes.listen([jobEndTopic(jobId)], () => {
    // The feed also calls after it has reconnected, so the database decides.
    ctx.db.existsBy(Job, { id: jobId, status: In(UNFINISHED) }).then(
      (isUnfinished) => isUnfinished || onJobEnded(),
      (err: unknown) => ctx.app.log.warn({ err, jobId }, 'A job could not be looked up'),
    );
  });
}

/** A fault of the input ends the job at once with its own code, and one of storage soon; anything else is tried again. */
function asActivityError(error: unknown): unknown {
  const storageFailure = storageFailureOf(error);
  const refusal = storageFailure ?? (error instanceof AudioError || error instanceof AppError ? error : undefined);
  if (!refusal) return error;
  return ApplicationFailure.create({
    message: refusal.message,
    type: 'JobFailure',
    details: [{ code: refusal.code, details: refusal.details }],
    nonRetryable: !storageFailure || activityInfo().attempt >= STORAGE_ATTEMPTS,
  });
}

/** Null where the job has ended. Safe to run again, even beside an attempt that only seemed dead. */
async function attemptStep<Result>(
  ctx: Context,
  jobId: string,
  step: (run: JobRun<Job>, module: JobModule) => Promise<Result>,
): Promise<Result | null> {
  const job = await ctx.db.findOneBy(Job, { id: jobId });
  if (!job || !UNFINISHED.includes(job.status)) return null;
  ctx.app.log.info({ jobId, kind: job.kind }, 'An attempt at a job began');
  const ended = new AbortController();
  const stopWatching = watchForEnd(ctx, jobId, () => ended.abort());
  const storedIds: string[] = [];
  const account = accountOfJob(job);
  const startMs = performance.now();
  let isRefunded = false;
  try {
    // A free job was accepted while its account had time and room left, which the jobs ahead of it may have used.
    const refusal = await findWorkRefusal(ctx, account);
    if (refusal && isFreeWork(job)) throw refusal;
    if (isFreeWork(job)) await requireStorageRoomOf(ctx, job.ownerId, job.submittedFrom);
    return await withScratchDir(ctx.app, (scratchDir) =>
      step(
        {
          ctx,
          job,
          scratchDir,
          signal: AbortSignal.any([ended.signal, cancellationSignal()]),
          isLowPriority: isFreeWork(job) || refusal !== undefined,
          onProgress: progressWriter(ctx, jobId, () => ended.abort()),
          open: (audioId) => openAudioFiles(ctx.app, audioId, scratchDir),
          async store(audio) {
            const { id } = await storeAudio(ctx, { ...audio, ownerId: job.ownerId, uploadedFrom: job.submittedFrom });
            storedIds.push(id);
            return id;
          },
        },
        JOB_MODULES[job.kind],
      ),
    );
  } catch (error) {
    isRefunded = ended.signal.aborted || error instanceof AudioError;
    if (ended.signal.aborted) return null;
    cancellationSignal().throwIfAborted();
    ctx.app.log.warn({ err: error, jobId }, 'An attempt at a job failed');
    throw asActivityError(error);
  } finally {
    stopWatching();
    // The credits go back where a job is cancelled or its files are refused, so its time was free too.
    if (isFreeWork(job) || isRefunded) await chargeWorkTime(ctx, account, startMs);
    // A failure here must not hide the job's own, and the sweep gets what is left.
    await Promise.allSettled(storedIds.map((id) => removeUnheldAudio(ctx, id)));
  }
}

export const prepareJob = (ctx: Context, jobId: string): Promise<unknown> =>
  attemptStep(ctx, jobId, async (run, { prepare }) => (await prepare?.(run)) ?? null);

export async function workOnJob(ctx: Context, jobId: string, prepared?: unknown): Promise<void> {
  await attemptStep(ctx, jobId, async (run, { work }) => {
    const result = await work(run, prepared);
    // The sound is worth having without them.
    await inheritTags(inJob(run), run.job, result).catch((err: unknown) => {
      run.signal.throwIfAborted();
      ctx.app.log.warn({ err, jobId }, 'A result did not get its tags');
    });
    await completeJob(ctx, jobId, result);
  });
}

export async function workOnPart(ctx: Context, jobId: string, part: number): Promise<void> {
  await attemptStep(ctx, jobId, (run, { parts }) => parts!.work(run, part));
}

export async function recordPartFailure(ctx: Context, jobId: string, part: number, failure: JobFailure): Promise<void> {
  const job = await ctx.db.findOneBy(Job, { id: jobId });
  if (job) await JOB_MODULES[job.kind].parts!.fail(ctx, jobId, part, failure);
}
