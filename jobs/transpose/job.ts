import { withoutExtension } from '../../audio/core/file-names.js';
import { type FormatId, OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { transposeTask } from '../../audio/node/voice/transpose.js';
import type { JobModule } from '../common/job-run.js';
import { outputFilesOf } from '../common/output.js';
import { storeFile } from '../common/store-file.js';
import { TransposeResolver } from './resolver.js';
import type { TransposeJob } from './service.js';

export const transpose: JobModule<TransposeJob> = {
  resolvers: [TransposeResolver],
  async work(run) {
    const { title, input, inputAudioIds } = run.job;
    const formatId = run.job.outputFormat as FormatId;
    const { outputPath } = outputFilesOf(run);
    const { path } = await run.open(inputAudioIds[0]);
    const report = await runTask(transposeTask, { path, ...input, formatId, outputPath }, run);
    run.onProgress('saving', 1);
    const ending = ` (key ${input.semitones > 0 ? '+' : ''}${input.semitones}).${OUTPUT_FORMATS[formatId].extension}`;
    return { outputId: await storeFile(run, outputPath, withoutExtension(title), ending), report };
  },
};
