import { formatOf } from '../../api/domain/jobs/output-formats.js';
import { renderProjectTask } from '../../audio/node/rendering/render-project.js';
import { runTask } from '../../audio/node/threads/pool.js';
import type { JobModule } from '../common/job-run.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { RenderReportResolver } from '../common/render-report.js';
import { openTrackFiles } from '../common/track-files.js';
import { DAWPROJECT, writeDawproject } from './dawproject.js';
import { RenderResolver } from './resolver.js';
import type { RenderJob } from './service.js';
import { requireRenderWithinLimits } from '../common/render-size.js';

export const render: JobModule<RenderJob> = {
  resolvers: [RenderResolver, RenderReportResolver],
  async work(run) {
    if (run.job.outputFormat === DAWPROJECT) return writeDawproject(run);
    const { arrangement, normalize, stems, trackIds } = run.job.input;
    const format = formatOf(run.job);
    // Another format of a render can be many times the size that was checked at its start.
    if (run.job.origin === 'EXPORT')
      await requireRenderWithinLimits(run.ctx, run.job.ownerId, { arrangement, format, stems, trackIds });
    const files = await openTrackFiles(run, run.job.inputAudioIds, format.sampleRateHz);
    const order = { arrangement, files, format, normalize, stems, trackIds, ...outputFilesOf(run) };
    const { durationSeconds, loudness, ...report } = await runTask(renderProjectTask, order, run);
    const suffix = stems ? '_stems' : '_mixdown';
    return { outputId: await storeOutput(run, { title: run.job.title, suffix, durationSeconds, loudness }), report };
  },
};
