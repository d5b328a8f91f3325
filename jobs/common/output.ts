import { partsIn, unmeasured } from '../../api/domain/audio/library.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { formatOf } from '../../api/domain/jobs/output-formats.js';
import type { Loudness } from '../../audio/core/meters/analysis.js';
import { safeFileName } from '../../audio/node/files/safe-name.js';
import type { JobRun } from './job-run.js';

export function outputFilesOf({ scratchDir }: JobRun<Job>, stem?: string): { outputPath: string; peaksPath: string } {
  const { file, peaks } = partsIn(scratchDir, stem);
  return { outputPath: file, peaksPath: peaks };
}

interface Output {
  /** As given to `outputFilesOf`, where a job has several outputs. */
  stem?: string;
  title: string;
  prefix?: string;
  suffix?: string;
  durationSeconds: number;
  /** Null for a ZIP. */
  loudness: Loudness | null;
  archiveExtension?: string;
}

const finiteOrNull = (value: number): number | null => (Number.isFinite(value) ? value : null);

/** Stores what a task wrote to `outputFilesOf`, and returns its id. */
export function storeOutput(
  run: JobRun<Job>,
  { stem, title, prefix, suffix = '', durationSeconds, loudness, archiveExtension = 'zip' }: Output,
): Promise<string> {
  run.onProgress('saving', 1);
  const parts = partsIn(run.scratchDir, stem);
  const nameWith = (extension: string): string => safeFileName(title, { prefix, ending: `${suffix}.${extension}` });
  if (!loudness)
    return run.store({
      name: nameWith(archiveExtension),
      kind: 'ARCHIVE',
      analysis: unmeasured(durationSeconds),
      parts,
    });

  const { extension, sampleRateHz } = formatOf(run.job);
  const analysis = {
    durationSeconds,
    sampleRateHz,
    channels: 2,
    integratedLufs: finiteOrNull(loudness.integratedLufs),
    loudnessRangeLu: finiteOrNull(loudness.loudnessRangeLu),
    truePeakDbtp: finiteOrNull(loudness.truePeakDbtp),
    warnings: [],
  };
  return run.store({ name: nameWith(extension), analysis, parts });
}
