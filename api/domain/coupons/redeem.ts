import { z } from 'zod';
import { type Context, type RequestContext, requireUser } from '../context.js';
import { grantBonusCredits, withAccount } from '../credits/ledger.js';
import { AppError, parseInput } from '../errors.js';
import { mustConfirmEmail, requireConfirmedEmail } from '../mail/preferences.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { REFERRAL_CREDITS } from '../plans/plans.js';
import { countAttempt } from '../rate-limit.js';
import { HOUR_MS } from '../time.js';
import { User } from '../users/user.js';
import { Coupon, CouponRedemption } from './coupon.js';
import { hadBonusBefore, REFERRAL_BONUS } from './past-bonuses.js';

export const CODE = z.string().normalize('NFKC').trim().toUpperCase().min(1).max(40);

const CODES_PER_HOUR = 60;

/** Counted, so that secret codes cannot be found by trying. */
async function readCode(ctx: RequestContext, code: string): Promise<string> {
  requireConfirmedEmail(ctx);
  await countAttempt(ctx, { key: `code:${requireUser(ctx).id}`, max: CODES_PER_HOUR, windowMs: HOUR_MS });
  return parseInput(z.object({ code: CODE }), { code }).code;
}

export async function redeemCoupon(ctx: RequestContext, typed: string): Promise<CouponRedemption> {
  const userId = requireUser(ctx).id;
  const coupon = await ctx.db.findOneBy(Coupon, { code: await readCode(ctx, typed) });
  if (!coupon) throw new AppError('COUPON_UNKNOWN', 'There is no such coupon.');
  if (coupon.expiresAt <= ctx.app.now()) throw new AppError('COUPON_EXPIRED', 'This coupon has expired.');
  const { id: couponId, code, type, creditBonus, discountRate } = coupon;
  return withAccount(ctx, userId, async (tx) => {
    if (
      (await tx.db.existsBy(CouponRedemption, { couponId, userId })) ||
      (await hadBonusBefore(tx, requireUser(tx), couponId))
    ) {
      throw new AppError('COUPON_USED', 'This account has already redeemed this coupon.');
    }
    const terms = { code, type, creditBonus, discountRate, isDiscountPending: discountRate > 0 };
    await tx.db.insert(CouponRedemption, { ...terms, couponId, userId });
    await tx.db.increment(Coupon, { id: couponId }, 'redemptions', 1);
    if (creditBonus > 0) {
      await grantBonusCredits(tx, {
        accountId: userId,
        key: `coupon:${couponId}`,
        source: 'COUPON',
        amount: creditBonus,
        note: code,
      });
    }
    return tx.db.findOneByOrFail(CouponRedemption, { couponId, userId });
  });
}

export async function redeemReferral(ctx: RequestContext, typed: string): Promise<User> {
  const { id } = requireUser(ctx);
  const referrer = await ctx.db.findOneBy(User, { referralCode: await readCode(ctx, typed) });
  if (!referrer) throw new AppError('REFERRAL_UNKNOWN', 'There is no such referral code.');
  if (referrer.id === id) throw new AppError('REFERRAL_OWN', "One's own code cannot be redeemed.");
  if (mustConfirmEmail(referrer, ctx.app.settings))
    throw new AppError('REFERRAL_UNCONFIRMED', 'This code works once its owner has confirmed their address.');
  // Always locked in the same order, since two friends may redeem each other's codes at once.
  const [first, second] = [id, referrer.id].sort();
  return withAccount(ctx, first, (outer) =>
    withAccount(outer, second, async (tx) => {
      const { affected } = await tx.db.update(User, { id, isReferred: false }, { isReferred: true });
      if (!affected || (await hadBonusBefore(tx, requireUser(tx), REFERRAL_BONUS)))
        throw new AppError('REFERRAL_USED', 'This account has already redeemed a referral code.');
      for (const accountId of [first, second]) {
        await grantBonusCredits(tx, { accountId, key: `referral:${id}`, source: 'REFERRAL', amount: REFERRAL_CREDITS });
      }
      return tx.db.findOneByOrFail(User, { id });
    }),
  );
}

export function listOwnCoupons(ctx: RequestContext, page: PageRequest): Promise<Page<CouponRedemption>> {
  return findPage(ctx, CouponRedemption, page, {
    where: { userId: requireUser(ctx).id },
    order: { createdAt: 'DESC' },
  });
}

/** One discount a payment, the largest first. */
export function findPendingDiscount(ctx: Context, userId: string): Promise<CouponRedemption | null> {
  return ctx.db.findOne(CouponRedemption, {
    where: { userId, isDiscountPending: true },
    order: { discountRate: 'DESC', createdAt: 'ASC' },
  });
}
