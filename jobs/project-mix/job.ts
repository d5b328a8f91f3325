import { AppError } from '../../api/domain/errors.js';
import { formatOf } from '../../api/domain/jobs/output-formats.js';
import { mixProjectTask } from '../../audio/node/session/mix-project.js';
import { runTask } from '../../audio/node/threads/pool.js';
import type { JobModule } from '../common/job-run.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { openTrackFiles } from '../common/track-files.js';
import { ProjectMixResolver } from './resolver.js';
import type { ProjectMixJob } from './service.js';

export const projectMix: JobModule<ProjectMixJob> = {
  resolvers: [ProjectMixResolver],
  async work(run) {
    const { input, inputAudioIds, title, origin } = run.job;
    if (origin === 'EXPORT')
      throw new AppError('BAD_INPUT', 'jobId: Render the project for another format', { field: 'jobId' });
    const files = await openTrackFiles(run, inputAudioIds, formatOf(run.job).sampleRateHz);
    const order = { ...input, files, workDir: run.scratchDir, ...outputFilesOf(run) };
    const { durationSeconds, ...report } = await runTask(mixProjectTask, order, run);
    return {
      outputId: await storeOutput(run, { title, suffix: '_automix', durationSeconds, loudness: report.master.after }),
      report,
    };
  },
};
