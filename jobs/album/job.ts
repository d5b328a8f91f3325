import path from 'node:path';
import { Audio } from '../../api/domain/audio/audio.js';
import { holdAudio } from '../../api/domain/audio/library.js';
import { transaction } from '../../api/domain/context.js';
import { AppError } from '../../api/domain/errors.js';
import { type JobResult, reportProgress } from '../../api/domain/jobs/lifecycle.js';
import { formatOf } from '../../api/domain/jobs/output-formats.js';
import { findCover, openCoverFile } from '../../api/domain/tags/covers.js';
import { setTagsOf } from '../../api/domain/tags/file-tags.js';
import { inJob } from '../../api/domain/tags/runner.js';
import { ensureSurvey } from '../../api/domain/tags/surveys.js';
import { recipeOf, sourcesOf } from '../../audio/core/album/plan.js';
import { checkAlbum, numberedName } from '../../audio/core/album/release.js';
import type { Loudness } from '../../audio/core/meters/analysis.js';
import { instrumentalTags, type Tags } from '../../audio/core/release/tag-fields.js';
import { sum } from '../../audio/core/statistics.js';
import { masterSongTask } from '../../audio/node/album/master-song.js';
import { packAlbumTask, type PackedSong, songFileName } from '../../audio/node/album/pack.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { briefly, type JobModule, type JobRun } from '../common/job-run.js';
import { INSTRUMENTAL_STEM } from '../common/masters.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { type AlbumJob, type AlbumReport, soundOf, updateSong } from './album-job.js';
import { PLANNING_SHARE, prepareAlbum } from './prepare.js';
import { AlbumResolver, AlbumSongResolver } from './resolver.js';
import { SONG_CREDITS } from './order.js';

const MASTERING_SHARE = 0.92;
const PROGRESS_INTERVAL_MS = 250;

/** The share of the whole job that is done, once this much of that song is. */
function jobShareOf({ songs }: AlbumReport, at: number, songShare: number): number {
  const toDo = songs.flatMap(({ isReused }, other) => (isReused ? [] : [other]));
  return PLANNING_SHARE + (MASTERING_SHARE * (toDo.indexOf(at) + songShare)) / toDo.length;
}

async function masterOneSong(run: JobRun<AlbumJob>, at: number): Promise<void> {
  const { ctx, job } = run;
  const album = job.report!;
  if (!(await updateSong(ctx, job.id, at, { status: 'RUNNING' }))) return;
  run.onProgress('mastering', jobShareOf(album, at, 0));
  const recipe = recipeOf(soundOf(job), album.plan, at);
  const files = Object.fromEntries(await Promise.all(sourcesOf(recipe).map(async (id) => [id, await run.open(id)])));
  let reportedAtMs = Date.now();
  const onProgress = (_stage: string, share: number): void => {
    if (Date.now() - reportedAtMs < PROGRESS_INTERVAL_MS) return;
    reportedAtMs = Date.now();
    updateSong(ctx, job.id, at, { progress: Math.floor(99 * share) }).then(
      (isRunning) => isRunning && run.onProgress('mastering', jobShareOf(album, at, share)),
      (err: unknown) => ctx.app.log.warn({ err, jobId: job.id }, 'Progress was not recorded'),
    );
  };
  const order = { recipe, files, ...outputFilesOf(run), instrumentalOutput: outputFilesOf(run, INSTRUMENTAL_STEM) };
  const report = await runTask(masterSongTask, order, { ...briefly(run), onProgress });

  // Storing one song is not the end of the job, which is what `storeOutput` would report.
  const quietly = { ...run, onProgress: () => {} };
  const store = (loudness: Loudness, stem?: string): Promise<string> =>
    storeOutput(quietly, {
      stem,
      title: numberedName(album.songs[at].tags),
      durationSeconds: report.durationSeconds,
      loudness,
    });
  const outputId = await store(report.after);
  const instrumentalOutputId = report.instrumental ? await store(report.instrumental, INSTRUMENTAL_STEM) : undefined;
  await transaction(ctx, async (tx) => {
    const done = { status: 'COMPLETED' as const, progress: 100, outputId, instrumentalOutputId, report };
    if (!(await updateSong(tx, job.id, at, done))) return;
    await holdAudio(tx, job.id, instrumentalOutputId ? [outputId, instrumentalOutputId] : [outputId]);
    await reportProgress(tx, job.id, 'mastering', jobShareOf(album, at, 1));
  });
}

async function pack(run: JobRun<AlbumJob>): Promise<JobResult> {
  const { ctx, job, scratchDir } = run;
  const album = job.report!;
  const format = formatOf(job);
  const made = album.songs.filter(({ status }) => status === 'COMPLETED');
  if (!made.length)
    throw new AppError(album.songs[0].errorCode!, 'No song could be mastered.', album.songs[0].errorDetails);
  run.onProgress('saving', PLANNING_SHARE + MASTERING_SHARE);
  const cover = await findCover(ctx, album.coverId);

  /** A song can be downloaded by itself too, with the name and tags of its album's newest version. */
  async function label(audioId: string, tags: Tags): Promise<string> {
    await setTagsOf(ctx, audioId, { ...tags, coverId: cover?.id });
    await ctx.db.update(Audio, audioId, { name: songFileName(tags, format.extension) });
    return (await run.open(audioId)).path;
  }
  const songs: PackedSong[] = [];
  for (const { outputId, instrumentalOutputId, tags, report } of made) {
    const instrumentalPath = instrumentalOutputId && (await label(instrumentalOutputId, instrumentalTags(tags)));
    songs.push({ path: await label(outputId!, tags), instrumentalPath, tags, report: report! });
  }
  const order = {
    ...{ songs, extension: format.extension, outputPath: outputFilesOf(run).outputPath },
    cover: cover && (await openCoverFile(ctx, cover, scratchDir)),
    sheetPath: path.join(scratchDir, 'sheet'),
  };
  await runTask(packAlbumTask, order, briefly(run));

  const checked = await Promise.all(
    album.songs.map(async ({ tags, source, report }) => ({
      tags,
      survey: report ? await ensureSurvey(inJob(run), source) : null,
      silences: report?.silences,
    })),
  );
  const lost = job.input.songs.filter(({ isCharged }, at) => isCharged && album.songs[at].status !== 'COMPLETED');
  const refundedCredits = Math.min(job.cost, SONG_CREDITS * lost.length);
  const { artist } = job.input.tags;
  const outputId = await storeOutput(run, {
    title: artist ? `${artist} - ${job.title}` : job.title,
    suffix: job.versionNumber > 1 ? ` (v${job.versionNumber})` : '',
    durationSeconds: sum(songs.map(({ report }) => report.durationSeconds)),
    loudness: null,
  });
  const report: AlbumReport = {
    ...album,
    refundedCredits,
    problems: checkAlbum(checked, cover?.picture ?? null, format),
  };
  const extraAudioIds = made.flatMap((song) => [song.outputId!, song.instrumentalOutputId ?? []].flat());
  return { outputId, extraAudioIds, report, refundedCredits };
}

export const album: JobModule<AlbumJob, number[]> = {
  resolvers: [AlbumResolver, AlbumSongResolver],
  prepare: prepareAlbum,
  parts: {
    work: masterOneSong,
    async fail(ctx, jobId, at, { code, details }) {
      await updateSong(ctx, jobId, at, { status: 'FAILED', errorCode: code, errorDetails: details ?? {} });
      await reportProgress(ctx, jobId, 'mastering', 0);
    },
  },
  work: pack,
};
