import { Arg, Ctx, FieldResolver, Float, ID, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { Audio } from '../../domain/audio/audio.js';
import { downloadUrlOf } from '../../domain/audio/playback.js';
import type { RequestContext } from '../../domain/context.js';
import {
  countRevisionsLeft,
  exportJob,
  findExports,
  findPreviousResultIds,
  findRevisableResult,
} from '../../domain/jobs/follow-ups.js';
import { cancelOwnJob, getOwnJob, listOwnJobs } from '../../domain/jobs/history.js';
import { isExpired, Job, JobKindEnum, jobTopic } from '../../domain/jobs/job.js';
import { getWatchedJob } from '../../domain/jobs/watched-jobs.js';
import type { Page } from '../../domain/paging.js';
import type { JobKind } from '../../domain/plans/job-kinds.js';
import { Access } from '../access.js';
import { loadAudio } from '../audio/audio-resolver.js';
import { IdArg } from '../id-arg.js';
import { batched } from '../loaders.js';
import { PageArg, type PageInput, pageOf } from '../paging.js';
import { watch } from '../subscriptions/watch.js';
import { DownloadType } from './download-type.js';
import { ExportJobInput } from './job-inputs.js';

const JobPage = pageOf(Job);
const loadExports = batched(findExports);
const loadRevisionsLeft = batched(countRevisionsLeft);
const loadPreviousResultId = batched(findPreviousResultIds);

/** An expired job's files are out of reach at once, whenever the sweep gets to them. */
export const loadJobAudio = (ctx: RequestContext, job: Job, audioId: string | null): Promise<Audio | null> =>
  loadAudio(ctx, isExpired(job, ctx.app.now()) ? null : audioId);

/** Of a result and then its Inst. */
export async function loadDownloads(
  ctx: RequestContext,
  job: Job,
  ...ids: (string | null | undefined)[]
): Promise<DownloadType[]> {
  const files = await Promise.all(ids.map((id) => loadJobAudio(ctx, job, id ?? null)));
  return files.flatMap((file, index) =>
    file ? [{ ...file, audioId: file.id, isInstrumental: index > 0, url: downloadUrlOf(ctx, file.id) }] : [],
  );
}

@Resolver(() => Job)
export class JobResolver {
  @Access('owner')
  @Query(() => Job, { description: "One of the caller's jobs." })
  job(@Ctx() ctx: RequestContext, @IdArg('job') id: string): Promise<Job> {
    return getOwnJob(ctx, id);
  }

  @Access('owner')
  @Query(() => JobPage, { description: "The caller's history, newest first." })
  jobs(
    @Ctx() ctx: RequestContext,
    @PageArg() page?: PageInput,
    @Arg('kinds', () => [JobKindEnum], { nullable: true, description: 'Only jobs of these kinds.' }) kinds?: JobKind[],
  ): Promise<Page<Job>> {
    return listOwnJobs(ctx, page, kinds);
  }

  @Access('owner')
  @Query(() => Job, {
    nullable: true,
    description: 'A result that a new job on this audio could revise for free, as its `revisesJobId`.',
  })
  revisableJob(
    @Ctx() ctx: RequestContext,
    @Arg('kind', () => JobKindEnum, { description: 'The tool.' }) kind: JobKind,
    @Arg('audioIds', () => [ID], { description: 'The song, or all of the stems.' }) audioIds: string[],
  ): Promise<Job | null> {
    return findRevisableResult(ctx, kind, audioIds);
  }

  @Access('owner')
  @Subscription(() => Job, {
    description: 'The whole job, now and after each change. It stays open after the job ends, so unsubscribe then.',
    subscribe: ({ context, args }) => watch(context, [jobTopic(args.id)], (ctx) => getWatchedJob(ctx, args.id)),
  })
  jobUpdated(@Root() job: Job, @IdArg('job') _id: string): Job {
    return job;
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Stops a job and returns its credits. One that has ended stays as it is.' })
  cancelJob(@Ctx() ctx: RequestContext, @IdArg('job') id: string): Promise<Job> {
    return cancelOwnJob(ctx, id);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'The job that delivers a result in another format, for free.' })
  exportJob(@Ctx() ctx: RequestContext, @Arg('input', () => ExportJobInput) input: ExportJobInput): Promise<Job> {
    return exportJob(ctx, input);
  }

  @FieldResolver(() => Boolean, { description: 'Its files are gone.' })
  isExpired(@Ctx() ctx: RequestContext, @Root() job: Job): boolean {
    return isExpired(job, ctx.app.now());
  }

  @FieldResolver(() => Audio, { nullable: true, description: 'The song that it was given, where there is just one.' })
  source(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<Audio | null> {
    return loadJobAudio(ctx, job, job.sourceId);
  }

  @FieldResolver(() => Audio, { nullable: true, description: 'The reference that it was given.' })
  reference(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<Audio | null> {
    return loadJobAudio(ctx, job, job.referenceId);
  }

  @FieldResolver(() => Audio, { nullable: true, description: 'The delivered file, unless that is a ZIP.' })
  async output(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<Audio | null> {
    const output = await loadJobAudio(ctx, job, job.outputId);
    return output?.kind === 'AUDIO' ? output : null;
  }

  @FieldResolver(() => String, { nullable: true, description: 'The name that the download is saved under.' })
  async fileName(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<string | undefined> {
    return (await loadJobAudio(ctx, job, job.outputId))?.name;
  }

  @FieldResolver(() => Float, { nullable: true, description: "The download's size." })
  async fileSizeBytes(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<number | undefined> {
    return (await loadJobAudio(ctx, job, job.outputId))?.sizeBytes;
  }

  @FieldResolver(() => String, { nullable: true, description: 'A signed, expiring link that needs no token.' })
  async downloadUrl(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<string | null> {
    const output = await loadJobAudio(ctx, job, job.outputId);
    return output && downloadUrlOf(ctx, output.id);
  }

  @FieldResolver(() => [DownloadType], { description: 'Each file that it delivers: the result, then any Inst.' })
  downloads(
    @Ctx() ctx: RequestContext,
    @Root() job: Job<object, { instrumentalOutputId?: string }>,
  ): Promise<DownloadType[]> {
    return loadDownloads(ctx, job, job.outputId, job.report?.instrumentalOutputId);
  }

  @FieldResolver(() => [Job], { description: 'The other formats of it that `exportJob` has finished.' })
  exports(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<Job[]> {
    return loadExports(ctx, job);
  }

  @FieldResolver(() => ID, { nullable: true, description: 'For a free revision, the result that came before it.' })
  previousResultId(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<string | null> {
    return loadPreviousResultId(ctx, job);
  }

  @FieldResolver(() => Int, { description: 'Free revisions left. After them, a revision costs what a new job does.' })
  revisionsLeft(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<number> {
    return loadRevisionsLeft(ctx, job.familyId);
  }
}
