import { removeDueAccounts } from '../../api/domain/accounts/removal.js';
import { sweepAudio } from '../../api/domain/audio/library.js';
import { trimPlaybackCache } from '../../api/domain/audio/playback-cache.js';
import { countUncountedAudio } from '../../api/domain/audio/recount.js';
import type { Context } from '../../api/domain/context.js';
import { sweepPastBonuses } from '../../api/domain/coupons/past-bonuses.js';
import { expireCredits } from '../../api/domain/credits/ledger.js';
import { grantMonthlyCredits } from '../../api/domain/credits/membership.js';
import { sweepPreviews } from '../../api/domain/jobs/previews.js';
import { expireResults, releaseAbandonedParts, rescueJobs } from '../../api/domain/jobs/sweep.js';
import { sweepLinks } from '../../api/domain/listening/links.js';
import { sendDueMail } from '../../api/domain/mail/sender.js';
import { sweepMailTokens } from '../../api/domain/mail/tokens.js';
import { settlePayments } from '../../api/domain/payments/renewals.js';
import { indexAuthors } from '../../api/domain/presets/changes.js';
import { ageTrends } from '../../api/domain/presets/reactions.js';
import { sweepRateWindows } from '../../api/domain/rate-limit.js';
import { sweepAnswers } from '../../api/domain/users/answers.js';
import { sweepSessions } from '../../api/domain/users/sessions.js';

/** Each finds what is due in the database, so it is safe to run at any time and any number of times. */
const CHORES: ((ctx: Context) => Promise<void>)[] = [
  rescueJobs,
  settlePayments,
  expireCredits,
  grantMonthlyCredits,
  removeDueAccounts,
  expireResults,
  releaseAbandonedParts,
  sweepLinks,
  sweepPreviews,
  sweepAudio,
  countUncountedAudio,
  trimPlaybackCache,
  ageTrends,
  indexAuthors,
  sweepSessions,
  sweepAnswers,
  sweepPastBonuses,
  sweepRateWindows,
  sweepMailTokens,
  sendDueMail,
];

/** One that fails does not keep the others from their turn. */
export async function runChores(ctx: Context): Promise<void> {
  const errors: unknown[] = [];
  for (const chore of CHORES) {
    await chore(ctx).catch((err: unknown) => {
      ctx.app.log.error({ err, chore: chore.name }, 'A chore failed');
      errors.push(err);
    });
  }
  if (errors.length) throw new AggregateError(errors, errors.join('; '));
}
