import type { Arrangement } from '../../../audio/core/mixer/arrangement.js';
import { RENDER_FORMATS } from '../../../audio/core/mixer/render-formats.js';
import type { RequestContext } from '../context.js';
import { AppError } from '../errors.js';
import type { Job } from '../jobs/job.js';
import { idOfFormat } from '../jobs/output-formats.js';
import { submitJob } from '../jobs/submit.js';
import { audioIdsOf, getOwnProject } from './projects.js';

export interface RenderOutcome {
  gainDb: number;
  clipped: boolean;
  stemNames: string[];
}

interface RenderOptions {
  projectId: string;
  normalize: boolean;
  stems: boolean;
}

/** It keeps the arrangement as submitted, so that editing can go on while it waits. */
export type ProjectRenderJob = Job<RenderOptions & { arrangement: Arrangement }, RenderOutcome>;

export interface RenderRequest extends RenderOptions {
  format: 'WAV' | 'MP3';
  quality: 'HIGH' | 'MEDIUM' | 'LOW';
  idempotencyKey?: string | null;
}

const lowerCase = <Text extends string>(text: Text): Lowercase<Text> => text.toLowerCase() as Lowercase<Text>;

/** A lapsed plan may still render, so that nobody's work is locked in. */
export function startRender(ctx: RequestContext, request: RenderRequest): Promise<Job> {
  const { projectId, format, quality, normalize, stems, idempotencyKey } = request;
  return submitJob(ctx, idempotencyKey, async (tx) => {
    const { id, title, arrangement } = await getOwnProject(tx, projectId);
    if (!arrangement.tracks.length) throw new AppError('PROJECT_EMPTY', 'This project has no tracks.');
    return {
      kind: 'RENDER',
      title,
      input: { projectId: id, arrangement, normalize, stems },
      inputAudioIds: audioIdsOf(arrangement),
      outputFormat: idOfFormat(RENDER_FORMATS[lowerCase(format)][lowerCase(quality)]),
    };
  });
}
