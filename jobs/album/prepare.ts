import { isDeepStrictEqual } from 'node:util';
import { In, MoreThan } from 'typeorm';
import { Audio } from '../../api/domain/audio/audio.js';
import { blobKeyOf, holdAudio } from '../../api/domain/audio/library.js';
import { transaction } from '../../api/domain/context.js';
import { AppError } from '../../api/domain/errors.js';
import { Job } from '../../api/domain/jobs/job.js';
import { StorageError } from '../../api/domain/storage/blob-store.js';
import { inJob } from '../../api/domain/tags/runner.js';
import { ensureSurvey } from '../../api/domain/tags/surveys.js';
import { type AlbumPlan, recipeOf } from '../../audio/core/album/plan.js';
import { AudioError } from '../../audio/core/audio-error.js';
import type { Survey } from '../../audio/core/release/survey.js';
import { planAlbumTask } from '../../audio/node/album/plan-album.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { briefly, type JobRun } from '../common/job-run.js';
import { type AlbumJob, type AlbumReport, isAlbum, saveReport, type SongState, soundOf } from './album-job.js';
import { readLabels } from './labels.js';

/** Of the whole job. */
export const PLANNING_SHARE = 0.05;

type Refusal = AppError | AudioError;

async function study(
  { ctx, scratchDir, ...run }: JobRun<AlbumJob>,
  audioId: string,
): Promise<{ survey: Survey; profilePath: string }> {
  const survey = await ensureSurvey(inJob({ ctx, ...run }), audioId);
  return { survey, profilePath: await ctx.app.blobs.localPath(blobKeyOf(audioId, 'profile'), scratchDir) };
}

/** A fault of one song's file is kept for that song. Any other is thrown, and the step is tried again. */
function refusalIn(error: unknown): Refusal {
  if (error instanceof AudioError || (error instanceof AppError && !(error instanceof StorageError))) return error;
  throw error;
}

/** For each song, the same sound from another version of the album, if one has it. */
async function findReusable({ ctx, job }: JobRun<AlbumJob>, plan: AlbumPlan): Promise<(SongState | undefined)[]> {
  const where = { familyId: job.familyId, status: 'COMPLETED' as const, expiresAt: MoreThan(ctx.app.now()) };
  const made = (await ctx.db.findBy(Job, where))
    .filter(isAlbum)
    .filter(({ input }) => input.engineVersion === job.input.engineVersion)
    .flatMap((other) =>
      other.report!.songs.map((song, at) => ({ song, recipe: recipeOf(soundOf(other), other.report!.plan, at) })),
    );
  const taken = new Set<string | undefined>([undefined]);
  return plan.songs.map((_, at) => {
    const wanted = recipeOf(soundOf(job), plan, at);
    const same = made.find(({ song, recipe }) => !taken.has(song.outputId) && isDeepStrictEqual(recipe, wanted));
    taken.add(same?.song.outputId);
    return same?.song;
  });
}

async function draftReport(run: JobRun<AlbumJob>): Promise<AlbumReport> {
  const { ctx, job } = run;
  const { songs, reference, earlierPlan } = job.input;
  const studies: (Awaited<ReturnType<typeof study>> | Refusal)[] = [];
  for (const { source } of songs) {
    run.onProgress('analyzing', (PLANNING_SHARE * studies.length) / songs.length);
    studies.push(await study(run, source).catch(refusalIn));
  }
  if (studies.every((studied) => studied instanceof Error)) throw studies[0];
  const order = {
    album: soundOf(job),
    songs: studies.map((studied) => (studied instanceof Error ? null : studied)),
    referenceProfilePath: reference ? (await study(run, reference)).profilePath : undefined,
    earlier: earlierPlan,
  };
  // As the database will give it back, since recipes are compared.
  const plan: AlbumPlan = JSON.parse(JSON.stringify(await runTask(planAlbumTask, order, briefly(run))));
  const found = await ctx.db.findBy(Audio, { id: In(songs.map(({ source }) => source)) });
  const audios = songs.map(({ source }) => found.find(({ id }) => id === source)!);
  const labels = await readLabels(inJob(run), job.input, audios);
  const reusable = await findReusable(run, plan);
  const states = songs.map(({ source }, at): SongState => {
    const [studied, reused, known] = [studies[at], reusable[at], { source, tags: labels.songs[at] }];
    if (reused) return { ...reused, ...known, isReused: true };
    if (!(studied instanceof Error)) return { ...known, status: 'QUEUED', progress: 0 };
    return { ...known, status: 'FAILED', progress: 0, errorCode: studied.code, errorDetails: studied.details };
  });
  return { plan, coverId: labels.coverId, songs: states };
}

/** Plans the album, once, and returns the songs that are still to be mastered. */
export async function prepareAlbum(run: JobRun<AlbumJob>): Promise<number[]> {
  const { ctx, job } = run;
  const report = job.report ?? (await draftReport(run));
  const audioIds = [report.coverId, ...report.songs.flatMap((song) => [song.outputId, song.instrumentalOutputId])];
  await transaction(ctx, async (tx) => {
    await holdAudio(
      tx,
      job.id,
      audioIds.flatMap((id) => id ?? []),
    );
    await saveReport(tx, job.id, report);
  });
  return report.songs.flatMap(({ status }, at) => (status === 'QUEUED' ? [at] : []));
}
