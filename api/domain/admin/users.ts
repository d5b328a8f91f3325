import { randomUUID } from 'node:crypto';
import { ILike } from 'typeorm';
import { z } from 'zod';
import { announce } from '../change-feed.js';
import { type RequestContext, requireAdmin } from '../context.js';
import { grantDailyCredits } from '../credits/balance.js';
import { findLiveGrants, grantBonusCredits, takeCredits, withAccount } from '../credits/ledger.js';
import { setMembership } from '../credits/membership.js';
import { AppError, notFound, parseInput, userName, userText } from '../errors.js';
import { endResetLinksOf } from '../mail/tokens.js';
import { containing, findPage, type Page, type PageRequest } from '../paging.js';
import { Renewal } from '../payments/renewal.js';
import { PLAN_IDS } from '../plans/plans.js';
import { addKstMonths } from '../time.js';
import { hashPassword } from '../users/passwords.js';
import { planOf } from '../users/restriction.js';
import { accessTopic, endSessionsOf } from '../users/sessions.js';
import { ROLES, User } from '../users/user.js';
import { randomCode } from '../users/users.js';
import { type AdminContext, recordAdminAction } from './record.js';

const MAX_ADJUSTMENT = 1_000_000;
const GENERATED_PASSWORD_LENGTH = 16;

const ADJUSTMENT = z.object({
  action: z.enum(['ADD', 'DEDUCT']),
  amount: z.int().min(1).max(MAX_ADJUSTMENT),
  reason: userName(200, 0).nullish(),
});
const PLAN = z.object({
  plan: z.enum(PLAN_IDS),
  months: z.int().min(1).max(120).nullish(),
  keepsEnd: z.boolean().nullish(),
});

export function searchUsers(ctx: RequestContext, search: string, page: PageRequest): Promise<Page<User>> {
  requireAdmin(ctx);
  const text = parseInput(z.object({ search: userText(254, 0) }), { search }).search;
  const pattern = ILike(containing(text));
  return findPage(ctx, User, page, {
    where: z.regexes.guid.test(text) ? { id: text } : [{ nickname: pattern }, { email: pattern }, { kakaoId: pattern }],
    order: { createdAt: 'DESC' },
  });
}

function changeUser(
  ctx: AdminContext,
  id: string,
  change: (tx: AdminContext, user: User) => Promise<void>,
): Promise<User> {
  return withAccount(ctx, id.toLowerCase(), async (tx) => {
    const user = await tx.db.findOneBy(User, { id });
    if (!user) throw notFound('user');
    await change(tx, user);
    return tx.db.findOneByOrFail(User, { id });
  });
}

/** A deduction stops at zero, and the record shows what it really took. */
export function adjustCredits(ctx: AdminContext, userId: string, input: unknown): Promise<User> {
  const { action, amount, reason } = parseInput(ADJUSTMENT, input);
  const note = reason || undefined;
  return changeUser(ctx, userId, async (tx, user) => {
    const details = { userId, amount, reason: note ?? null };
    if (action === 'ADD') {
      await grantBonusCredits(tx, { accountId: user.id, key: `admin:${randomUUID()}`, source: 'ADMIN', amount, note });
      return recordAdminAction(tx, 'CREDITS_ADDED', user.nickname, details);
    }
    await grantDailyCredits(tx, { id: user.id, user });
    // The longest-lived first: taking credits that expire tonight would correct nothing.
    const grants = (await findLiveGrants(tx, [user.id])).reverse();
    const taken = await takeCredits(tx, grants, amount, { reason: 'DEDUCTION', note });
    return recordAdminAction(tx, 'CREDITS_DEDUCTED', user.nickname, { ...details, amount: taken, asked: amount });
  });
}

/** Replaces the plan, with its credits and any renewal by card. Without `months` or `keepsEnd` it has no end. */
export function setPlan(ctx: AdminContext, userId: string, input: unknown): Promise<User> {
  const { plan, months = null, keepsEnd } = parseInput(PLAN, input);
  return changeUser(ctx, userId, async (tx, user) => {
    const isRunning = planOf(user, tx.app.now()) !== 'free';
    if (keepsEnd && !isRunning) throw new AppError('BAD_INPUT', 'keepsEnd: No plan is running', { field: 'keepsEnd' });
    if (keepsEnd && plan === user.plan) return;
    await recordAdminAction(tx, 'PLAN_SET', user.nickname, { userId, plan, months });
    const planGrants = (await findLiveGrants(tx, [user.id])).filter(({ source }) => source === 'PLAN');
    await takeCredits(tx, planGrants, Infinity, { reason: 'PLAN_ENDED', note: user.plan });
    await tx.db.delete(Renewal, { userId });
    const planStartedAt = plan === 'free' ? null : tx.app.now();
    const planEndsAt =
      planStartedAt && (keepsEnd ? user.planEndsAt : months ? addKstMonths(planStartedAt, months) : null);
    await setMembership(tx, user.id, { plan, planStartedAt, planEndsAt });
  });
}

export function setRole(ctx: AdminContext, userId: string, input: unknown): Promise<User> {
  const { role } = parseInput(z.object({ role: z.enum(ROLES) }), input);
  return changeUser(ctx, userId, async (tx, user) => {
    if ('user' in tx && tx.user?.id === user.id)
      throw new AppError('OWN_ROLE', 'An admin cannot change their own role.');
    await recordAdminAction(tx, 'ROLE_SET', user.nickname, { userId, role });
    await tx.db.update(User, user.id, { role });
    await announce(tx, accessTopic(user.id));
  });
}

/** Returns the new password. Every login and API token of the account ends. */
export async function resetPassword(ctx: AdminContext, userId: string): Promise<string> {
  const password = randomCode(GENERATED_PASSWORD_LENGTH);
  const passwordHash = await hashPassword(password);
  await changeUser(ctx, userId, async (tx, user) => {
    if (!user.email) throw new AppError('BAD_INPUT', 'A Kakao account has no password.');
    await recordAdminAction(tx, 'PASSWORD_RESET', user.nickname, { userId });
    await tx.db.update(User, user.id, { passwordHash });
    await endResetLinksOf(tx, user.id);
    await endSessionsOf(tx, user.id);
  });
  return password;
}
