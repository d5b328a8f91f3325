import { type FindManyOptions, In, LessThanOrEqual, MoreThan } from 'typeorm';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import { type Context, lock, transaction } from '../context.js';
import { BONUS_CREDIT_MONTHS } from '../plans/plans.js';
import { addKstMonths } from '../time.js';
import { CreditEntry, type CreditReason } from './credit-entry.js';
import { CreditGrant } from './credit-grant.js';

/** Announced when a balance, plan or profile changes. */
export const accountTopic = (accountId: string): string => `account:${accountId}`;

/** Every change to an account's credits runs in here, one at a time. */
export function withAccount<Ctx extends Context, Result>(
  ctx: Ctx,
  accountId: string,
  change: (tx: Ctx) => Promise<Result>,
): Promise<Result> {
  return transaction(ctx, async (tx) => {
    await lock(tx, accountTopic(accountId));
    return change(tx);
  });
}

interface EntryCause {
  reason: CreditReason;
  jobId?: string | null;
  note?: string | null;
}

type GrantId = Pick<CreditGrant, 'id' | 'accountId'>;

export async function record(
  tx: Context,
  { id, accountId }: GrantId,
  amount: number,
  cause: EntryCause,
): Promise<void> {
  await tx.db.insert(CreditEntry, { ...cause, accountId, grantId: id, amount, createdAt: tx.app.now() });
  await announce(tx, accountTopic(accountId));
}

type NewGrant = Pick<CreditGrant, 'accountId' | 'key' | 'source' | 'amount' | 'expiresAt'> & { note?: string };

/** False where this account already had a grant under this key. */
export function grantCredits(ctx: Context, { note, ...grant }: NewGrant): Promise<boolean> {
  return withAccount(ctx, grant.accountId, async (tx) => {
    if (await tx.db.existsBy(CreditGrant, { accountId: grant.accountId, key: grant.key })) return false;
    const [{ id }] = (await tx.db.insert(CreditGrant, { ...grant })).identifiers;
    await record(tx, { id, accountId: grant.accountId }, grant.amount, { reason: grant.source, note });
    await announce(tx, DASHBOARD_TOPIC);
    return true;
  });
}

/** Credits that buy any tool and last a year. */
export function grantBonusCredits(ctx: Context, grant: Omit<NewGrant, 'expiresAt'>): Promise<boolean> {
  return grantCredits(ctx, { ...grant, expiresAt: addKstMonths(ctx.app.now(), BONUS_CREDIT_MONTHS) });
}

/** The soonest to expire first, which is the order of spending. */
export function liveGrantsOf(ctx: Context, accountIds: readonly string[]): FindManyOptions<CreditGrant> {
  return {
    where: { accountId: In(accountIds), remaining: MoreThan(0), expiresAt: MoreThan(ctx.app.now()) },
    order: { expiresAt: 'ASC', id: 'ASC' },
  };
}

export const findLiveGrants = (ctx: Context, accountIds: readonly string[]): Promise<CreditGrant[]> =>
  ctx.db.find(CreditGrant, liveGrantsOf(ctx, accountIds));

export const totalOf = (grants: CreditGrant[]): number => grants.reduce((sum, grant) => sum + grant.remaining, 0);

/** Takes up to `amount` from grants that were read inside the same `withAccount`, and returns what it took. */
export async function takeCredits(
  tx: Context,
  grants: CreditGrant[],
  amount: number,
  cause: EntryCause,
): Promise<number> {
  let taken = 0;
  for (const grant of grants) {
    const share = Math.min(grant.remaining, amount - taken);
    if (share > 0) await record(tx, grant, -share, cause);
    taken += share;
  }
  return taken;
}

/** Each credit goes back to the grant that it came from, the last spent first. A unique index refuses a second refund. */
export async function refundJob(tx: Context, jobId: string, mostCredits = Infinity): Promise<void> {
  const spent = await tx.db.find(CreditEntry, { where: { jobId, reason: 'SPEND' }, order: { id: 'DESC' } });
  let left = mostCredits;
  for (const { accountId, grantId, amount, note } of spent) {
    const credits = Math.min(-amount, left);
    if (!credits) break;
    left -= credits;
    await withAccount(tx, accountId, async () => {
      await record(tx, { id: grantId, accountId }, credits, { reason: 'REFUND', jobId, note });
      await tx.db.update(CreditGrant, grantId, { isClosed: false });
    });
  }
}

/** Expired credits stop counting by themselves; this writes that into the ledger and tells open pages. */
export async function expireCredits(ctx: Context): Promise<void> {
  const due = await ctx.db.findBy(CreditGrant, { isClosed: false, expiresAt: LessThanOrEqual(ctx.app.now()) });
  for (const { id, accountId } of due) {
    await withAccount(ctx, accountId, async (tx) => {
      await takeCredits(tx, await tx.db.findBy(CreditGrant, { id }), Infinity, { reason: 'EXPIRY' });
      await tx.db.update(CreditGrant, id, { isClosed: true });
      await announce(tx, accountTopic(accountId));
    });
  }
}
