// Stored cards. `cards` lists every billing key that Toss has issued to us and that we have not deleted there.
import { MoreThan } from 'typeorm';
import { z } from 'zod';
import { announce } from '../change-feed.js';
import { type Context, type RequestContext, requireUser } from '../context.js';
import { accountTopic, withAccount } from '../credits/ledger.js';
import { AppError, notFound, parseInput } from '../errors.js';
import { countAttempt, isFirstInWindow } from '../rate-limit.js';
import { hashToken } from '../secrets.js';
import { DAY_MS, HOUR_MS } from '../time.js';
import { Renewal } from './renewal.js';
import { deleteCardAtToss, issueBillingKey, requirePaymentOpen } from './toss.js';

export const TOSS_KEY = z.string().min(1).max(300);
const NEW_CARD = z.object({ authKey: TOSS_KEY, customerKey: TOSS_KEY });

/** Toss answers a repeated request with the same billing key for this long. */
const REPLAY_MS = 15 * DAY_MS;

const TOSS_CALLS_PER_HOUR = 30;

/** Without it one caller could use up our allowance of requests at Toss, or try card after card. */
export const countTossCall = (ctx: Context, key: string): Promise<void> =>
  countAttempt(ctx, { key, max: TOSS_CALLS_PER_HOUR, windowMs: HOUR_MS });

/** A first payment that failed may still turn out to be charged, and a refund may bring an earlier renewal back. */
const KEYS_IN_USE = `
  SELECT billing_key FROM renewals
  UNION SELECT previous_renewal ->> 'billingKey' FROM payments WHERE previous_renewal IS NOT NULL
  UNION SELECT billing_key FROM payments
    WHERE billing_key IS NOT NULL AND (status = 'CONFIRMING' OR (status = 'FAILED' AND kind = 'RECURRING'))`;

/** Call it only once whatever needs the card refers to it, or the sweep would delete it. */
export async function recordCard(ctx: Context, billingKey: string): Promise<void> {
  await ctx.db.query('INSERT INTO cards VALUES ($1) ON CONFLICT DO NOTHING', [billingKey]);
}

/** Also finds the cards that an earlier release stored. */
export async function recordCardsInUse(ctx: Context): Promise<void> {
  await ctx.db.query(`INSERT INTO cards ${KEYS_IN_USE} ON CONFLICT DO NOTHING`);
}

export async function deleteUnusedCards(ctx: Context): Promise<void> {
  const unused = await ctx.db.query<{ key: string }[]>(`SELECT billing_key AS key FROM cards EXCEPT (${KEYS_IN_USE})`);
  for (const { key } of unused) {
    // A refusal is final: Toss knows no such card.
    if ((await deleteCardAtToss(ctx.app, key)).outcome === 'unknown') return;
    await ctx.db.query('DELETE FROM cards WHERE billing_key = $1', [key]);
  }
}

/** Renews by the card that the user registered in Toss's window. After a declined payment, the next sweep charges it. */
export async function replaceCard(ctx: RequestContext, input: unknown): Promise<void> {
  requirePaymentOpen(ctx.app);
  const { id: userId, customerKey } = requireUser(ctx);
  const card = parseInput(NEW_CARD, input);
  if (card.customerKey !== customerKey) throw new AppError('ORDER_MISMATCH', 'This card is of another account.');
  if (!(await ctx.db.existsBy(Renewal, { userId }))) throw notFound('renewal');
  await countTossCall(ctx, `replace-card:${userId}`);
  const attemptId = hashToken(card.authKey);
  const issued = await issueBillingKey(ctx.app, attemptId, card);
  if (issued.outcome === 'unknown') throw new AppError('PAYMENT_UNAVAILABLE', 'Toss did not answer. Try again.');
  if (issued.outcome === 'refused') {
    const providerCode = issued.refusal.code;
    throw new AppError('CARD_REFUSED', `Toss refused the card (${providerCode}).`, { providerCode });
  }
  await withAccount(ctx, userId, async (tx) => {
    // Its page may be opened again after the card has been replaced once more.
    if (!(await isFirstInWindow(tx, `card:${attemptId}`, REPLAY_MS))) return;
    const { billingKey } = issued.value;
    const isOverdue = await tx.db.existsBy(Renewal, { userId, failures: MoreThan(0) });
    await tx.db.update(Renewal, { userId }, { billingKey, failures: 0, ...(isOverdue && { chargeAt: tx.app.now() }) });
    await recordCard(tx, billingKey);
    await announce(tx, accountTopic(userId));
  });
}
