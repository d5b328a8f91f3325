import { announce } from '../change-feed.js';
import { type RequestContext, requireUser } from '../context.js';
import { AppError } from '../errors.js';
import type { Settings } from '../settings.js';
import { accessTopic } from '../users/sessions.js';
import { User } from '../users/user.js';
import { hasMail, type MailNotice } from './outbox.js';

/** Where mail has since been turned off, nobody could confirm an address, so nobody is asked to. */
export const mustConfirmEmail = (user: User, settings: Settings): boolean =>
  user.isEmailUnconfirmed && hasMail(settings);

/** Before any bonus credits, which would otherwise go to every address that someone can make up. */
export function requireConfirmedEmail(ctx: RequestContext): void {
  if (mustConfirmEmail(requireUser(ctx), ctx.app.settings))
    throw new AppError('EMAIL_UNCONFIRMED', 'Confirm your address first, by the link that was mailed to it.');
}

export async function setMailNotice(ctx: RequestContext, notice: MailNotice, isOn: boolean): Promise<User> {
  const { id } = requireUser(ctx);
  await ctx.db.query('UPDATE users SET muted_mail = array_remove(muted_mail, $2) || $3::text[] WHERE id = $1', [
    id,
    notice,
    isOn ? [] : [notice],
  ]);
  await announce(ctx, accessTopic(id));
  return ctx.db.findOneByOrFail(User, { id });
}
