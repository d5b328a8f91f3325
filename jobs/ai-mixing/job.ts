import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { withoutExtension } from '../../audio/core/file-names.js';
import { Audio } from '../../api/domain/audio/audio.js';
import type { JobResult } from '../../api/domain/jobs/lifecycle.js';
import { formatOf } from '../../api/domain/jobs/output-formats.js';
import type { Role } from '../../audio/core/automix/roles.js';
import { STEM_RATE_HZ, type StemId } from '../../audio/core/separation/stems.js';
import { safeFileName } from '../../audio/node/files/safe-name.js';
import { writeZip } from '../../audio/node/files/zip.js';
import { planMixTask } from '../../audio/node/rendering/automix.js';
import { renderProjectTask } from '../../audio/node/rendering/render-project.js';
import type { SongAtItsRate } from '../../audio/node/separation/song-rate.js';
import { writeStemsTask } from '../../audio/node/separation/write-stems.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { type AiMixingJob, type SeparatedStem, STEM_OUTPUTS } from '../automix/automix-job.js';
import { AutomixResolver } from '../automix/resolver.js';
import { stemFileOf, storeStem } from '../automix/stem-file.js';
import { briefly, during, type JobModule, type JobRun } from '../common/job-run.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { openTrackFiles } from '../common/track-files.js';
import { AiMixingResolver } from './resolver.js';
import { openSeparation, separate, SEPARATED_SHARE, type StoredSeparation } from '../automix/separation.js';

/** The four-stem set's `guitar` is everything but vocals, drums and bass. */
const SEPARATED_ROLES: Partial<Record<StemId, Role>> = { vocals: 'leadVocal', drums: 'drums', bass: 'bass' };

async function songAtItsRate({ ctx, job, open }: JobRun<AiMixingJob>): Promise<SongAtItsRate> {
  const { id, sampleRateHz } = await ctx.db.findOneByOrFail(Audio, { id: job.sourceId! });
  return { path: (await open(id)).path, sampleRateHz };
}

/** The stems as a ZIP, or mixed again. Either way each is also stored, to be heard or opened in the editor. */
async function deliverStems(run: JobRun<AiMixingJob>, stored: StoredSeparation): Promise<JobResult> {
  const { input, outputFormat } = run.job;
  const separation = await openSeparation(run.ctx.app, stored, run.scratchDir);
  const { method, frames } = separation;
  const at = (share: number): number => SEPARATED_SHARE[method] + share * (1 - SEPARATED_SHARE[method]);
  const zipCount = STEM_OUTPUTS[outputFormat];
  const outputDir = path.join(run.scratchDir, 'stems');
  await mkdir(outputDir);
  const order = { ...separation, count: zipCount ?? 4, bitDepth: zipCount ? input.stemBitDepth : 24, outputDir };
  const song = zipCount && input.keepsSampleRate ? await songAtItsRate(run) : undefined;
  const {
    gainDb,
    sampleRate,
    stems: files,
  } = await runTask(writeStemsTask, { ...order, song }, during(run, 'splitting', at(0), at(0.3)));
  const title = withoutExtension(run.job.title);
  const { outputPath } = outputFilesOf(run);
  if (zipCount)
    await writeZip(
      files.map(({ id, path }) => ({ name: id, extension: 'wav', path })),
      outputPath,
      run.signal,
    );
  const separated: SeparatedStem[] = [];
  for (const file of files) {
    const { id, isEstimated } = file;
    const name = safeFileName(title, { ending: id === 'backing' ? ' (MR).wav' : `_${id}.wav` });
    separated.push({ id, isEstimated, audioId: await storeStem(run, name, file.path) });
    run.onProgress('splitting', at(0.3 + ((zipCount ? 0.65 : 0.2) * separated.length) / files.length));
  }

  const extraAudioIds = separated.map(({ audioId }) => audioId);
  const report = { separation: { method, gainDb, sampleRate, stems: separated } };
  if (zipCount) {
    const output = { title, suffix: '_stems', durationSeconds: frames / STEM_RATE_HZ, loudness: null };
    return { outputId: await storeOutput(run, output), extraAudioIds, report, isWaived: method === 'signal' };
  }

  run.onProgress('balancing', at(0.5));
  const stems = await Promise.all(
    separated.map(async ({ id, audioId }) => ({
      ...(await stemFileOf(run, audioId)),
      name: id === 'guitar' ? 'other' : id,
      role: SEPARATED_ROLES[id] ?? 'other',
    })),
  );
  // Four separated stems show no line-up to tell a genre by.
  const genre = input.mixVersion && input.genre === 'auto' ? 'neutral' : input.genre;
  const plan = { stems, genre, keepsBalance: true, restoredGainDb: -gainDb };
  const mix = await runTask(planMixTask, plan, briefly(run));
  const format = formatOf(run.job);
  const tracks = await openTrackFiles(run, extraAudioIds, format.sampleRateHz);
  const render = { arrangement: mix.arrangement, files: tracks, format, normalize: false, ...outputFilesOf(run) };
  const { durationSeconds, loudness } = await runTask(
    renderProjectTask,
    render,
    during(run, 'combining', at(0.55), at(1)),
  );
  const outputId = await storeOutput(run, { title, prefix: 'mixed_', durationSeconds, loudness });
  return { outputId, extraAudioIds, report: { ...report, mix } };
}

export const aiMixing: JobModule<AiMixingJob, StoredSeparation> = {
  resolvers: [AiMixingResolver, AutomixResolver],
  prepare: separate,
  work: deliverStems,
};
