import path from 'node:path';
import { partsIn } from '../../api/domain/audio/library.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { safeFileName } from '../../audio/node/files/safe-name.js';
import { profileFileTask } from '../../audio/node/profiling/profile-file.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { briefly, type JobRun } from './job-run.js';

/** Measures and stores a file that a job has made, and returns its id. A full profile is left until it is needed. */
export async function storeFile(run: JobRun<Job>, file: string, title: string, ending: string): Promise<string> {
  const parts = { ...partsIn(run.scratchDir, path.basename(file)), file };
  const order = { path: file, peaksPath: parts.peaks, hearsFaults: false };
  const { profile } = await runTask(profileFileTask, order, briefly(run));
  return run.store({ name: safeFileName(title, { ending }), analysis: { ...profile.analysis, warnings: [] }, parts });
}
