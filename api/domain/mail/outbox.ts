// Mail is saved with the change that causes it, and sent from there, so that none is lost and no request waits for it.
import { announce } from '../change-feed.js';
import type { Context } from '../context.js';
import { enumOf } from '../enum-of.js';
import type { BillingPeriod, PlanId } from '../plans/plans.js';
import type { Settings } from '../settings.js';

export const MailNotice = enumOf('MailNotice', 'Mail that a member can turn off.', {
  TICKET_ANSWERED: 'An admin has answered their ticket.',
  NEW_COMMENT: 'Someone has commented on their listening link.',
  RENEWAL_DECLINED: 'Their card was declined at a renewal.',
});
export type MailNotice = keyof typeof MailNotice;

/** What each kind of mail tells. Saved mail outlives a release, so a shape may only gain optional fields. */
export interface MailFacts {
  PASSWORD_RESET: object;
  EMAIL_CONFIRMATION: object;
  RECEIPT: { orderId: string; plan: PlanId; period: BillingPeriod; amountKrw: number; paidAt: string; endsAt: string };
  TICKET_ANSWERED: { ticketId: string; subject: string };
  NEW_COMMENT: { title: string; authorName: string };
  RENEWAL_DECLINED: { plan: PlanId; isLastTry: boolean };
}

export type MailKind = keyof MailFacts;

export const OUTBOX_TOPIC = 'outbox';

export const hasMail = (settings: Settings): boolean => Boolean(settings.ULLIM_SMTP_URL);

/**
 * Does nothing without mail, for a visitor, or for a member who has no address. A notice also needs an address that is
 * known to be theirs. It runs the same statements whether or not the account exists.
 */
export async function queueMail<Kind extends MailKind>(
  ctx: Context,
  to: { id: string } | { email: string },
  kind: Kind,
  facts: MailFacts[Kind],
): Promise<void> {
  if (!hasMail(ctx.app.settings)) return;
  await ctx.db.query(
    `INSERT INTO outbox (user_id, kind, facts, send_at, created_at)
     SELECT id, $3::text, $4, $5, $5 FROM users
     WHERE (id = $1 OR email = $2) AND email IS NOT NULL AND $3 <> ALL(muted_mail) AND NOT ($6 AND is_email_unconfirmed)`,
    [
      'id' in to ? to.id : null,
      'email' in to ? to.email : null,
      kind,
      JSON.stringify(facts),
      ctx.app.now(),
      kind in MailNotice,
    ],
  );
  await announce(ctx, OUTBOX_TOPIC);
}
