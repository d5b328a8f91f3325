import { z } from 'zod';
import type { ChainItem } from '../../../audio/core/effects/parameters.js';
import { chainSchema } from '../../../audio/core/effects/schema.js';
import { requireRoomForRow } from '../audio/allowance.js';
import { getOwnSound, holdAudio, releaseAudio } from '../audio/library.js';
import { lock, type RequestContext, requireUser, transaction } from '../context.js';
import { AppError, notFound, parseInput, userText } from '../errors.js';
import { FORMAT_ID } from '../jobs/follow-ups.js';
import type { Job } from '../jobs/job.js';
import { submitJob } from '../jobs/submit.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import type { RenderOutcome } from '../projects/renders.js';
import { Mix } from './mix.js';

export type MixRenderJob = Job<{ mixId: string; fxChain: ChainItem[] }, RenderOutcome>;

const TITLE = userText(200);
const NEW_MIX = z.object({ title: TITLE, audioId: z.string(), fxChain: chainSchema.nullish() });
const CHANGES = z.object({
  id: z.string(),
  title: TITLE.nullish(),
  fxChain: chainSchema.nullish(),
  revision: z.number().nullish(),
});
const RENDER = z.object({ mixId: z.string(), outputFormat: FORMAT_ID, idempotencyKey: z.string().nullish() });

export async function getOwnMix(ctx: RequestContext, id: string): Promise<Mix> {
  const mix = await ctx.db.findOneBy(Mix, { id, userId: requireUser(ctx).id });
  if (!mix) throw notFound('mix');
  return mix;
}

export const listOwnMixes = (ctx: RequestContext, page: PageRequest): Promise<Page<Mix>> =>
  findPage(ctx, Mix, page, { where: { userId: requireUser(ctx).id }, order: { createdAt: 'DESC' } });

export function createMix(ctx: RequestContext, input: unknown): Promise<Mix> {
  const { title, audioId, fxChain } = parseInput(NEW_MIX, input);
  return transaction(ctx, async (tx) => {
    await requireRoomForRow(tx, 'mixes', Mix);
    const audio = await getOwnSound(tx, audioId);
    const fields = { userId: requireUser(tx).id, title, audioId: audio.id, fxChain: fxChain ?? [] };
    const [{ id }] = (await tx.db.insert(Mix, fields)).identifiers;
    await holdAudio(tx, id, [audio.id]);
    return getOwnMix(tx, id);
  });
}

export function saveMix(ctx: RequestContext, input: unknown): Promise<Mix> {
  const { id, title, fxChain, revision } = parseInput(CHANGES, input);
  return transaction(ctx, async (tx) => {
    await lock(tx, `mix ${id.toLowerCase()}`);
    const mix = await getOwnMix(tx, id);
    if (revision != null && revision !== mix.revision)
      throw new AppError('CONFLICT', 'The mix was saved elsewhere in the meantime.', { revision: mix.revision });
    if (title) await tx.db.update(Mix, id, { title });
    // A new title makes neither the last render nor an open editor out of date.
    if (fxChain) await tx.db.update(Mix, id, { fxChain, revision: mix.revision + 1, updatedAt: tx.app.now() });
    return getOwnMix(tx, id);
  });
}

export function deleteMix(ctx: RequestContext, id: string): Promise<void> {
  return transaction(ctx, async (tx) => {
    await tx.db.delete(Mix, (await getOwnMix(tx, id)).id);
    await releaseAudio(tx, [id]);
  });
}

export async function startMixRender(ctx: RequestContext, input: unknown): Promise<Job> {
  const { mixId, outputFormat, idempotencyKey } = parseInput(RENDER, input);
  const job = await submitJob(ctx, idempotencyKey, async (tx) => {
    const { id, title, audioId, fxChain } = await getOwnMix(tx, mixId);
    return {
      kind: 'PRO_MIXING',
      title,
      input: { mixId: id, fxChain },
      inputAudioIds: [audioId],
      sourceId: audioId,
      outputFormat,
    };
  });
  await ctx.db.update(Mix, { id: mixId, userId: job.ownerId }, { renderId: job.id });
  return job;
}
