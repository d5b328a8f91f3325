import type { ClassType } from 'type-graphql';
import type { AudioFiles, NewAudio } from '../../api/domain/audio/library.js';
import type { Context } from '../../api/domain/context.js';
import type { Job } from '../../api/domain/jobs/job.js';
import type { JobFailure, JobResult } from '../../api/domain/jobs/lifecycle.js';
import type { TaskOptions } from '../../audio/node/threads/task.js';

/** What an attempt at a job has to work with. It goes straight to `runTask` as a task's options. */
export interface JobRun<KindOfJob extends Job> {
  ctx: Context;
  job: KindOfJob;
  scratchDir: string;
  signal: AbortSignal;
  isLowPriority: boolean;
  onProgress(stage: string, share: number): void;
  open(audioId: string): Promise<AudioFiles>;
  /** Returns the new audio's id. It is removed again unless the job's result names it. */
  store(audio: Omit<NewAudio, 'ownerId'>): Promise<string>;
}

/** What a folder of `jobs/` gives the API and the worker. */
export interface JobModule<KindOfJob extends Job = Job, Prepared = unknown> {
  resolvers: ClassType[];
  /** The slow lane's first step, of which a worker runs one at a time. It returns JSON, which `work` is given. */
  prepare?(run: JobRun<KindOfJob>): Promise<Prepared>;
  /** For the workflow `jobInParts`. `prepare` returns the numbers of the parts to do, and `work` runs after the last. */
  parts?: {
    work(run: JobRun<KindOfJob>, part: number): Promise<void>;
    /** The job goes on without that part. */
    fail(ctx: Context, jobId: string, part: number, failure: JobFailure): Promise<void>;
  };
  /** Must be safe to run again, since an attempt that a crash cut short is repeated. */
  work(run: JobRun<KindOfJob>, prepared: Prepared): Promise<JobResult>;
}

/** For a task that is one stretch of a job. */
export const during = (run: JobRun<Job>, stage: string, from: number, to: number): TaskOptions => ({
  signal: run.signal,
  isLowPriority: run.isLowPriority,
  onProgress: (_, share) => run.onProgress(stage, from + share * (to - from)),
});

/** For a task too short to report its progress. */
export const briefly = ({ signal, isLowPriority }: JobRun<Job>): TaskOptions => ({ signal, isLowPriority });
