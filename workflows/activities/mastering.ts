import { downloadName, withoutExtension } from '../../api/domain/audio/file-names.js';
import { partsIn } from '../../api/domain/audio/library.js';
import { Audio } from '../../api/domain/audio/audio.js';
import type { Context } from '../../api/domain/context.js';
import type { AiMasteringJob } from '../../api/domain/mastering/ai-mastering.js';
import { type FormatId, OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { runAudioTask } from '../../audio/node/tasks.js';
import { performJob } from './job-run.js';

export function renderAiMaster(ctx: Context, jobId: string): Promise<void> {
  return performJob<AiMasteringJob>(ctx, jobId, async (run) => {
    const { genre, ...settings } = run.job.input;
    const [songId, referenceId] = run.job.inputAudioIds;
    const formatId = run.job.outputFormat as FormatId;
    const parts = partsIn(run.scratchDir);
    const song = await run.open(songId);
    const goal = genre ? { genre } : { reference: await run.open(referenceId) };
    const files = { outputPath: parts.file, peaksPath: parts.peaks };
    const report = await runAudioTask('master', { song, goal, settings, formatId, ...files }, run);

    run.onProgress('saving', 1);
    const { extension, sampleRateHz } = OUTPUT_FORMATS[formatId];
    const { durationSeconds } = await ctx.db.findOneByOrFail(Audio, { id: songId });
    const outputId = await run.store({
      name: downloadName(withoutExtension(run.job.title), { prefix: 'mastered_', ending: `.${extension}` }),
      analysis: { ...report.after, durationSeconds, sampleRateHz, channels: 2, warnings: [] },
      parts,
    });
    return { outputId, report };
  });
}
