// A visitor's work belongs to one browser. A hand-off takes it along to another, as from KakaoTalk's own to Safari.
import { type RequestContext, transaction } from '../context.js';
import { AppError } from '../errors.js';
import { isSameSecret, sign } from '../secrets.js';
import { MINUTE_MS } from '../time.js';
import { moveVisitorWork, ownerIdOf } from './visitors.js';

const LIFETIME_MS = 10 * MINUTE_MS;

/** Null for a user, whose work is in their account. */
export function createHandOff(ctx: RequestContext): string | null {
  if (ctx.user) return null;
  const parts = [ownerIdOf(ctx), String(ctx.app.now().getTime() + LIFETIME_MS)];
  return [...parts, sign(ctx.app, 'hand-off', ...parts)].join('.');
}

export async function takeHandOff(ctx: RequestContext, handOff: string): Promise<void> {
  const [visitorId, expiresMs = '', signature = ''] = handOff.split('.');
  if (
    !isSameSecret(sign(ctx.app, 'hand-off', visitorId, expiresMs), signature) ||
    Number(expiresMs) <= ctx.app.now().getTime()
  )
    throw new AppError('HAND_OFF_EXPIRED', 'This hand-off has expired.');
  const id = ownerIdOf(ctx);
  if (id !== visitorId)
    await transaction(ctx, (tx) => moveVisitorWork(tx, visitorId, { id, isUser: Boolean(ctx.user) }));
}
