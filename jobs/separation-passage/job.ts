import path from 'node:path';
import { blobKeyOf } from '../../api/domain/audio/library.js';
import { recountAudio } from '../../api/domain/audio/recount.js';
import { separateSong } from '../../audio/node/separation/separate.js';
import { writeStemsTask } from '../../audio/node/separation/write-stems.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { findStored, modelOf, openSeparation, type StoredSeparation, storeSeparation } from '../automix/separation.js';
import { type SeparatedStem, STEM_OUTPUTS } from '../automix/automix-job.js';
import { storeStem } from '../automix/stem-file.js';
import { during, type JobModule } from '../common/job-run.js';
import { SeparationPassageResolver } from './resolver.js';
import type { PassageJob } from './service.js';

const SEPARATED_SHARE = 0.9;

export const separationPassage: JobModule<PassageJob, StoredSeparation> = {
  resolvers: [SeparationPassageResolver],

  /** Kept with the song, so that another set of stems of the passage needs no model. */
  async prepare(run) {
    const { app } = run.ctx;
    const songId = run.job.sourceId!;
    const model = await modelOf(app);
    const folderKey = blobKeyOf(songId, `passage-${model?.key ?? 'signal'}`);
    run.onProgress('separating', 0);
    const earlier = await findStored(app, folderKey);
    if (earlier) return earlier;
    const order = {
      path: (await run.open(songId)).path,
      passage: run.job.input,
      modelPath: model?.path ?? null,
      provider: app.settings.ULLIM_MODEL_PROVIDER,
      workDir: path.join(run.scratchDir, 'passage'),
    };
    const made = await separateSong(order, during(run, 'separating', 0, SEPARATED_SHARE));
    const stored = await storeSeparation(app, folderKey, made, order.workDir);
    await recountAudio(run.ctx, songId);
    return stored;
  },

  async work(run, stored) {
    const separation = await openSeparation(run.ctx.app, stored, run.scratchDir);
    const outputDir = path.join(run.scratchDir, 'stems');
    const order = { ...separation, count: STEM_OUTPUTS[run.job.outputFormat] ?? 2, bitDepth: 16 as const, outputDir };
    const { stems: files, ...facts } = await runTask(
      writeStemsTask,
      order,
      during(run, 'splitting', SEPARATED_SHARE, 1),
    );
    const stems: SeparatedStem[] = [];
    for (const { id, isEstimated, path } of files)
      stems.push({ id, isEstimated, audioId: await storeStem(run, `${id}.wav`, path) });
    const [outputId, ...extraAudioIds] = stems.map(({ audioId }) => audioId);
    const { startSeconds } = run.job.input;
    return {
      outputId,
      extraAudioIds,
      report: { separation: { ...facts, method: stored.method, startSeconds, stems } },
    };
  },
};
