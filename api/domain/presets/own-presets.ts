import { ILike } from 'typeorm';
import { z } from 'zod';
import { chainSchema } from '../../../audio/core/effects/schema.js';
import { type RequestContext, requireUser } from '../context.js';
import { AppError, notFound, parseInput, userText } from '../errors.js';
import { containing, findPage, type Page, type PageRequest } from '../paging.js';
import { Preset } from './preset.js';

const MAX_PRESETS_PER_USER = 1000;

const NEW_PRESET = z.object({
  name: userText(200),
  fxChain: chainSchema.refine((chain) => chain.length > 0, 'A preset needs an effect'),
});
const SEARCH = z.object({ search: userText(100, 0) });

export function listOwnPresets(ctx: RequestContext, search: string, page: PageRequest): Promise<Page<Preset>> {
  const name = ILike(containing(parseInput(SEARCH, { search }).search));
  return findPage(ctx, Preset, page, { where: { userId: requireUser(ctx).id, name }, order: { createdAt: 'DESC' } });
}

export async function savePreset(ctx: RequestContext, input: unknown): Promise<Preset> {
  const userId = requireUser(ctx).id;
  const fields = parseInput(NEW_PRESET, input);
  if ((await ctx.db.countBy(Preset, { userId })) >= MAX_PRESETS_PER_USER) {
    throw new AppError('TOO_MANY_PRESETS', `An account may keep ${MAX_PRESETS_PER_USER} presets.`, {
      max: MAX_PRESETS_PER_USER,
    });
  }
  const [{ id }] = (await ctx.db.insert(Preset, { ...fields, userId })).identifiers;
  return ctx.db.findOneByOrFail(Preset, { id });
}

export async function deletePreset(ctx: RequestContext, id: string): Promise<void> {
  if (!(await ctx.db.delete(Preset, { id, userId: requireUser(ctx).id })).affected) throw notFound('preset');
}
