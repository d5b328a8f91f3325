import { z } from 'zod';
import { type RequestContext, transaction } from '../context.js';
import { AppError, parseInput } from '../errors.js';
import { hasMail, queueMail } from '../mail/outbox.js';
import { countAttempt, forgiveAttempt } from '../rate-limit.js';
import { hashToken } from '../secrets.js';
import { DAY_MS, MINUTE_MS } from '../time.js';
import { hashPassword, isPassword, PASSWORD } from '../users/passwords.js';
import { type Login, startSession } from '../users/sessions.js';
import { User } from '../users/user.js';
import { createUser, NICKNAME } from '../users/users.js';
import { addressIdOf } from '../users/visitors.js';

export const EMAIL = z.string().normalize('NFKC').trim().toLowerCase().max(254);

const SIGN_UP = z.object({ email: EMAIL.pipe(z.email()), password: PASSWORD, nickname: NICKNAME });
const LOG_IN = z.object({ email: EMAIL, password: z.string().max(200) });

const FAILURE_WINDOW_MS = 15 * MINUTE_MS;
const FAILURES_PER_ACCOUNT = 10;
const FAILURES_PER_ADDRESS = 50;

export const failuresKeyOf = (email: string): string => `log-in-to:${hashToken(email)}`;

export function requireEmailLogin(ctx: RequestContext): void {
  if (!ctx.app.settings.ULLIM_EMAIL_LOGIN) throw new AppError('EMAIL_LOGIN_OFF', 'Email login is turned off.');
}

export async function signUp(ctx: RequestContext, input: unknown): Promise<Login> {
  requireEmailLogin(ctx);
  const { email, password, nickname } = parseInput(SIGN_UP, input);
  const max = ctx.app.settings.ULLIM_SIGNUPS_PER_IP;
  await countAttempt(ctx, { key: `sign-up:${addressIdOf(ctx)}`, max, windowMs: DAY_MS });
  const passwordHash = await hashPassword(password);
  return transaction(ctx, async (tx) => {
    const user = await createUser(tx, { email, nickname, passwordHash, isEmailUnconfirmed: hasMail(tx.app.settings) });
    if (!user) throw new AppError('EMAIL_TAKEN', 'This email already has an account.');
    await queueMail(tx, { id: user.id }, 'EMAIL_CONFIRMATION', {});
    return startSession(tx, user);
  });
}

export async function logIn(ctx: RequestContext, input: unknown): Promise<Login> {
  requireEmailLogin(ctx);
  const { email, password } = parseInput(LOG_IN, input);
  const limits = [
    { key: `log-in-from:${addressIdOf(ctx)}`, max: FAILURES_PER_ADDRESS, windowMs: FAILURE_WINDOW_MS },
    { key: failuresKeyOf(email), max: FAILURES_PER_ACCOUNT, windowMs: FAILURE_WINDOW_MS },
  ];
  for (const limit of limits) await countAttempt(ctx, limit);
  const user = await ctx.db.findOneBy(User, { email });
  if (!(await isPassword(password, user?.passwordHash)) || !user) {
    throw new AppError('WRONG_CREDENTIALS', 'The email or the password is wrong.');
  }
  for (const limit of limits) await forgiveAttempt(ctx, limit);
  return startSession(ctx, user);
}
