import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { addressOf, callerKeyOf, creditAccountOf } from '../../domain/users/visitors.js';
import type { Caller, RequestContext } from '../../domain/context.js';
import { AppError } from '../../domain/errors.js';
import { callerLimitsOf } from '../../domain/limits.js';
import { addToWindow, countAttempt, rateLimited } from '../../domain/rate-limit.js';
import type { Settings } from '../../domain/settings.js';
import { MINUTE_MS } from '../../domain/time.js';

/** Gives a place back. A second call does nothing. */
export type Release = () => void;

/** A write to the database costs more than most queries, so requests are reported to it in this many steps. */
const REPORTS_PER_LIMIT = 20;

/** What guards only this process's memory, disk or sockets is counted in this process. */
export interface Quotas {
  /** Before a token is looked up, so that dead tokens are bounded too. */
  countAddress(caller: Pick<Caller, 'ip'>): Promise<void>;
  /** For all processes, each of which may let one step more through. */
  countRequest(ctx: RequestContext): Promise<void>;
  /** An upload is heavy work, so this one is counted in the database, for all processes. */
  countUpload(ctx: RequestContext): Promise<void>;
  holdUpload(ctx: RequestContext): Release;
  holdSocket(ctx: RequestContext): Release;
  holdSubscription(ctx: RequestContext): Release;
}

const consume = (limiter: RateLimiterMemory, key: string): Promise<RateLimiterRes> =>
  limiter.consume(key).catch((refusal: unknown) => {
    throw refusal instanceof RateLimiterRes ? rateLimited(refusal.msBeforeNext) : refusal;
  });

function addressesPerMinute(max: number): Quotas['countAddress'] {
  const limiter = new RateLimiterMemory({ points: max, duration: 60 });
  return async (caller) => void (await consume(limiter, addressOf(caller)));
}

function requestsPerMinute(max: number): Quotas['countRequest'] {
  const limiter = new RateLimiterMemory({ points: max, duration: 60 });
  const step = Math.ceil(max / REPORTS_PER_LIMIT);
  return async (ctx) => {
    const key = callerKeyOf(ctx);
    if ((await consume(limiter, key)).consumedPoints % step) return;
    const { attempts, endsAt } = await addToWindow(ctx, `requests:${creditAccountOf(ctx)}`, MINUTE_MS, step);
    if (attempts <= max) return;
    const waitMs = endsAt.getTime() - ctx.app.now().getTime();
    await limiter.block(key, Math.max(1, waitMs / 1000));
    throw rateLimited(waitMs);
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
    countAddress: addressesPerMinute(limits.addressRequestsPerMinute),
    countRequest: requestsPerMinute(limits.requestsPerMinute),
    countUpload: (ctx) =>
      countAttempt(ctx, { key: `uploads:${creditAccountOf(ctx)}`, max: limits.uploadsPerMinute, windowMs: MINUTE_MS }),
    holdUpload: atOnce(limits.uploadsAtOnce, 'TOO_MANY_UPLOADS', 'uploads'),
    holdSocket: atOnce(limits.sockets, 'TOO_MANY_SOCKETS', 'sockets'),
    holdSubscription: atOnce(limits.subscriptions, 'TOO_MANY_SUBSCRIPTIONS', 'subscriptions'),
  };
}
