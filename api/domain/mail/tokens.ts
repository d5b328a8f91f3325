// The secret in a mailed link. It is made as the mail is sent, and only its hash is kept.
import type { Context } from '../context.js';
import { AppError } from '../errors.js';
import { hashToken, newToken } from '../secrets.js';
import { HOUR_MS, later } from '../time.js';

export const TOKEN_HOURS = { PASSWORD_RESET: 1, EMAIL_CONFIRMATION: 72 };
export type TokenKind = keyof typeof TOKEN_HOURS;

export async function issueMailToken(ctx: Context, userId: string, kind: TokenKind): Promise<string> {
  const token = newToken();
  const expiresAt = later(ctx.app.now(), TOKEN_HOURS[kind] * HOUR_MS);
  await ctx.db.query('INSERT INTO mail_tokens VALUES ($1, $2, $3, $4)', [hashToken(token), userId, kind, expiresAt]);
  return token;
}

/** Whose it is. In a transaction, a second use waits here until the first has ended the token. */
export async function readMailToken(ctx: Context, token: string, kind: TokenKind): Promise<string> {
  const [found] = await ctx.db.query<{ userId: string }[]>(
    'SELECT user_id AS "userId" FROM mail_tokens WHERE token_hash = $1 AND kind = $2 AND expires_at > $3 FOR UPDATE',
    [hashToken(token.trim()), kind, ctx.app.now()],
  );
  if (!found) throw new AppError('MAIL_LINK_INVALID', 'This link has expired, or has been used.');
  return found.userId;
}

/** Call it whenever a password changes. */
export async function endResetLinksOf(ctx: Context, userId: string): Promise<void> {
  await ctx.db.query(`DELETE FROM mail_tokens WHERE user_id = $1 AND kind = 'PASSWORD_RESET'`, [userId]);
  await ctx.db.query(`DELETE FROM outbox WHERE user_id = $1 AND kind = 'PASSWORD_RESET'`, [userId]);
}

export async function sweepMailTokens(ctx: Context): Promise<void> {
  await ctx.db.query('DELETE FROM mail_tokens WHERE expires_at <= $1', [ctx.app.now()]);
}
