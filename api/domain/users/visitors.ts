import { createHmac } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { v4 as uuidFrom } from 'uuid';
import { type Caller, type RequestContext, unauthenticated } from '../context.js';
import { RESULT_DAYS } from '../plans/plans.js';
import type { User } from './user.js';

const MIN_VISITOR_KEY_LENGTH = 16;

/** A UUID that stands for something which we would rather not store. */
const pseudonym = (ctx: RequestContext, text: string): string =>
  uuidFrom({ random: createHmac('sha256', ctx.app.secret).update(text).digest() });

export function visitorIdOf(ctx: RequestContext): string | null {
  const key = ctx.caller.visitorKey ?? '';
  return key.length >= MIN_VISITOR_KEY_LENGTH ? pseudonym(ctx, `browser:${key}`) : null;
}

/** Who owns what this request makes: the user, or else the visitor's browser. */
export function ownerIdOf(ctx: RequestContext): string {
  // A dead token is an error, never a silent change into a visitor.
  const ownerId = ctx.user?.id ?? (ctx.caller.token ? null : visitorIdOf(ctx));
  if (!ownerId) throw unauthenticated();
  return ownerId;
}

/** An IPv6 subscriber holds a whole /64, so that counts as one address. */
export const addressOf = ({ ip }: Pick<Caller, 'ip'>): string =>
  ipaddr.isValid(ip) ? ipaddr.process(ip).toByteArray().slice(0, 8).join('.') : ip;

/** Whom quotas and turns in memory are counted for. Not for storing, since it can be an address. */
export const callerKeyOf = (ctx: RequestContext): string => ctx.user?.id ?? addressOf(ctx.caller);

export const addressIdOf = (ctx: RequestContext): string => pseudonym(ctx, `address:${addressOf(ctx.caller)}`);

/** Whose credits pay: the user's, or else those of the visitor's address. */
export const creditAccountOf = (ctx: RequestContext): string => ctx.user?.id ?? addressIdOf(ctx);

/** Gives a visitor's files, jobs and links to a user, or to a visitor of another browser. */
export async function moveVisitorWork(
  tx: RequestContext,
  visitorId: string,
  to: { id: string; isUser: boolean },
): Promise<void> {
  const values = [visitorId, to.id, to.isUser];
  await tx.db.query(
    'UPDATE audio SET owner_id = $2, uploaded_from = CASE WHEN NOT $3 THEN uploaded_from END WHERE owner_id = $1',
    values,
  );
  await tx.db.query(
    `UPDATE jobs SET owner_id = $2, submitted_from = CASE WHEN NOT $3 THEN submitted_from END,
       version = version + 1, idempotency_key = id,
       expires_at = CASE WHEN $3 AND expires_at > $4 THEN finished_at + make_interval(days => $5) ELSE expires_at END
     WHERE owner_id = $1`,
    [...values, tx.app.now(), RESULT_DAYS],
  );
  await tx.db.query('UPDATE listening_links SET owner_id = $2 WHERE owner_id = $1', [visitorId, to.id]);
}

export async function adoptVisitorWork(tx: RequestContext, user: User): Promise<void> {
  const visitorId = visitorIdOf(tx);
  if (visitorId) await moveVisitorWork(tx, visitorId, { id: user.id, isUser: true });
}

/** Whom storage, places and work time are counted for: a user, or else every visitor of one address. */
export interface Account {
  id: string;
  isVisitor: boolean;
}

export const callerAccountOf = (ctx: RequestContext): Account => ({ id: creditAccountOf(ctx), isVisitor: !ctx.user });

/** What a file or job keeps of who made it, beside its owner. Null for a user. */
export const visitorAddressOf = (ctx: RequestContext): string | null => (ctx.user ? null : addressIdOf(ctx));

export const accountBehind = (ownerId: string, visitorAddress: string | null): Account => ({
  id: visitorAddress ?? ownerId,
  isVisitor: visitorAddress !== null,
});
