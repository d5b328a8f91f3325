import { z } from 'zod';
import { lock, type RequestContext, requireAdmin, transaction } from '../context.js';
import { Coupon, CouponType } from '../coupons/coupon.js';
import { CODE } from '../coupons/redeem.js';
import { AppError, notFound, parseInput } from '../errors.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { DAY_MS, later } from '../time.js';
import { recordAdminAction } from './record.js';

const NEW_COUPON = z
  .object({
    code: CODE,
    type: z.enum(CouponType),
    creditBonus: z.int().min(0).max(100_000),
    discountRate: z.number().min(0).max(0.99),
    expiresDays: z.int().min(1).max(3650),
  })
  .refine(({ type, creditBonus }) => type !== 'SECRET' || creditBonus > 0, {
    path: ['creditBonus'],
    message: 'A secret coupon must give credits',
  })
  .refine(({ type, discountRate }) => (type === 'DISCOUNT') === discountRate > 0, {
    path: ['discountRate'],
    message: 'A discount coupon, and no other, has a rate',
  });

export function listCoupons(ctx: RequestContext, page: PageRequest): Promise<Page<Coupon>> {
  requireAdmin(ctx);
  return findPage(ctx, Coupon, page, { order: { createdAt: 'DESC' } });
}

export function createCoupon(ctx: RequestContext, input: unknown): Promise<Coupon> {
  const { code, expiresDays, ...terms } = parseInput(NEW_COUPON, input);
  return transaction(ctx, async (tx) => {
    await recordAdminAction(tx, 'COUPON_CREATED', code, { ...terms, expiresDays });
    await lock(tx, `coupon:${code}`);
    if (await tx.db.existsBy(Coupon, { code })) throw new AppError('COUPON_EXISTS', 'This code is already in use.');
    await tx.db.insert(Coupon, { ...terms, code, expiresAt: later(tx.app.now(), expiresDays * DAY_MS) });
    return tx.db.findOneByOrFail(Coupon, { code });
  });
}

export function deleteCoupon(ctx: RequestContext, id: string): Promise<void> {
  return transaction(ctx, async (tx) => {
    const coupon = await tx.db.findOneBy(Coupon, { id });
    if (!coupon) throw notFound('coupon');
    await recordAdminAction(tx, 'COUPON_DELETED', coupon.code, { redemptions: coupon.redemptions });
    await tx.db.delete(Coupon, { id });
  });
}
