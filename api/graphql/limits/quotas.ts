import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { addressOf, callerKeyOf, creditAccountOf } from '../../domain/users/visitors.js';
import type { Caller, RequestContext } from '../../domain/context.js';
import { AppError } from '../../domain/errors.js';
import { callerLimitsOf } from '../../domain/limits.js';
import { countAttempt, rateLimited } from '../../domain/rate-limit.js';
import type { Settings } from '../../domain/settings.js';

/** Gives a place back. A second call does nothing. */
export type Release = () => void;

/** Counted in this process's memory, since a write to the database would cost more than most queries. */
export interface Quotas {
  /** Before a token is looked up, so that dead tokens are bounded too. */
  countAddress(caller: Pick<Caller, 'ip'>): Promise<void>;
  countRequest(ctx: RequestContext): Promise<void>;
  /** An upload is heavy work, so this one is counted in the database, for all processes. */
  countUpload(ctx: RequestContext): Promise<void>;
  holdUpload(ctx: RequestContext): Release;
  holdSocket(ctx: RequestContext): Release;
  holdSubscription(ctx: RequestContext): Release;
}

function perMinute<Who>(points: number, keyOf: (who: Who) => string): (who: Who) => Promise<void> {
  const limiter = new RateLimiterMemory({ points, duration: 60 });
  return async (who) => {
    await limiter.consume(keyOf(who)).catch((refusal: unknown) => {
      throw refusal instanceof RateLimiterRes ? rateLimited(refusal.msBeforeNext) : refusal;
    });
  };
}

function atOnce(max: number, code: string, what: string): (ctx: RequestContext) => Release {
  const held = new Map<string, Set<symbol>>();
  return (ctx) => {
    const key = callerKeyOf(ctx);
    const places = held.get(key) ?? new Set();
    if (places.size >= max) throw new AppError(code, `A caller may have ${max} ${what} open at once.`, { max });
    const place = Symbol();
    held.set(key, places.add(place));
    return () => void (places.delete(place) && places.size === 0 && held.delete(key));
  };
}

export function createQuotas(settings: Settings): Quotas {
  const limits = callerLimitsOf(settings);
  return {
    countAddress: perMinute(limits.addressRequestsPerMinute, addressOf),
    countRequest: perMinute(limits.requestsPerMinute, callerKeyOf),
    countUpload: (ctx) =>
      countAttempt(ctx, { key: `uploads:${creditAccountOf(ctx)}`, max: limits.uploadsPerMinute, windowMs: 60_000 }),
    holdUpload: atOnce(limits.uploadsAtOnce, 'TOO_MANY_UPLOADS', 'uploads'),
    holdSocket: atOnce(limits.sockets, 'TOO_MANY_SOCKETS', 'sockets'),
    holdSubscription: atOnce(limits.subscriptions, 'TOO_MANY_SUBSCRIPTIONS', 'subscriptions'),
  };
}
