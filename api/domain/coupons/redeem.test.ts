import { expect, test } from 'vitest';
import { openStudio } from '../../testing/studio.js';
import { DAY_MS } from '../time.js';

const studio = await openStudio();
const admin = await studio.user({ role: 'admin' });

const create = (input) =>
  admin.call('mutation ($input: CouponInput!) { createCoupon(input: $input) { id } }', { input });
const redeem = (user, code, kind = 'Coupon') =>
  user.call(`mutation ($code: String!) { redeem${kind}(code: $code) { id } }`, { code });
const referralCodeOf = async (user) => (await user.call('{ me { referralCode } }')).referralCode;

async function outcomesOfTwenty(call) {
  const outcomes = await Promise.allSettled(Array.from({ length: 20 }, call));
  return outcomes.map(({ reason }) => reason?.code ?? 'ok').sort();
}

test('a coupon sent twenty times at once, in any case and spacing, counts once, and the balance is pushed', async () => {
  await create({ code: ' Welcome-울림 ', creditBonus: 7 });
  const user = await studio.user();
  const balance = user.subscribe('subscription { viewerUpdated { credits } }');
  await balance.until(({ credits }) => credits === 2);
  const spellings = ['welcome-울림', ' WELCOME-울림\n', 'ｗｅｌｃｏｍｅ-울림'.normalize('NFD')];
  expect(await outcomesOfTwenty((_, index) => redeem(user, spellings[index % 3]))).toEqual([
    ...Array(19).fill('COUPON_USED'),
    'ok',
  ]);
  await balance.until(({ credits }) => credits === 9);
  expect(await user.credits()).toBe(9);
  await expect(create({ code: 'WELCOME-울림', creditBonus: 1 })).rejects.toMatchObject({ code: 'COUPON_EXISTS' });
});

test('a referral sent twenty times at once gives five to each, also while the friend does the same', async () => {
  const [mina, joon] = [await studio.user(), await studio.user()];
  const [minas, joons] = [await referralCodeOf(mina), await referralCodeOf(joon)];
  await expect(redeem(mina, minas, 'Referral')).rejects.toMatchObject({ code: 'REFERRAL_OWN' });
  const outcomes = await Promise.all([
    outcomesOfTwenty(() => redeem(mina, ` ${joons.toLowerCase()}`, 'Referral')),
    outcomesOfTwenty(() => redeem(joon, minas, 'Referral')),
  ]);
  for (const side of outcomes) expect(side).toEqual([...Array(19).fill('REFERRAL_USED'), 'ok']);
  expect([await mina.credits(), await joon.credits()]).toEqual([12, 12]);
});

test('a coupon that gives nothing cannot be made, nor an expired or deleted one redeemed', async () => {
  const user = await studio.user();
  await expect(create({ code: 'EMPTY' })).rejects.toMatchObject({ code: 'BAD_INPUT', field: 'creditBonus' });
  const { id } = await create({ code: 'BRIEF', creditBonus: 1, expiresDays: 1 });
  studio.travel(DAY_MS);
  await expect(redeem(user, 'BRIEF')).rejects.toMatchObject({ code: 'COUPON_EXPIRED' });
  await admin.call(`mutation { deleteCoupon(id: "${id}") }`);
  await expect(redeem(user, 'BRIEF')).rejects.toMatchObject({ code: 'COUPON_UNKNOWN' });
});
