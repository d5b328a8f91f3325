import { z } from 'zod';
import { type Context, type RequestContext, requireUser } from '../context.js';
import { CouponRedemption } from '../coupons/coupon.js';
import { AppError, parseInput } from '../errors.js';
import { User } from '../users/user.js';
import { countTossCall, recordCard, TOSS_KEY } from './cards.js';
import { getOwnPayment, orderNameOf, requireNoPaymentInFlight, requirePurchasable } from './orders.js';
import { Payment } from './payment.js';
import { failCharge, reconcile, settleCharge, withPayment } from './settlement.js';
import { chargeAtToss, confirmAtToss, isPaymentOpen, issueBillingKey, requirePaymentOpen } from './toss.js';

const CONFIRMATION = z.object({ orderId: z.string(), paymentKey: TOSS_KEY, amount: z.int() });
const CARD_REGISTRATION = z.object({ orderId: z.string(), authKey: TOSS_KEY, customerKey: TOSS_KEY });
const WEBHOOK = z.object({ data: z.object({ orderId: z.uuid() }) });

const mismatch = (): AppError => new AppError('ORDER_MISMATCH', 'This does not match the order. Nothing was charged.');

/** The last checks before money moves. False where the order is already settled. */
function beginCharge(ctx: Context, order: Payment, billingKey?: string): Promise<boolean> {
  return withPayment(ctx, order, async (tx, payment) => {
    if (payment.status !== 'PENDING') return payment.status === 'CONFIRMING';
    await requireNoPaymentInFlight(tx, payment.userId);
    await requirePurchasable(tx, payment.userId, payment);
    const { discountId } = payment;
    if (discountId && !(await tx.db.existsBy(CouponRedemption, { id: discountId, isDiscountPending: true })))
      throw mismatch();
    await tx.db.update(Payment, payment.id, { status: 'CONFIRMING', billingKey, attemptedAt: tx.app.now() });
    return true;
  });
}

export async function confirmPayment(ctx: RequestContext, input: unknown): Promise<Payment> {
  requirePaymentOpen(ctx.app);
  const { orderId, paymentKey, amount } = parseInput(CONFIRMATION, input);
  const order = await getOwnPayment(ctx, orderId);
  if (order.kind !== 'ONE_TIME' || amount !== order.amountKrw) throw mismatch();
  if (await beginCharge(ctx, order)) {
    await countTossCall(ctx, `confirm-order:${order.id}`);
    await settleCharge(ctx, order, await confirmAtToss(ctx.app, { paymentKey, orderId: order.id, amount }));
  }
  return getOwnPayment(ctx, orderId);
}

export async function chargeCard(ctx: Context, order: Payment, billingKey: string): Promise<void> {
  const { customerKey } = await ctx.db.findOneByOrFail(User, { id: order.userId });
  const charge = { customerKey, amount: order.amountKrw, orderId: order.id, orderName: orderNameOf(order) };
  await settleCharge(ctx, order, await chargeAtToss(ctx.app, billingKey, charge));
}

/** Stores the card that the user registered in Toss's window, and charges the first period to it. */
export async function confirmBilling(ctx: RequestContext, input: unknown): Promise<Payment> {
  requirePaymentOpen(ctx.app);
  const { orderId, authKey, customerKey } = parseInput(CARD_REGISTRATION, input);
  const order = await getOwnPayment(ctx, orderId);
  if (order.kind !== 'RECURRING' || customerKey !== requireUser(ctx).customerKey) throw mismatch();
  if (order.status !== 'PENDING' && order.status !== 'CONFIRMING') return order;

  await countTossCall(ctx, `confirm-order:${order.id}`);
  const issued = await issueBillingKey(ctx.app, order.id, { authKey, customerKey });
  if (issued.outcome === 'unknown') throw new AppError('PAYMENT_UNAVAILABLE', 'Toss did not answer. Try again.');
  if (issued.outcome === 'refused') {
    if ((await beginCharge(ctx, order)) && !order.billingKey) await failCharge(ctx, order, issued.refusal);
  } else {
    const { billingKey } = issued.value;
    // Recorded even where the order cannot go ahead, so that the card is deleted at Toss again.
    const isDue = await beginCharge(ctx, order, billingKey).finally(() => recordCard(ctx, billingKey));
    if (isDue) await chargeCard(ctx, order, billingKey);
  }
  return getOwnPayment(ctx, orderId);
}

/** A webhook is unsigned, so it only says which order to look up. False asks Toss to send it again. */
export async function handleTossWebhook(ctx: Context, body: unknown): Promise<boolean> {
  const id = WEBHOOK.safeParse(body).data?.data.orderId;
  const payment = id && isPaymentOpen(ctx.app.settings) && (await ctx.db.findOneBy(Payment, { id }));
  if (!payment) return true;
  await countTossCall(ctx, `webhook:${payment.id}`);
  return reconcile(ctx, payment);
}
