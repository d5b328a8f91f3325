import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import type { Context } from '../context.js';
import { CouponRedemption } from '../coupons/coupon.js';
import { accountTopic, withAccount } from '../credits/ledger.js';
import { setMembership } from '../credits/membership.js';
import { queueMail } from '../mail/outbox.js';
import { PERIOD_MONTHS } from '../plans/plans.js';
import { addKstMonths, DAY_MS, HOUR_MS, kstMonthsBetween, later, MINUTE_MS } from '../time.js';
import { User } from '../users/user.js';
import { Payment } from './payment.js';
import { Renewal } from './renewal.js';
import { applyCancellation } from './standing.js';
import { lookUpAtToss, type TossAnswer, type TossPayment, type TossRefusal } from './toss.js';

export const RENEWAL_ATTEMPTS = 3;
/** Toss drops a payment that is not confirmed within ten minutes, so after this none can still land. */
const GIVE_UP_AFTER_MS = 15 * MINUTE_MS;
const NO_SUCH_PAYMENT = ['NOT_FOUND', 'NOT_FOUND_PAYMENT', 'NOT_FOUND_PAYMENT_SESSION'];
/** A renewal this soon after the period's end continues it, which keeps the day of the month. */
const SEAMLESS_RENEWAL_MS = HOUR_MS;

/** Runs `change` on the payment as it is now, alone among everything that touches its user's account. */
export function withPayment<Result>(
  ctx: Context,
  { id, userId }: Payment,
  change: (tx: Context, payment: Payment) => Promise<Result>,
): Promise<Result> {
  return withAccount(ctx, userId, async (tx) => {
    await announce(tx, accountTopic(userId));
    return change(tx, await tx.db.findOneByOrFail(Payment, { id }));
  });
}

async function fulfil(tx: Context, payment: Payment, theirs: TossPayment): Promise<void> {
  const { id, userId, plan, period, billingKey, discountId } = payment;
  const now = tx.app.now();
  const user = await tx.db.findOneBy(User, { id: userId });
  const { paymentKey, isPartialCancelable: isPartlyCancelable } = theirs;
  await tx.db.update(Payment, id, {
    status: 'PAID',
    paymentKey,
    isPartlyCancelable,
    paidAt: now,
    failureCode: null,
    failureMessage: null,
  });
  if (!user) return tx.app.log.error({ paymentId: id }, 'A deleted account was charged; cancel it at Toss');

  const { planStartedAt: oldStart, planEndsAt: oldEnd } = user;
  const continues = payment.kind === 'RENEWAL' && oldStart && oldEnd && now < later(oldEnd, SEAMLESS_RENEWAL_MS);
  const [planStartedAt, periodStartsAt] = continues ? [oldStart, oldEnd] : [now, now];
  const planEndsAt = addKstMonths(
    planStartedAt,
    kstMonthsBetween(planStartedAt, periodStartsAt) + PERIOD_MONTHS[period],
  );
  const previousMembership = {
    plan: user.plan,
    planStartedAt: oldStart?.toISOString() ?? null,
    planEndsAt: oldEnd?.toISOString() ?? null,
  };
  const select = { billingKey: true, plan: true, period: true, isActive: true } as const;
  const previousRenewal =
    payment.kind === 'RENEWAL' ? null : await tx.db.findOne(Renewal, { select, where: { userId } });
  await tx.db.update(Payment, id, { periodStartsAt, periodEndsAt: planEndsAt, previousMembership, previousRenewal });
  await setMembership(tx, userId, { plan, planStartedAt, planEndsAt });
  const times = { paidAt: now.toISOString(), endsAt: planEndsAt.toISOString() };
  await queueMail(tx, { id: userId }, 'RECEIPT', { orderId: id, plan, period, amountKrw: payment.amountKrw, ...times });
  if (discountId) await tx.db.update(CouponRedemption, discountId, { isDiscountPending: false });

  const next = { chargeAt: planEndsAt, failures: 0 };
  // A renewal leaves alone what the user changed or cancelled while it was in flight.
  if (payment.kind === 'RENEWAL') await tx.db.update(Renewal, { userId }, next);
  else if (billingKey)
    await tx.db.upsert(Renewal, { ...next, userId, billingKey, plan, period, isActive: true }, ['userId']);
  else await tx.db.delete(Renewal, { userId });
  await announce(tx, DASHBOARD_TOPIC);
}

async function fail(tx: Context, { id, userId, kind }: Payment, { code, message }: TossRefusal): Promise<void> {
  await tx.db.update(Payment, id, { status: 'FAILED', failureCode: code, failureMessage: message || null });
  const renewal = kind === 'RENEWAL' && (await tx.db.findOneBy(Renewal, { userId }));
  if (!renewal) return;
  const failures = renewal.failures + 1;
  const isLastTry = failures >= RENEWAL_ATTEMPTS;
  await queueMail(tx, { id: userId }, 'RENEWAL_DECLINED', { plan: renewal.plan, isLastTry });
  if (isLastTry) await tx.db.delete(Renewal, { userId });
  else await tx.db.update(Renewal, { userId }, { failures, chargeAt: later(tx.app.now(), DAY_MS) });
}

/** The one place where Toss's word changes our records. Hearing the same thing twice changes nothing. */
export function applyTossPayment(ctx: Context, order: Payment, theirs: TossPayment): Promise<void> {
  return withPayment(ctx, order, async (tx, payment) => {
    if (theirs.orderId !== payment.id) return;
    if (['PAID', 'REFUNDING', 'REFUNDED'].includes(payment.status)) {
      await applyCancellation(tx, payment, theirs.totalAmount - theirs.balanceAmount);
    } else if (theirs.status === 'DONE') {
      if (theirs.totalAmount === payment.amountKrw) return fulfil(tx, payment, theirs);
      tx.app.log.error({ paymentId: payment.id }, 'Toss charged another amount than was ordered');
      await fail(tx, payment, { code: 'AMOUNT_MISMATCH', message: '' });
    } else if (payment.status === 'CONFIRMING' && /ABORTED|EXPIRED|CANCELED/.test(theirs.status)) {
      await fail(tx, payment, theirs.failure ?? { code: theirs.status, message: '' });
    }
  });
}

export function failCharge(ctx: Context, order: Payment, refusal: TossRefusal): Promise<void> {
  return withPayment(ctx, order, async (tx, payment) => {
    if (payment.status === 'CONFIRMING') await fail(tx, payment, refusal);
  });
}

/** Asks Toss what became of a payment. False where Toss could not say. */
export async function reconcile(ctx: Context, payment: Payment): Promise<boolean> {
  const answer = await lookUpAtToss(ctx.app, payment);
  if (answer.outcome === 'ok') await applyTossPayment(ctx, payment, answer.value);
  const isUnknownToThem = answer.outcome === 'refused' && NO_SUCH_PAYMENT.includes(answer.refusal.code);
  const isUncharged = isUnknownToThem || (answer.outcome === 'ok' && /READY|IN_PROGRESS/.test(answer.value.status));
  if (isUncharged && payment.attemptedAt && ctx.app.now() > later(payment.attemptedAt, GIVE_UP_AFTER_MS)) {
    await failCharge(ctx, payment, { code: 'EXPIRED', message: '' });
  }
  return answer.outcome === 'ok' || isUnknownToThem;
}

export async function settleCharge(ctx: Context, payment: Payment, answer: TossAnswer<TossPayment>): Promise<void> {
  if (answer.outcome === 'ok') await applyTossPayment(ctx, payment, answer.value);
  else if (answer.outcome === 'refused') await failCharge(ctx, payment, answer.refusal);
  else await reconcile(ctx, payment);
}
