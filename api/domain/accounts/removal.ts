import { In, LessThanOrEqual } from 'typeorm';
import { Audio } from '../audio/audio.js';
import { removeUnheldAudio } from '../audio/library.js';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import { type Context, lock, type RequestContext, transaction } from '../context.js';
import { rememberBonuses } from '../coupons/past-bonuses.js';
import { withAccount } from '../credits/ledger.js';
import { AppError } from '../errors.js';
import { Job, UNFINISHED } from '../jobs/job.js';
import { cancelJob } from '../jobs/lifecycle.js';
import { removeLinks } from '../listening/links.js';
import { requireNoPaymentInFlight } from '../payments/orders.js';
import { Payment } from '../payments/payment.js';
import { withdrawReactions } from '../presets/reactions.js';
import { announceTicketsOf } from '../tickets/tickets.js';
import { endSessionsOf, requireLogin } from '../users/sessions.js';
import { User } from '../users/user.js';
import { unlinkKakao } from './kakao.js';

/** Payments and the ledger stay for the books, under an id that no longer leads to anyone. */
async function removeAccount(ctx: Context, id: string): Promise<void> {
  await requireNoPaymentInFlight(ctx, id);
  for (const job of await ctx.db.findBy(Job, { ownerId: id, status: In(UNFINISHED) })) {
    await cancelJob(ctx, job.id);
  }
  await transaction(ctx, async (tx) => {
    await lock(tx, `submit:${id}`);
    await tx.db.delete(Job, { ownerId: id });
    await removeLinks(tx, { ownerId: id });
    await withAccount(tx, id, () => requireNoPaymentInFlight(tx, id));
    await tx.db.update(Payment, { userId: id }, { billingKey: null, previousRenewal: null });
    await tx.db.query('DELETE FROM audio_holds WHERE audio_id IN (SELECT id FROM audio WHERE owner_id = $1)', [id]);
    // Due for the sweep at once, should this process die before the loop below ends.
    await tx.db.update(Audio, { ownerId: id }, { touchedAt: new Date(0) });
    await endSessionsOf(tx, id);
    await withdrawReactions(tx, id);
    await rememberBonuses(tx, await tx.db.findOneByOrFail(User, { id }));
    await announceTicketsOf(tx, id);
    await tx.db.delete(User, id);
    await announce(tx, DASHBOARD_TOPIC);
  });
  try {
    for (const audio of await ctx.db.findBy(Audio, { ownerId: id })) await removeUnheldAudio(ctx, audio.id);
  } catch (err) {
    // The account is gone, so its owner could not ask again.
    ctx.app.log.warn({ err }, "A deleted account's audio is left to the sweep");
  }
}

export async function deleteAccount(ctx: RequestContext): Promise<void> {
  const { id, kakaoId, role } = await requireLogin(ctx);
  if (role === 'admin' && (await ctx.db.countBy(User, { role })) === 1) {
    throw new AppError('LAST_ADMIN', 'Make another user an admin before you delete the only one.');
  }
  await removeAccount(ctx, id);
  if (kakaoId) await unlinkKakao(ctx.app, kakaoId).catch((err: unknown) => ctx.app.log.warn({ err }, 'Not unlinked'));
}

/** One with a payment in flight waits for a later sweep, and holds up no other. */
export async function removeDueAccounts(ctx: Context): Promise<void> {
  for (const { id } of await ctx.db.findBy(User, { removalAt: LessThanOrEqual(ctx.app.now()) })) {
    await removeAccount(ctx, id).catch((err: unknown) => ctx.app.log.warn({ err, userId: id }, 'Not deleted yet'));
  }
}
