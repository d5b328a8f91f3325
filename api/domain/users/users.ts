import { randomInt, randomUUID } from 'node:crypto';
import { announce, DASHBOARD_TOPIC } from '../change-feed.js';
import type { Context } from '../context.js';
import { userName } from '../errors.js';
import { User } from './user.js';

export const NICKNAME = userName(30);

/** Without the letters and digits that are taken for each other. */
const CODE_ALPHABET = 'ABCDEFGHJKMNPQRSTUVWXYZ23456789';
const REFERRAL_CODE_LENGTH = 10;

export const randomCode = (length: number): string =>
  Array.from({ length }, () => CODE_ALPHABET[randomInt(CODE_ALPHABET.length)]).join('');

type NewUser = Pick<User, 'nickname'> &
  Partial<Pick<User, 'email' | 'isEmailUnconfirmed' | 'passwordHash' | 'kakaoId' | 'profileImage'>>;

/** Null where the email or Kakao id already has an account. */
export async function createUser(ctx: Context, fields: NewUser): Promise<User | null> {
  const id = randomUUID();
  await ctx.db
    .createQueryBuilder()
    .insert()
    .into(User)
    .values({ ...fields, id, referralCode: randomCode(REFERRAL_CODE_LENGTH) })
    .orIgnore()
    .execute();
  await announce(ctx, DASHBOARD_TOPIC);
  return ctx.db.findOneBy(User, { id });
}
