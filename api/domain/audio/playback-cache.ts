// Copies for listening can be made again, so they are a cache: those least recently used go when room is needed.
import { LRUCache } from 'lru-cache';
import type { Context } from '../context.js';
import { later, MINUTE_MS } from '../time.js';
import type { Account } from '../users/visitors.js';

/** A player asks for a range every second, and the order of use need not be known that finely. */
const USE_PRECISION_MS = MINUTE_MS;
/** A copy that was marked as used this recently may still be playing. */
const IN_USE_MS = 2 * USE_PRECISION_MS;

/** Such a copy's name among its audio's blobs begins with one of these words. */
export const isPlaybackCopy = (key: string): boolean => /\/(playback-|compact)[^/]*$/.test(key);

export async function recordCopy(ctx: Context, audioId: string, key: string, sizeBytes: number): Promise<void> {
  await ctx.db.query(
    `INSERT INTO playback_copies SELECT $1, id, $3, $4 FROM audio WHERE id = $2
     ON CONFLICT (key) DO UPDATE SET size_bytes = $3`,
    [key, audioId, sizeBytes, ctx.app.now()],
  );
}

/** When this process last told the database of each copy. That spares most ranges a query. */
const markedAtMs = new LRUCache<string, number>({ max: 10_000 });

export async function markCopyUsed(ctx: Context, key: string): Promise<void> {
  const now = ctx.app.now();
  if (Math.abs(now.getTime() - (markedAtMs.get(key) ?? 0)) < USE_PRECISION_MS / 2) return;
  markedAtMs.set(key, now.getTime());
  await ctx.db.query('UPDATE playback_copies SET used_at = $2 WHERE key = $1 AND used_at < $3', [
    key,
    now,
    later(now, -USE_PRECISION_MS),
  ]);
}

/** Removes copies, of one account or of all, until the rest fit. `sparedKey` stays, since a listener waits for it. */
export async function trimCopies(ctx: Context, maxBytes: number, account?: Account, sparedKey = ''): Promise<void> {
  // A full account's tracks would otherwise remove each other as they play. The size of the whole cache still holds.
  const inUseAfter = account ? later(ctx.app.now(), -IN_USE_MS) : 'infinity';
  const surplus = await ctx.db.query<{ key: string }[]>(
    `SELECT key FROM (
       SELECT key, used_at, sum(copy.size_bytes) OVER (ORDER BY key = $3 DESC, used_at DESC, key) AS running_bytes
       FROM playback_copies AS copy JOIN audio ON audio.id = audio_id
       WHERE $2::uuid IS NULL OR $2 IN (owner_id, uploaded_from)
     ) AS newest_first
     WHERE running_bytes > $1::float8 AND key <> $3 AND used_at <= $4`,
    [maxBytes, account?.id, sparedKey, inUseAfter],
  );
  for (const { key } of surplus) {
    // The blob first: a row without one is corrected by the next trim, but a blob without a row is never found.
    await ctx.app.blobs.remove(key);
    await ctx.db.query('DELETE FROM playback_copies WHERE key = $1', [key]);
  }
}

export const trimPlaybackCache = (ctx: Context, sparedKey?: string): Promise<void> =>
  trimCopies(ctx, ctx.app.settings.ULLIM_PLAYBACK_CACHE_MB * 2 ** 20, undefined, sparedKey);
