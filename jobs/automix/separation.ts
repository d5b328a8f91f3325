import { copyFile, mkdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { In, Not } from 'typeorm';
import type { App } from '../../api/domain/app.js';
import { Audio } from '../../api/domain/audio/audio.js';
import { blobKeyOf } from '../../api/domain/audio/library.js';
import { recountAudio } from '../../api/domain/audio/recount.js';
import { Job, UNFINISHED } from '../../api/domain/jobs/job.js';
import { publishPreview } from '../../api/domain/jobs/previews.js';
import { whileLocked } from '../../api/domain/long-lock.js';
import { modelDirOf } from '../../api/domain/settings.js';
import { lastingScratchDir } from '../../api/domain/storage/scratch.js';
import { findUsableModel, type InstalledModel } from '../../audio/node/separation/models.js';
import { separateSong, type Separation } from '../../audio/node/separation/separate.js';
import { soundDigestTask } from '../../audio/node/separation/sound-digest.js';
import { runTask } from '../../audio/node/threads/pool.js';
import type { PreviewFile } from '../../audio/node/threads/task.js';
import { type AiMixingJob, STEM_OUTPUTS } from './automix-job.js';
import { briefly, during, type JobRun } from '../common/job-run.js';

/** The share of a job that is done when separation is. */
export const SEPARATED_SHARE = { model: 0.9, signal: 0.5 };

/** Its sources are blobs, because the next step may run on another machine. */
export interface StoredSeparation extends Omit<Separation, 'sources'> {
  sources: { id: string; key: string }[];
}

const indexKeyOf = (folderKey: string): string => `${folderKey}/index.json`;

export async function findStored({ blobs }: App, folderKey: string): Promise<StoredSeparation | null> {
  const key = indexKeyOf(folderKey);
  return (await blobs.sizeBytes(key)) === null ? null : ((await json(await blobs.read(key))) as StoredSeparation);
}

/** The index comes last, so whoever finds it finds every source. */
export async function storeSeparation(
  { blobs }: App,
  folderKey: string,
  made: Separation,
  workDir: string,
): Promise<StoredSeparation> {
  const stored = { ...made, sources: made.sources.map(({ id }) => ({ id, key: `${folderKey}/${id}.wav` })) };
  for (const [at, { key }] of stored.sources.entries()) await blobs.put(key, made.sources[at].path);
  const indexPath = path.join(workDir, 'index.json');
  await writeFile(indexPath, JSON.stringify(stored));
  await blobs.put(indexKeyOf(folderKey), indexPath);
  return stored;
}

export async function openSeparation(app: App, stored: StoredSeparation, scratchDir: string): Promise<Separation> {
  const sources = [];
  for (const { id, key } of stored.sources) sources.push({ id, path: await app.blobs.localPath(key, scratchDir) });
  return { ...stored, sources };
}

export const modelOf = ({ settings }: App): Promise<InstalledModel | null> =>
  findUsableModel(modelDirOf(settings), settings.ULLIM_DATA_DIR);

/** A copy of what was separated from another upload of the same samples. Only its owner's count, so nobody learns what others hold. */
async function copyFromTwin(run: JobRun<Job>, song: Audio, name: string): Promise<Separation | undefined> {
  const { app, db } = run.ctx;
  const { ownerId, durationSeconds, sampleRateHz } = song;
  const digestOf = async (id: string): Promise<string> =>
    runTask(soundDigestTask, (await run.open(id)).path, briefly(run));
  for (const twin of await db.findBy(Audio, { id: Not(song.id), ownerId, durationSeconds, sampleRateHz })) {
    const stored = twin.truePeakDbtp === song.truePeakDbtp && (await findStored(app, blobKeyOf(twin.id, name)));
    if (!stored || (await digestOf(twin.id)) !== (await digestOf(song.id))) continue;
    const theirs = await openSeparation(app, stored, run.scratchDir);
    const sources = theirs.sources.map(({ id }) => ({ id, path: path.join(run.scratchDir, `copy-${id}.wav`) }));
    for (const [at, source] of sources.entries()) await copyFile(theirs.sources[at].path, source.path);
    return { ...theirs, sources };
  }
}

/** Publishes the opening as it grows. Unfinished work stays in `workDir`, where a retry on the same machine resumes it. */
async function separateAfresh(
  run: JobRun<Job>,
  song: Audio,
  model: InstalledModel | null,
  workDir: string,
): Promise<Separation> {
  const { ctx, job } = run;
  let published = Promise.resolve();
  const onPreview = (preview: PreviewFile): void => {
    published = published
      .then(() => publishPreview(ctx, job, preview))
      .catch((err: unknown) => ctx.app.log.warn({ err, jobId: job.id }, 'A preview was not stored'));
  };
  const order = {
    path: (await run.open(song.id)).path,
    modelPath: model?.path ?? null,
    workDir,
    provider: ctx.app.settings.ULLIM_MODEL_PROVIDER,
    previewLufs: STEM_OUTPUTS[job.outputFormat] && song.integratedLufs!,
  };
  const options = { ...during(run, 'separating', 0, SEPARATED_SHARE[model ? 'model' : 'signal']), onPreview };
  try {
    return await separateSong(order, options).finally(() => published);
  } catch (error) {
    // No quota counts the folder, so it stays only for a job that will be tried again.
    const isUnfinished = await ctx.db.existsBy(Job, { id: job.id, status: In(UNFINISHED) });
    if (!isUnfinished) await rm(workDir, { recursive: true, force: true });
    throw error;
  }
}

/** The result lies among the song's blobs, so that another job finds it done and it goes with the song. */
export async function separate(run: JobRun<AiMixingJob>): Promise<StoredSeparation> {
  const { app, db } = run.ctx;
  const song = await db.findOneByOrFail(Audio, { id: run.job.inputAudioIds[0] });
  const model = await modelOf(app);
  const name = `separation-${model?.key ?? 'signal'}`;
  const folderKey = blobKeyOf(song.id, name);
  run.onProgress('separating', 0);
  return whileLocked(app, folderKey, run.signal, async () => {
    const earlier = await findStored(app, folderKey);
    if (earlier) return earlier;
    const workDir = lastingScratchDir(app, `${song.id}-${name}`);
    await mkdir(workDir, { recursive: true });
    const made = (await copyFromTwin(run, song, name)) ?? (await separateAfresh(run, song, model, workDir));
    const stored = await storeSeparation(app, folderKey, made, workDir);
    await recountAudio(run.ctx, song.id);
    await rm(workDir, { recursive: true });
    return stored;
  });
}
