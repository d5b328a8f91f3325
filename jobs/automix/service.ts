import { z } from 'zod';
import { withoutExtension } from '../../api/domain/audio/file-names.js';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError, parseInput } from '../../api/domain/errors.js';
import { draftRevision, getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import type { Project } from '../../api/domain/projects/project.js';
import { createProject } from '../../api/domain/projects/projects.js';
import { GENRE_CHOICES } from '../../audio/core/automix/genres.js';
import { DEFAULT_FORMAT_ID } from '../../audio/core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { MAX_TITLE_LENGTH } from '../../audio/core/mixer/project-options.js';
import { isAutomix, isMixingChain, STEM_OUTPUTS } from './automix-job.js';

export const GENRE_CHOICE = z.object({ genre: z.enum(GENRE_CHOICES), idempotencyKey: z.string().nullish() });

const REVISION = GENRE_CHOICE.extend({ jobId: z.string() });

/** The same sources in another genre. After a ZIP of stems it is a mix of them, since stems are never free. */
export function reviseAutomix(ctx: RequestContext, request: unknown): Promise<Job> {
  const { jobId, genre, idempotencyKey } = parseInput(REVISION, request);
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const result = await getOwnResult(tx, jobId);
    if (!isAutomix(result)) throw new AppError('BAD_INPUT', 'jobId: Not an automatic mix', { field: 'jobId' });
    const outputFormat = STEM_OUTPUTS[result.outputFormat] ? DEFAULT_FORMAT_ID : result.outputFormat;
    const input = { ...result.input, genre, ...(isMixingChain(result) && { engineVersion: MASTERING_ENGINE_VERSION }) };
    return draftRevision(tx, result, { input, outputFormat });
  });
}

/** A project that renders the same mix; for a Mixing Chain, the mix before mastering. */
export async function openInEditor(ctx: RequestContext, jobId: string): Promise<Project> {
  const job = await getOwnResult(ctx, jobId);
  const mix = isAutomix(job) ? job.report?.mix : undefined;
  if (!mix) throw new AppError('BAD_INPUT', 'jobId: Not an automatic mix', { field: 'jobId' });
  const title = withoutExtension(job.title).slice(0, MAX_TITLE_LENGTH).toWellFormed();
  return createProject(ctx, { title, bpm: mix.bpm }, mix.arrangement);
}
