import { z } from 'zod';
import type { Changes, EditAnswer } from '../../../audio/core/edits/changes.js';
import { chainSchema } from '../../../audio/core/effects/schema.js';
import { requireRoomForRow } from '../audio/allowance.js';
import { getOwnSound, holdAudio, releaseAudio } from '../audio/library.js';
import { announce } from '../change-feed.js';
import { lock, type RequestContext, requireUser, transaction } from '../context.js';
import { EDIT_REQUEST } from '../edits/apply-edits.js';
import { changesSince, logChange, requireRevision, type Subject, takeEdits } from '../edits/edit-log.js';
import { notFound, parseInput, userName } from '../errors.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { Mix } from './mix.js';

const TITLE = userName(200);
const NEW_MIX = z.object({ title: TITLE, audioId: z.string(), fxChain: chainSchema.nullish() });
const CHANGES = z.object({
  id: z.string(),
  title: TITLE.nullish(),
  fxChain: chainSchema.nullish(),
  revision: z.number().nullish(),
});

const DOCUMENT = z.object({ fxChain: chainSchema });
export type MixDocument = z.infer<typeof DOCUMENT>;

export const mixTopic = (mixId: string): string => `mix ${mixId.toLowerCase()}`;
export const subjectOfMix = ({ id, revision }: Mix): Subject => ({ kind: 'mix', id, revision });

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
    await lock(tx, mixTopic(id));
    const mix = await getOwnMix(tx, id);
    requireRevision(subjectOfMix(mix), revision);
    // A new title makes neither the last render nor an open editor out of date.
    if (title) await tx.db.update(Mix, id, { title });
    if (fxChain) {
      await logChange(tx, subjectOfMix(mix), { fxChain: mix.fxChain }, { fxChain });
      await storeChain(tx, id, { fxChain, revision: mix.revision + 1 });
    }
    return getOwnMix(tx, id);
  });
}

async function storeChain(tx: RequestContext, id: string, chain: Pick<Mix, 'fxChain' | 'revision'>): Promise<void> {
  await tx.db.update(Mix, id, { ...chain, updatedAt: tx.app.now() });
  await announce(tx, mixTopic(id));
}

export async function mixChanges(
  ctx: RequestContext,
  id: string,
  sinceRevision: number,
): Promise<Changes<MixDocument>> {
  const mix = await getOwnMix(ctx, id);
  return changesSince(ctx, mix, sinceRevision, async () => ({
    document: { fxChain: mix.fxChain },
    revision: mix.revision,
  }));
}

export function editMix(ctx: RequestContext, input: unknown): Promise<EditAnswer<MixDocument>> {
  const { id, sinceRevision, edits } = parseInput(EDIT_REQUEST, input);
  return transaction(ctx, async (tx) => {
    await lock(tx, mixTopic(id));
    const mix = await getOwnMix(tx, id);
    const subject = { ...subjectOfMix(mix), document: { fxChain: mix.fxChain } };
    const { document, revision, refusals } = await takeEdits(tx, subject, edits, (after) =>
      parseInput(DOCUMENT, after),
    );
    if (revision > mix.revision) await storeChain(tx, id, { ...document, revision });
    return { changes: await mixChanges(tx, id, sinceRevision ?? mix.revision), refusals };
  });
}

export function deleteMix(ctx: RequestContext, id: string): Promise<void> {
  return transaction(ctx, async (tx) => {
    await tx.db.delete(Mix, (await getOwnMix(tx, id)).id);
    await releaseAudio(tx, [id]);
    await announce(tx, mixTopic(id));
  });
}
