import { z } from 'zod';
import { MAX_DESCRIPTION_LENGTH, MAX_TAGS, SHARE_CATEGORIES } from '../../../audio/core/presets/categories.js';
import { recordAdminAction } from '../admin/record.js';
import { type RequestContext, requireUser, transaction } from '../context.js';
import { notFound, parseInput, userText } from '../errors.js';
import { getVisiblePreset } from './gallery.js';
import { savePreset } from './own-presets.js';
import { Preset } from './preset.js';
import { searchable, searchFieldsOf } from './search-terms.js';

const SHARE = z.object({
  presetId: z.string().nullish(),
  fxChain: z.unknown().optional(),
  name: userText(200),
  description: userText(MAX_DESCRIPTION_LENGTH, 0),
  category: z.enum(SHARE_CATEGORIES),
  tags: z
    .array(userText(30, 0))
    .max(100)
    .transform((tags) => [...new Set(tags.map((tag) => searchable(tag).replace(/^#/, '')).filter(Boolean))])
    .pipe(z.array(z.string()).max(MAX_TAGS)),
});

async function getOwnPreset(ctx: RequestContext, id: string): Promise<Preset> {
  const preset = await ctx.db.findOneBy(Preset, { id, userId: requireUser(ctx).id });
  if (!preset) throw notFound('preset');
  return preset;
}

async function update(ctx: RequestContext, preset: Preset, changes: Partial<Preset>): Promise<Preset> {
  await ctx.db.update(Preset, preset.id, { ...changes, ...searchFieldsOf({ ...preset, ...changes }) });
  return ctx.db.findOneByOrFail(Preset, { id: preset.id });
}

/** Shares a saved preset, or saves a chain and shares that. Sharing again neither unhides it nor makes it new. */
export function sharePreset(ctx: RequestContext, input: unknown): Promise<Preset> {
  const { presetId, fxChain, ...listing } = parseInput(SHARE, input);
  return transaction(ctx, async (tx) => {
    const preset = presetId ? await getOwnPreset(tx, presetId) : await savePreset(tx, { name: listing.name, fxChain });
    return update(tx, preset, { ...listing, isShared: true, sharedAt: preset.sharedAt ?? tx.app.now() });
  });
}

export const unsharePreset = async (ctx: RequestContext, id: string): Promise<Preset> =>
  update(ctx, await getOwnPreset(ctx, id), { isShared: false });

export function moderatePreset(
  ctx: RequestContext,
  id: string,
  isHidden?: boolean | null,
  isArtistPick?: boolean | null,
): Promise<Preset> {
  return transaction(ctx, async (tx) => {
    const preset = await getVisiblePreset(tx, id);
    const details = { presetId: preset.id };
    if (isHidden != null)
      await recordAdminAction(tx, isHidden ? 'PRESET_HIDDEN' : 'PRESET_SHOWN', preset.name, details);
    if (isArtistPick != null)
      await recordAdminAction(tx, isArtistPick ? 'PRESET_PICKED' : 'PRESET_UNPICKED', preset.name, details);
    return update(tx, preset, {
      isHidden: isHidden ?? preset.isHidden,
      isArtistPick: isArtistPick ?? preset.isArtistPick,
    });
  });
}
