// A render whose result is the project itself, as a file that other programs open.
import { In } from 'typeorm';
import { withoutExtension } from '../../audio/core/file-names.js';
import { Audio } from '../../api/domain/audio/audio.js';
import { blobKeyOf } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { requireRevision } from '../../api/domain/edits/edit-log.js';
import type { Job } from '../../api/domain/jobs/job.js';
import type { JobResult } from '../../api/domain/jobs/lifecycle.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { tempoOf } from '../../api/domain/projects/project.js';
import { getOwnProject, subjectOf } from '../../api/domain/projects/projects.js';
import { playedAudioIdsOf } from '../../audio/core/mixer/arrangement.js';
import { type ExportDawprojectInput, exportDawprojectTask } from '../../audio/node/rendering/export-dawproject.js';
import { runTask } from '../../audio/node/threads/pool.js';
import type { JobRun } from '../common/job-run.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { requireOutputWithinLimits } from '../common/render-size.js';
import type { RenderJob } from './service.js';

export const DAWPROJECT = 'dawproject';
const FLOAT_FRAME_BYTES = 8;

interface ExportRequest {
  projectId: string;
  revision?: number | null;
  idempotencyKey?: string | null;
}

/** A WAV goes in as it is, and any other audio as a WAV of floats. */
const exportedBytesOf = ({ name, sizeBytes, durationSeconds, sampleRateHz }: Audio): number =>
  /\.(wav|midi?)$/i.test(name) ? Number(sizeBytes) : durationSeconds * sampleRateHz * FLOAT_FRAME_BYTES;

/** A lapsed plan may still export, so that nobody's work is locked in. */
export function exportProject(ctx: RequestContext, request: ExportRequest): Promise<Job> {
  return submitJob(ctx, request.idempotencyKey, async (tx) => {
    const project = await getOwnProject(tx, request.projectId);
    const { id: projectId, userId, title, arrangement, revision, musicKey, timeSignature } = project;
    requireRevision(subjectOf(project), request.revision);
    const inputAudioIds = playedAudioIdsOf(arrangement);
    const audios = await tx.db.findBy(Audio, { id: In(inputAudioIds) });
    await requireOutputWithinLimits(tx, userId, {
      outputBytes: audios.reduce((sum, audio) => sum + exportedBytesOf(audio), 0),
      workHours: 0,
    });
    const details = { title, bpm: tempoOf(project), musicKey, timeSignature };
    const input = { projectId, revision, arrangement, details, normalize: false, stems: false };
    return { kind: 'RENDER', title, input, inputAudioIds, outputFormat: DAWPROJECT };
  });
}

export async function writeDawproject(run: JobRun<RenderJob>): Promise<JobResult> {
  const { ctx, job, scratchDir } = run;
  const files: ExportDawprojectInput['files'] = {};
  for (const { id, name, kind, durationSeconds } of await ctx.db.findBy(Audio, { id: In(job.inputAudioIds) })) {
    const notesPath = kind === 'MIDI' ? await ctx.app.blobs.localPath(blobKeyOf(id, 'notes'), scratchDir) : undefined;
    files[id] = { path: (await run.open(id)).path, name: withoutExtension(name), durationSeconds, notesPath };
  }
  const document = { ...job.input.details!, ...job.input.arrangement };
  await runTask(exportDawprojectTask, { document, files, outputPath: outputFilesOf(run).outputPath }, run);
  const outputId = await storeOutput(run, {
    title: job.title,
    durationSeconds: 0,
    loudness: null,
    archiveExtension: DAWPROJECT,
  });
  return { outputId, report: { gainDb: 0, clipped: false, stemNames: [] } };
}
