import { z } from 'zod';
import type { RequestContext } from '../../api/domain/context.js';
import { requireRevision } from '../../api/domain/edits/edit-log.js';
import { parseInput } from '../../api/domain/errors.js';
import { FORMAT_ID } from '../../api/domain/jobs/follow-ups.js';
import type { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { Mix } from '../../api/domain/mixes/mix.js';
import { getOwnMix, subjectOfMix } from '../../api/domain/mixes/mixes.js';
import type { ChainItem } from '../../audio/core/effects/parameters.js';
import type { RenderOutcome } from '../common/render-report.js';

export type ProMixingJob = Job<{ mixId: string; revision?: number; fxChain: ChainItem[] }, RenderOutcome>;

const START = z.object({
  mixId: z.string(),
  revision: z.int().nullish(),
  outputFormat: FORMAT_ID,
  idempotencyKey: z.string().nullish(),
});

export async function startProMixing(ctx: RequestContext, input: unknown): Promise<Job> {
  const { mixId, revision: heardRevision, outputFormat, idempotencyKey } = parseInput(START, input);
  const job = await submitJob(ctx, idempotencyKey, async (tx) => {
    const mix = await getOwnMix(tx, mixId);
    requireRevision(subjectOfMix(mix), heardRevision);
    const { id, title, audioId, fxChain, revision } = mix;
    return {
      kind: 'PRO_MIXING',
      title,
      input: { mixId: id, revision, fxChain },
      inputAudioIds: [audioId],
      sourceId: audioId,
      outputFormat,
    };
  });
  await ctx.db.update(Mix, { id: mixId, userId: job.ownerId }, { renderId: job.id });
  return job;
}
