import { In } from 'typeorm';
import { z } from 'zod';
import { Audio } from '../audio/audio.js';
import { removeUnheldAudio } from '../audio/library.js';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import { lock, type RequestContext, requireUser, transaction } from '../context.js';
import { accountTopic, withAccount } from '../credits/ledger.js';
import { AppError, parseInput } from '../errors.js';
import { cancelOwnJob } from '../jobs/history.js';
import { Job, UNFINISHED } from '../jobs/job.js';
import { requireNoPaymentInFlight } from '../payments/orders.js';
import { withdrawReactions } from '../presets/reactions.js';
import { countAttempt } from '../rate-limit.js';
import { HOUR_MS } from '../time.js';
import { unlinkKakao } from './kakao.js';
import { hashPassword, isPassword, PASSWORD } from './passwords.js';
import { endSessionsOf, requireLogin } from './sessions.js';
import { User } from './user.js';
import { NICKNAME } from './users.js';

const PASSWORD_CHANGES_PER_HOUR = 10;

export async function renameUser(ctx: RequestContext, nickname: string): Promise<User> {
  const { id } = requireUser(ctx);
  await ctx.db.update(User, id, parseInput(z.object({ nickname: NICKNAME }), { nickname }));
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
    await endSessionsOf(tx, user.id, ctx.caller.token);
  });
}

/** Payments and the ledger stay for the books, under an id that no longer leads to anyone. */
export async function deleteAccount(ctx: RequestContext): Promise<void> {
  const { id, kakaoId } = await requireLogin(ctx);
  await requireNoPaymentInFlight(ctx, id);
  for (const job of await ctx.db.findBy(Job, { ownerId: id, status: In(UNFINISHED) })) await cancelOwnJob(ctx, job.id);
  await transaction(ctx, async (tx) => {
    await lock(tx, `submit:${id}`);
    await tx.db.delete(Job, { ownerId: id });
    await withAccount(tx, id, () => requireNoPaymentInFlight(tx, id));
    await tx.db.query('DELETE FROM audio_holds WHERE audio_id IN (SELECT id FROM audio WHERE owner_id = $1)', [id]);
    // Due for the sweep at once, should this process die before the loop below ends.
    await tx.db.update(Audio, { ownerId: id }, { touchedAt: new Date(0) });
    await endSessionsOf(tx, id);
    await withdrawReactions(tx, id);
    await tx.db.delete(User, id);
    await announce(tx, DASHBOARD_TOPIC);
  });
  for (const audio of await ctx.db.findBy(Audio, { ownerId: id })) await removeUnheldAudio(ctx, audio.id);
  if (kakaoId) await unlinkKakao(ctx.app, kakaoId).catch((err: unknown) => ctx.app.log.warn({ err }, 'Not unlinked'));
}
