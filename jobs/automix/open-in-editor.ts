import { z } from 'zod';
import { withoutExtension } from '../../audio/core/file-names.js';
import { openAudioFiles } from '../../api/domain/audio/library.js';
import { runRequestTask } from '../../api/domain/audio/turns.js';
import { lock, type RequestContext, transaction } from '../../api/domain/context.js';
import { parseInput } from '../../api/domain/errors.js';
import { getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import type { Project } from '../../api/domain/projects/project.js';
import { createProject, getOwnProject } from '../../api/domain/projects/projects.js';
import { withScratchDir } from '../../api/domain/storage/scratch.js';
import { requirePaidPlan } from '../../api/domain/users/restriction.js';
import { LANGUAGES, withBusNames } from '../../audio/core/automix/session/choices.js';
import { flatten } from '../../audio/core/automix/session/flatten.js';
import { withMastering } from '../../audio/core/automix/session/into-project.js';
import type { Arrangement } from '../../audio/core/mixer/arrangement.js';
import { MAX_TITLE_LENGTH } from '../../audio/core/mixer/project-options.js';
import { fitMasterBusTask } from '../../audio/node/mastering/master-bus.js';
import { isCover, projectOfCover } from './cover-job.js';
import { isAutomix, isMixingChain, type MixingChainJob } from './automix-job.js';
import { notAnAutomix } from './service.js';

const OPENING = z.object({ jobId: z.string(), withMastering: z.boolean(), language: z.enum(LANGUAGES) });

async function findOpened(ctx: RequestContext, jobId: string): Promise<Project | undefined> {
  const [row] = await ctx.db.query<{ id: string }[]>('SELECT project_id AS id FROM opened_results WHERE job_id = $1', [
    jobId,
  ]);
  return row && getOwnProject(ctx, row.id);
}

/** Results of release 0.1.0 kept neither their mix nor a recipe, and so open unmastered. */
async function masteredArrangementOf(ctx: RequestContext, { report }: MixingChainJob): Promise<Arrangement> {
  const { mix, master, unmasteredId } = report!;
  const { recipe } = master;
  if (!unmasteredId || !recipe) return mix.arrangement;
  const { bus } = await withScratchDir(ctx.app, async (scratchDir) => {
    const { path } = await openAudioFiles(ctx.app, unmasteredId, scratchDir);
    return runRequestTask(ctx, fitMasterBusTask, { path, recipe });
  });
  return withMastering(mix.arrangement, bus);
}

/** With mastering, a result has one project, which renders as the result does. Without, each call makes a plain new one. */
export async function openInEditor(ctx: RequestContext, request: unknown): Promise<Project> {
  const { jobId, withMastering, language } = parseInput(OPENING, request);
  const job = await getOwnResult(ctx, jobId);
  const cover = isCover(job) ? projectOfCover(job) : undefined;
  const mix = isAutomix(job) ? job.report?.mix : cover;
  if (!mix) throw notAnAutomix();
  const details = {
    title: withoutExtension(job.title).slice(0, MAX_TITLE_LENGTH).toWellFormed(),
    bpm: mix.bpm,
    musicKey: cover?.musicKey,
  };
  if (!withMastering && !cover) return createProject(ctx, details, flatten(mix.arrangement));

  const earlier = await findOpened(ctx, job.id);
  if (earlier) return earlier;
  requirePaidPlan(ctx, 'DAW_PROJECT');
  const arrangement = isMixingChain(job) ? await masteredArrangementOf(ctx, job) : mix.arrangement;
  return transaction(ctx, async (tx) => {
    await lock(tx, `open:${job.id}`);
    const meanwhile = await findOpened(tx, job.id);
    if (meanwhile) return meanwhile;
    const project = await createProject(tx, details, {
      ...arrangement,
      tracks: withBusNames(arrangement.tracks, language),
    });
    await tx.db.query('INSERT INTO opened_results VALUES ($1, $2)', [job.id, project.id]);
    return project;
  });
}
