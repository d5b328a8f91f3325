import { Not } from 'typeorm';
import { withoutExtension } from '../../audio/core/file-names.js';
import { recountAudio } from '../../api/domain/audio/recount.js';
import { melodyKeyOf } from '../../api/domain/audio/voice-facts.js';
import { Job } from '../../api/domain/jobs/job.js';
import { type FormatId, OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { finishCoverTask } from '../../audio/node/cover/finish-cover.js';
import { type PreparedCover, prepareCoverTask } from '../../audio/node/cover/prepare-cover.js';
import { runTask } from '../../audio/node/threads/pool.js';
import type { TaskOptions } from '../../audio/node/threads/task.js';
import type { JobModule, JobRun } from '../common/job-run.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { storeFile } from '../common/store-file.js';
import type { CoverBase, CoverJob, CoverOutcome } from '../automix/cover-job.js';
import { CoverResolver } from './resolver.js';

type Run = JobRun<CoverJob>;

const PREPARING_SHARE = 0.35;

/** For a task that is one stretch of the job, and names its own stages. */
const between = (run: Run, from: number, to: number): TaskOptions => ({
  signal: run.signal,
  isLowPriority: run.isLowPriority,
  onProgress: (stage, share) => run.onProgress(stage, from + share * (to - from)),
});

async function prepare(run: Run): Promise<PreparedCover> {
  const { input, sourceId, title, outputFormat } = run.job;
  const order = {
    ...input,
    backing: { path: (await run.open(sourceId!)).path, name: withoutExtension(title), music: input.music },
    originalPath: input.originalId ? (await run.open(input.originalId)).path : undefined,
    takes: await Promise.all(input.takes.map(async (take) => ({ ...take, path: (await run.open(take.audioId)).path }))),
    formatRateHz: OUTPUT_FORMATS[outputFormat as FormatId].sampleRateHz,
    folder: run.scratchDir,
  };
  return runTask(prepareCoverTask, order, between(run, 0, PREPARING_SHARE));
}

async function reopen(run: Run, { plan, backingId, cleanIds }: CoverBase): Promise<PreparedCover> {
  const takes = cleanIds.map(async (id) => ({
    path: (await run.open(id)).path,
    melodyPath: await run.ctx.app.blobs.localPath(melodyKeyOf(id), run.scratchDir),
  }));
  return { plan, backingPath: (await run.open(backingId)).path, takes: await Promise.all(takes) };
}

async function storePrepared(run: Run, { plan, backingPath, takes }: PreparedCover): Promise<Omit<CoverBase, 'bus'>> {
  const storeTake = async ({ path, melodyPath }: PreparedCover['takes'][number], index: number): Promise<string> => {
    const id = await storeFile(run, path, plan.takes[index].name, ' (clean).wav');
    await run.ctx.app.blobs.put(melodyKeyOf(id), melodyPath);
    await recountAudio(run.ctx, id);
    return id;
  };
  const [backingId, ...cleanIds] = await Promise.all([
    plan.semitones ? storeFile(run, backingPath, plan.backingName, ' (key).wav') : run.job.sourceId!,
    ...takes.map(storeTake),
  ]);
  return { plan, backingId, cleanIds };
}

/** The result that an export is another format of. */
async function exportedOutcome({ ctx, job }: Run): Promise<CoverOutcome | null> {
  if (job.origin !== 'EXPORT') return null;
  const { familyId, versionNumber } = job;
  const result = await ctx.db.findOneBy(Job, { familyId, versionNumber, status: 'COMPLETED', origin: Not('EXPORT') });
  return (result as CoverJob | null)?.report ?? null;
}

export const cover: JobModule<CoverJob> = {
  resolvers: [CoverResolver],
  async work(run) {
    const { input, title, outputFormat, versionNumber } = run.job;
    const exported = await exportedOutcome(run);
    const earlier = exported?.base ?? input.base;
    const prepared = earlier ? await reopen(run, earlier) : await prepare(run);
    const order = {
      ...prepared,
      ...outputFilesOf(run),
      controls: input.controls,
      bus: earlier?.bus,
      formatId: outputFormat as FormatId,
      folder: run.scratchDir,
    };
    const { bus, voicePaths, tuning, ...output } = await runTask(
      finishCoverTask,
      order,
      between(run, earlier ? 0 : PREPARING_SHARE, 0.95),
    );

    const suffix = versionNumber > 1 ? ` (Cover, v${versionNumber})` : ' (Cover)';
    const outputId = await storeOutput(run, { ...output, title: withoutExtension(title), suffix });
    const [stored, voiceIds] = await Promise.all([
      earlier ?? storePrepared(run, prepared),
      exported?.voiceIds ??
        Promise.all(voicePaths.map((path, index) => storeFile(run, path, input.takes[index].name, ' (tuned).wav'))),
    ]);
    const report: CoverOutcome = { base: { ...stored, bus }, voiceIds, tuning };
    return { outputId, extraAudioIds: [stored.backingId, ...stored.cleanIds, ...voiceIds], report };
  },
};
