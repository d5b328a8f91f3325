import type { Context } from './context.js';
import { AppError } from './errors.js';
import { later } from './time.js';

export interface RateLimit {
  key: string;
  max: number;
  windowMs: number;
}

interface Window {
  attempts: number;
  endsAt: Date;
}

export function rateLimited(waitMs: number): AppError {
  const retryAfterSeconds = Math.max(1, Math.ceil(waitMs / 1000));
  return new AppError('RATE_LIMITED', `Too many attempts. Try again in ${retryAfterSeconds} s.`, {
    retryAfterSeconds,
    retryAfterMinutes: Math.ceil(retryAfterSeconds / 60),
  });
}

/** Counts in the database, so that every API process shares the count. */
export async function addToWindow(ctx: Context, key: string, windowMs: number, amount = 1): Promise<Window> {
  const now = ctx.app.now();
  const [window] = await ctx.db.query<Window[]>(
    `INSERT INTO rate_windows AS open VALUES ($1, $4, $3) ON CONFLICT (key) DO UPDATE SET
       attempts = CASE WHEN open.ends_at > $2 THEN open.attempts + $4 ELSE $4 END,
       ends_at = CASE WHEN open.ends_at > $2 THEN open.ends_at ELSE $3 END
     RETURNING attempts, ends_at AS "endsAt"`,
    [key, now, later(now, windowMs), amount],
  );
  return window;
}

export async function findOpenWindow(ctx: Context, key: string): Promise<Window | undefined> {
  const [window] = await ctx.db.query<Window[]>(
    'SELECT attempts, ends_at AS "endsAt" FROM rate_windows WHERE key = $1 AND ends_at > $2',
    [key, ctx.app.now()],
  );
  return window;
}

export const isFirstInWindow = async (ctx: Context, key: string, windowMs: number): Promise<boolean> =>
  (await addToWindow(ctx, key, windowMs)).attempts === 1;

/** Call it outside any transaction, or a refusal would take its own count back. */
export async function countAttempt(ctx: Context, { key, max, windowMs }: RateLimit): Promise<void> {
  const { attempts, endsAt } = await addToWindow(ctx, key, windowMs);
  if (attempts > max) throw rateLimited(endsAt.getTime() - ctx.app.now().getTime());
}

/** For limits on failures alone: an attempt counts before its outcome is known, and is given back on success. */
export async function forgiveAttempt(ctx: Context, { key }: RateLimit): Promise<void> {
  await ctx.db.query('UPDATE rate_windows SET attempts = attempts - 1 WHERE key = $1', [key]);
}

export async function forgetAttempts(ctx: Context, key: string): Promise<void> {
  await ctx.db.query('DELETE FROM rate_windows WHERE key = $1', [key]);
}

export async function sweepRateWindows(ctx: Context): Promise<void> {
  await ctx.db.query('DELETE FROM rate_windows WHERE ends_at < $1', [ctx.app.now()]);
}
