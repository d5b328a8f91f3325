import { z } from 'zod';
import { announce } from '../change-feed.js';
import { type RequestContext, requireUser, transaction } from '../context.js';
import { accountTopic } from '../credits/ledger.js';
import { AppError, parseInput } from '../errors.js';
import { endResetLinksOf } from '../mail/tokens.js';
import { indexAuthors } from '../presets/changes.js';
import { countAttempt } from '../rate-limit.js';
import { HOUR_MS } from '../time.js';
import { hashPassword, isPassword, PASSWORD } from '../users/passwords.js';
import { endSessionsOf, requireLogin } from '../users/sessions.js';
import { User } from '../users/user.js';
import { NICKNAME } from '../users/users.js';

const PASSWORD_CHANGES_PER_HOUR = 10;

export async function renameUser(ctx: RequestContext, nickname: string): Promise<User> {
  const { id } = requireUser(ctx);
  await ctx.db.update(User, id, parseInput(z.object({ nickname: NICKNAME }), { nickname }));
  await indexAuthors(ctx, id);
  await announce(ctx, accountTopic(id));
  return ctx.db.findOneByOrFail(User, { id });
}

/** Every other login and API token ends with the old password. */
export async function changePassword(ctx: RequestContext, currentPassword: string, newPassword: string): Promise<void> {
  const user = await requireLogin(ctx);
  parseInput(z.object({ newPassword: PASSWORD }), { newPassword });
  await countAttempt(ctx, { key: `password:${user.id}`, max: PASSWORD_CHANGES_PER_HOUR, windowMs: HOUR_MS });
  if (!(await isPassword(currentPassword, user.passwordHash))) {
    throw new AppError('WRONG_PASSWORD', 'The current password is wrong.');
  }
  const passwordHash = await hashPassword(newPassword);
  await transaction(ctx, async (tx) => {
    await tx.db.update(User, user.id, { passwordHash });
    await endResetLinksOf(tx, user.id);
    await endSessionsOf(tx, user.id, ctx.caller.token);
  });
}
