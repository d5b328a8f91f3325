import { afterAll, expect, test } from 'vitest';
import { startFakeKakao } from '../../testing/fake-kakao.js';
import { openStudio } from '../../testing/studio.js';
import { DAY_MS, later } from '../time.js';
import { removeDueAccounts } from './removal.js';

const kakao = await startFakeKakao();
afterAll(kakao.close);
const studio = await openStudio({ settings: { ...kakao.settings, ULLIM_EMAIL_LOGIN: 'false' } });

async function visitKakao(browser, profile, returnTo = '/plan?from=새벽') {
  kakao.profile = profile;
  const url = await browser.call('mutation ($returnTo: String!) { startKakaoLogin(returnTo: $returnTo) }', {
    returnTo,
  });
  const callback = new URL((await fetch(url, { redirect: 'manual' })).headers.get('location'));
  expect(callback.pathname).toBe('/auth/kakao/callback');
  return Object.fromEntries(callback.searchParams);
}

const finish = (browser, query) =>
  browser.call(
    `mutation ($code: String!, $state: String!) {
      finishKakaoLogin(code: $code, state: $state) { token returnTo user { id nickname kakaoId profileImage } } }`,
    query,
  );

async function logIn(profile) {
  const browser = studio.visitor();
  const login = await finish(browser, await visitKakao(browser, profile));
  return Object.assign(browser, login);
}

test('profiles that are only an id make an account each, also where a double cannot tell the ids apart', async () => {
  const ids = ['4000000001', '9007199254740992', '9007199254740993', '4000000001'];
  const users = [];
  for (const id of ids) users.push((await logIn(`{"id":${id}}`)).user);
  expect(users.map(({ kakaoId }) => kakaoId)).toEqual(ids);
  expect(new Set(users.map(({ id }) => id)).size).toBe(3);
  expect(new Set(users.map(({ nickname }) => nickname)).size).toBe(3);
});

test('a login takes the nickname and picture, and returns to the page that was left', async () => {
  const profile = { nickname: '민아', profile_image_url: 'http://k.kakaocdn.net/a.jpg' };
  expect(await logIn(JSON.stringify({ id: 7, kakao_account: { profile } }))).toMatchObject({
    returnTo: '/plan?from=새벽',
    user: { nickname: '민아', profileImage: 'https://k.kakaocdn.net/a.jpg' },
  });
});

test("another browser's state, a used code and a dormant account are refused", async () => {
  const browser = studio.visitor();
  const query = await visitKakao(browser, '{"id":8}');
  await expect(finish(studio.visitor(), query)).rejects.toMatchObject({ code: 'KAKAO_STATE' });
  await finish(browser, query);
  await expect(finish(browser, query)).rejects.toMatchObject({ code: 'KAKAO_FAILED', providerCode: 'KOE320' });
  await expect(logIn('{"code":-103,"msg":"dormant"}')).rejects.toMatchObject({ providerCode: '-103' });
  await expect(logIn('{}')).rejects.toMatchObject({ code: 'KAKAO_FAILED' });
});

test('made-up codes stop reaching Kakao', async () => {
  const browser = studio.visitor();
  const query = { ...(await visitKakao(browser, '{"id":8}')), code: 'made up' };
  const codes = await Promise.all(Array.from({ length: 31 }, () => finish(browser, query).catch(({ code }) => code)));
  expect(codes.filter((code) => code !== 'KAKAO_FAILED')).toEqual(['RATE_LIMITED']);
});

test.each(['//example.com', '/\\example.com', 'https://example.com', '/\t/example.com'])(
  '%j is no page to return to',
  async (target) => {
    await expect(visitKakao(studio.visitor(), '{"id":9}', target)).rejects.toMatchObject({ code: 'BAD_INPUT' });
  },
);

test("Kakao's unlink webhook logs the user out and stops renewal, and deleting an account unlinks it", async () => {
  const user = await logIn('{"id":10}');
  await studio.sql(`INSERT INTO renewals VALUES ($1, 'card', 'pro', 'MONTHLY', true, now(), 0)`, [user.user.id]);
  const unlink = async (key) => {
    const url = `${studio.origin}/webhooks/kakao/unlink?user_id=10&referrer_type=UNLINK_FROM_APPS`;
    return (await fetch(url, { headers: { authorization: `KakaoAK ${key}` } })).status;
  };
  expect(await unlink('a guess')).toBe(401);
  expect(await user.call('{ me { kakaoId } }')).toEqual({ kakaoId: '10' });
  expect(await unlink(kakao.settings.KAKAO_ADMIN_KEY)).toBe(200);
  await expect(user.call('{ me { id } }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await studio.sql('SELECT is_active FROM renewals')).toEqual([{ is_active: false }]);

  await (await logIn('{"id":10}')).call('mutation { deleteAccount }');
  expect(kakao.unlinked).toEqual(['10']);
});

test('an unlinked account is deleted unless its owner returns in time, and at once where Kakao has none left', async () => {
  const reasons = {
    21: 'ACCOUNT_DELETE',
    22: 'FORCED_ACCOUNT_DELETE',
    23: 'UNLINK_FROM_APPS',
    24: 'UNLINK_FROM_APPS',
    25: 'UNLINK_FROM_ADMIN',
    26: 'INCOMPLETE_SIGN_UP',
  };
  const [returning, paying] = ['24', '25'];
  for (const id of Object.keys(reasons)) await logIn(`{"id":${id}}`);
  const planEndsAt = later(studio.app.now(), 100 * DAY_MS);
  await studio.sql('UPDATE users SET plan_ends_at = $2 WHERE kakao_id = $1', [paying, planEndsAt]);
  for (const [id, reason] of Object.entries(reasons)) {
    await fetch(`${studio.origin}/webhooks/kakao/unlink`, {
      method: 'POST',
      headers: { authorization: `KakaoAK ${kakao.settings.KAKAO_ADMIN_KEY}` },
      body: new URLSearchParams({ user_id: id, referrer_type: reason }),
    });
  }
  async function leftAfter(days) {
    studio.travel(days * DAY_MS);
    await removeDueAccounts(studio.ctx);
    const users = await studio.sql('SELECT kakao_id FROM users WHERE kakao_id = ANY($1) ORDER BY 1', [
      Object.keys(reasons),
    ]);
    return users.map((user) => user.kakao_id);
  }
  expect(await leftAfter(0)).toEqual(['23', returning, paying, '26']);
  expect(await leftAfter(29)).toEqual(['23', returning, paying, '26']);
  await logIn(`{"id":${returning}}`);
  expect(await leftAfter(1)).toEqual([returning, paying, '26']);
  expect(await leftAfter(100)).toEqual([returning, '26']);
});

test('email login can be turned off', async () => {
  await expect(studio.user()).rejects.toMatchObject({ code: 'EMAIL_LOGIN_OFF' });
});
