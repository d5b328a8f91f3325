import { withoutExtension } from '../../audio/core/file-names.js';
import { Audio } from '../../api/domain/audio/audio.js';
import { getOwnSound } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError } from '../../api/domain/errors.js';
import type { Job } from '../../api/domain/jobs/job.js';
import type { JobResult } from '../../api/domain/jobs/lifecycle.js';
import { AudioError } from '../../audio/core/audio-error.js';
import type { MasteringEngineVersion } from '../../audio/core/mastering/engine.js';
import { assertMasterable } from '../../audio/core/mastering/masterable.js';
import type { MasterReport } from '../../audio/core/mastering/report.js';
import { DEFAULT_CHARACTER } from '../../audio/core/mastering/settings.js';
import { safeFileName } from '../../audio/node/files/safe-name.js';
import type { JobRun } from './job-run.js';
import { storeOutput } from './output.js';

/** In the input of every job that masters. Another format of a result keeps it, and a revision takes the current one. */
export interface Mastered {
  /** Absent from the jobs of release 0.1.0, which the engine takes for version 1. */
  engineVersion?: MasteringEngineVersion;
}

/** Refuses before any credit moves, and says which file is at fault. */
export async function getMasterableAudio(ctx: RequestContext, audioId: string): Promise<Audio> {
  const audio = await getOwnSound(ctx, audioId);
  try {
    assertMasterable(audio);
  } catch (error) {
    if (!(error instanceof AudioError)) throw error;
    throw new AppError(error.code, `${audio.name}: ${error.message}`, { ...error.details, name: audio.name });
  }
  return audio;
}

const MOST_REFERENCE_CHARACTERS = 20;

/** What tells a master's file from the song's other masters, such as ` (kpop, warm, -8 LUFS, v2)`. */
export async function versionSuffixOf({ ctx, job }: JobRun<Job>, report: MasterReport): Promise<string> {
  const { genre, character } = job.input as { genre?: string | null; character?: string };
  const reference = job.referenceId && (await ctx.db.findOneByOrFail(Audio, { id: job.referenceId }));
  const shortened = (name: string): string => [...withoutExtension(name)].slice(0, MOST_REFERENCE_CHARACTERS).join('');
  const lufs = report.stoppedShort ? report.after.integratedLufs : report.targetLufs;
  const parts = [
    reference ? safeFileName(shortened(reference.name), { prefix: 'ref ', ending: '' }) : genre !== 'auto' && genre,
    character !== DEFAULT_CHARACTER && character,
    `${Number(lufs.toFixed(1))} LUFS`,
    `v${job.versionNumber}`,
  ];
  return ` (${parts.filter(Boolean).join(', ')})`;
}

/** The name under which a task writes a master's instrumental, beside the master. */
export const INSTRUMENTAL_STEM = 'instrumental';

export async function storeMaster(run: JobRun<Job>, prefix: string, report: MasterReport): Promise<JobResult> {
  const { durationSeconds } = await run.ctx.db.findOneByOrFail(Audio, { id: run.job.inputAudioIds[0] });
  const suffix = await versionSuffixOf(run, report);
  const output = { prefix, title: withoutExtension(run.job.title), durationSeconds };
  const outputId = await storeOutput(run, { ...output, suffix, loudness: report.after });
  if (!report.instrumental) return { outputId, report };

  const instrumentalOutputId = await storeOutput(run, {
    ...output,
    stem: INSTRUMENTAL_STEM,
    suffix: ` (Inst.)${suffix}`,
    loudness: report.instrumental.after,
  });
  return { outputId, extraAudioIds: [instrumentalOutputId], report: { ...report, instrumentalOutputId } };
}
