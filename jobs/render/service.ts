import type { RequestContext } from '../../api/domain/context.js';
import { requireRevision } from '../../api/domain/edits/edit-log.js';
import { AppError, notFound } from '../../api/domain/errors.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { idOfFormat } from '../../api/domain/jobs/output-formats.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { getOwnProject, subjectOf } from '../../api/domain/projects/projects.js';
import { type Arrangement, playedAudioIdsOf } from '../../audio/core/mixer/arrangement.js';
import type { ProjectDocument } from '../../audio/core/mixer/project-document.js';
import { RENDER_FORMATS } from '../../audio/core/mixer/render-formats.js';
import { partsToRender } from '../../audio/core/mixer/render-parts.js';
import type { RenderOutcome } from '../common/render-report.js';
import { requireRenderWithinLimits } from '../common/render-size.js';

interface RenderOptions {
  projectId: string;
  normalize: boolean;
  stems: boolean;
  trackIds?: string[] | null;
  revision?: number | null;
}

/** It keeps the arrangement as submitted, so that editing can go on while it waits. */
export type RenderJob = Job<
  RenderOptions & { arrangement: Arrangement; details?: Omit<ProjectDocument, keyof Arrangement> },
  RenderOutcome
>;

export interface RenderRequest extends RenderOptions {
  format: 'WAV' | 'MP3';
  quality: 'HIGH' | 'MEDIUM' | 'LOW';
  idempotencyKey?: string | null;
}

const lowerCase = <Text extends string>(text: Text): Lowercase<Text> => text.toLowerCase() as Lowercase<Text>;

/** A lapsed plan may still render, so that nobody's work is locked in. */
export function startRender(ctx: RequestContext, request: RenderRequest): Promise<Job> {
  const { projectId, format, quality, normalize, stems, trackIds, idempotencyKey } = request;
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const project = await getOwnProject(tx, projectId);
    const { id, userId, title, arrangement, revision } = project;
    requireRevision(subjectOf(project), request.revision);
    if (!playedAudioIdsOf(arrangement).length) throw new AppError('PROJECT_EMPTY', 'This project has no clips.');
    if (trackIds?.some((trackId) => !arrangement.tracks.some((track) => track.id === trackId))) throw notFound('track');
    const parts = partsToRender(arrangement, { stems, trackIds }).map((part) => part.arrangement);
    if (!parts.flatMap(playedAudioIdsOf).length) throw new AppError('NOTHING_AUDIBLE', 'No track is audible.');
    const outputFormat = RENDER_FORMATS[lowerCase(format)][lowerCase(quality)];
    await requireRenderWithinLimits(tx, userId, { arrangement, format: outputFormat, stems, trackIds });
    return {
      kind: 'RENDER',
      title,
      input: { projectId: id, revision, arrangement, normalize, stems, trackIds },
      inputAudioIds: playedAudioIdsOf(arrangement),
      outputFormat: idOfFormat(outputFormat),
    };
  });
}
