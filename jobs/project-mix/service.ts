import { z } from 'zod';
import type { RequestContext } from '../../api/domain/context.js';
import { requireRevision } from '../../api/domain/edits/edit-log.js';
import { AppError, parseInput } from '../../api/domain/errors.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { tempoOf } from '../../api/domain/projects/project.js';
import { getOwnProject, subjectOf } from '../../api/domain/projects/projects.js';
import { requirePaidPlan } from '../../api/domain/users/restriction.js';
import type { GenreChoice } from '../../audio/core/automix/genres.js';
import type { SessionMix } from '../../audio/core/automix/session/mix-session.js';
import type { MasterReport } from '../../audio/core/mastering/report.js';
import { OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { type Arrangement, playedAudioIdsOf } from '../../audio/core/mixer/arrangement.js';
import { PROJECT_DEFAULTS } from '../../audio/core/mixer/project-options.js';
import { heardPart } from '../../audio/core/mixer/routing.js';
import { PROJECT_MIX_FORMAT_ID } from '../../audio/node/session/mix-project.js';
import type { SessionChoices } from '../automix/automix-job.js';
import { SESSION_CHOICES } from '../automix/choices.js';
import { requireRenderWithinLimits } from '../common/render-size.js';

export type ProjectMixJob = Job<
  SessionChoices & { projectId: string; arrangement: Arrangement; genre: GenreChoice; bpm?: number },
  { mix: SessionMix; master: MasterReport }
>;

const START = SESSION_CHOICES.extend({ projectId: z.string(), revision: z.int().nullish() });

/** It changes nothing itself. The editor applies the result as its own edit, which is what lets the user undo it. */
export function startProjectMix(ctx: RequestContext, request: unknown): Promise<Job> {
  const { projectId, revision, idempotencyKey, genre, balance, targetLufs, vocalLevelDb } = parseInput(START, request);
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const project = await getOwnProject(tx, projectId);
    requirePaidPlan(tx, 'DAW_PROJECT');
    requireRevision(subjectOf(project), revision);
    const { id, userId, title, arrangement } = project;
    if (!playedAudioIdsOf(arrangement).length) throw new AppError('PROJECT_EMPTY', 'This project has no clips.');
    if (!playedAudioIdsOf(heardPart(arrangement)).length) throw new AppError('NOTHING_AUDIBLE', 'No track is audible.');
    await requireRenderWithinLimits(tx, userId, {
      arrangement,
      format: OUTPUT_FORMATS[PROJECT_MIX_FORMAT_ID],
      stems: false,
    });
    const choices = { balance: balance ?? 'auto', targetLufs: targetLufs ?? null, vocalLevelDb: vocalLevelDb ?? 0 };
    // Every project starts at the default, so that says nothing of its music.
    const bpm = tempoOf(project) === PROJECT_DEFAULTS.bpm ? undefined : tempoOf(project);
    const input: ProjectMixJob['input'] = { ...choices, projectId: id, arrangement, genre, bpm };
    return {
      kind: 'PROJECT_MIX',
      title,
      input,
      inputAudioIds: playedAudioIdsOf(arrangement),
      outputFormat: PROJECT_MIX_FORMAT_ID,
    };
  });
}
