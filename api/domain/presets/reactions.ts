import { type Context, type RequestContext, requireUser, transaction } from '../context.js';
import { countAttempt } from '../rate-limit.js';
import { DAY_MS, HOUR_MS, later } from '../time.js';
import { getVisiblePreset } from './gallery.js';
import { Preset } from './preset.js';

type Kind = 'likes' | 'uses' | 'downloads';

const TREND_MS = 7 * DAY_MS;
const REACTIONS_PER_HOUR = 600;

/** Everything that moves a preset's counts locks its row first. */
async function react(ctx: RequestContext, id: string, kind: Kind, isOn: boolean): Promise<Preset> {
  const userId = requireUser(ctx).id;
  await getVisiblePreset(ctx, id);
  await countAttempt(ctx, { key: `reactions:${userId}`, max: REACTIONS_PER_HOUR, windowMs: HOUR_MS });
  return transaction(ctx, async (tx) => {
    await tx.db.query('SELECT FROM presets WHERE id = $1 FOR NO KEY UPDATE', [id]);
    const key = [id, userId, kind];
    const [[before]] = await tx.db.query<[{ since: Date | null }[]]>(
      'DELETE FROM preset_reactions WHERE (preset_id, user_id, kind) = ($1, $2, $3) RETURNING trending_since AS since',
      key,
    );
    // Liking again is not news, while using again is.
    const since = isOn ? (kind === 'likes' && before ? before.since : tx.app.now()) : null;
    if (isOn) await tx.db.query('INSERT INTO preset_reactions VALUES ($1, $2, $3, $4)', [...key, since]);
    const added = kind === 'likes' ? Number(isOn) - Number(Boolean(before)) : 1;
    const trended = Number(Boolean(since)) - Number(Boolean(before?.since));
    await tx.db.query(`UPDATE presets SET ${kind} = ${kind} + $2, trend = trend + $3 WHERE id = $1`, [
      id,
      added,
      trended,
    ]);
    return tx.db.findOneByOrFail(Preset, { id });
  });
}

export const likePreset = (ctx: RequestContext, id: string, isLiked: boolean): Promise<Preset> =>
  react(ctx, id, 'likes', isLiked);
export const countPresetUse = (ctx: RequestContext, id: string): Promise<Preset> => react(ctx, id, 'uses', true);

/** The text of its preset file. */
export async function downloadPreset(ctx: RequestContext, id: string): Promise<string> {
  const { name, fxChain } = await react(ctx, id, 'downloads', true);
  return JSON.stringify({ version: 1, name, fx_settings: { fx_chain: fxChain } }, null, 2);
}

export async function readLikes(ctx: RequestContext, presetIds: readonly string[]): Promise<boolean[]> {
  const liked = await ctx.db.query<{ id: string }[]>(
    `SELECT preset_id AS id FROM preset_reactions WHERE user_id = $1 AND kind = 'likes' AND preset_id = ANY($2)`,
    [ctx.user?.id, presetIds],
  );
  return presetIds.map((presetId) => liked.some(({ id }) => id === presetId));
}

export async function ageTrends(ctx: Context): Promise<void> {
  await ctx.db.query(
    `WITH aged AS (UPDATE preset_reactions SET trending_since = NULL WHERE trending_since <= $1 RETURNING preset_id)
     UPDATE presets SET trend = trend - counted.reactions
     FROM (SELECT preset_id, count(*) AS reactions FROM aged GROUP BY preset_id) counted WHERE id = counted.preset_id`,
    [later(ctx.app.now(), -TREND_MS)],
  );
}

/** For an account that is being deleted: its likes go with it. */
export async function withdrawReactions(tx: Context, userId: string): Promise<void> {
  await tx.db.query(
    `WITH gone AS (DELETE FROM preset_reactions WHERE user_id = $1 RETURNING *)
     UPDATE presets SET likes = likes - counted.liked, trend = trend - counted.trending
     FROM (SELECT preset_id, count(*) FILTER (WHERE kind = 'likes') AS liked, count(trending_since) AS trending
           FROM gone GROUP BY preset_id) counted
     WHERE id = counted.preset_id`,
    [userId],
  );
}
