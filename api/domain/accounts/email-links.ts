// What a member does by a link that was mailed to them: confirm their address, or reset their password.
import { z } from 'zod';
import { announce } from '../change-feed.js';
import { type RequestContext, requireUser, transaction } from '../context.js';
import { accountTopic } from '../credits/ledger.js';
import { AppError, parseInput } from '../errors.js';
import { hasMail, queueMail } from '../mail/outbox.js';
import { mustConfirmEmail } from '../mail/preferences.js';
import { endResetLinksOf, readMailToken } from '../mail/tokens.js';
import { countAttempt, forgetAttempts } from '../rate-limit.js';
import { hashToken } from '../secrets.js';
import { HOUR_MS } from '../time.js';
import { hashPassword, PASSWORD } from '../users/passwords.js';
import { endSessionsOf, type Login, startSession } from '../users/sessions.js';
import { User } from '../users/user.js';
import { addressIdOf } from '../users/visitors.js';
import { EMAIL, failuresKeyOf, requireEmailLogin } from './email-login.js';

const MAILS_PER_HOUR = { toOneAddress: 5, fromOneCaller: 20 };

/** It answers alike whether or not the address has an account, and its limits count alike too. */
export async function requestPasswordReset(ctx: RequestContext, typed: string): Promise<void> {
  requireEmailLogin(ctx);
  if (!hasMail(ctx.app.settings)) throw new AppError('MAIL_OFF', 'This studio sends no mail. Ask its operator.');
  const { email } = parseInput(z.object({ email: EMAIL.pipe(z.email()) }), { email: typed });
  await countAttempt(ctx, {
    key: `reset-from:${addressIdOf(ctx)}`,
    max: MAILS_PER_HOUR.fromOneCaller,
    windowMs: HOUR_MS,
  });
  // In one transaction, so that there is one commit to wait for with a mail or without.
  await transaction(ctx, async (tx) => {
    await countAttempt(tx, {
      key: `reset-to:${hashToken(email)}`,
      max: MAILS_PER_HOUR.toOneAddress,
      windowMs: HOUR_MS,
    });
    await queueMail(tx, { email }, 'PASSWORD_RESET', {});
  });
}

/** Ends every login and API token, and logs in. Only the address's owner has the link, so it confirms that too. */
export async function resetPassword(ctx: RequestContext, token: string, newPassword: string): Promise<Login> {
  requireEmailLogin(ctx);
  parseInput(z.object({ newPassword: PASSWORD }), { newPassword });
  // A hash is costly, so only a good link gets one.
  await readMailToken(ctx, token, 'PASSWORD_RESET');
  const passwordHash = await hashPassword(newPassword);
  return transaction(ctx, async (tx) => {
    const id = await readMailToken(tx, token, 'PASSWORD_RESET');
    await tx.db.update(User, id, { passwordHash, isEmailUnconfirmed: false });
    const user = await tx.db.findOneByOrFail(User, { id });
    await endResetLinksOf(tx, id);
    await endSessionsOf(tx, id);
    await forgetAttempts(tx, failuresKeyOf(user.email!));
    return startSession(tx, user);
  });
}

/** The link works until it expires, since a mail scanner may open it first. */
export async function confirmEmail(ctx: RequestContext, token: string): Promise<void> {
  const id = await readMailToken(ctx, token, 'EMAIL_CONFIRMATION');
  await ctx.db.update(User, id, { isEmailUnconfirmed: false });
  await announce(ctx, accountTopic(id));
}

export async function resendConfirmation(ctx: RequestContext): Promise<void> {
  const user = requireUser(ctx);
  if (!mustConfirmEmail(user, ctx.app.settings)) return;
  await countAttempt(ctx, { key: `confirm:${user.id}`, max: MAILS_PER_HOUR.toOneAddress, windowMs: HOUR_MS });
  await queueMail(ctx, { id: user.id }, 'EMAIL_CONFIRMATION', {});
}
