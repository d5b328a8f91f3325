import { expect, test } from 'vitest';
import { openStudio } from '../../testing/studio.js';
import { DAY_MS, MINUTE_MS } from '../time.js';

const studio = await openStudio({ settings: { ULLIM_SIGNUPS_PER_IP: '2' } });

const logIn = (email, password, caller = studio.visitor()) =>
  caller.call('mutation ($input: LogInInput!) { logIn(input: $input) { token user { id } } }', {
    input: { email, password },
  });

test('an email ignores letter case and spaces, and a password its Unicode form', async () => {
  const user = await studio.user({ email: ' Mina@Example.com ', password: '비밀번호는비밀이다' });
  expect(user.email).toBe('mina@example.com');
  expect((await logIn('MINA@example.COM\t', '비밀번호는비밀이다'.normalize('NFD'))).user.id).toBe(user.id);
  await expect(studio.user({ email: 'mina@EXAMPLE.com' })).rejects.toMatchObject({ code: 'EMAIL_TAKEN' });
});

test.each([
  [{ email: 'mina' }, 'email'],
  [{ password: 'short' }, 'password'],
  [{ nickname: '  ' }, 'nickname'],
])('%o is refused by field', async (input, field) => {
  await expect(studio.user(input)).rejects.toMatchObject({ code: 'BAD_INPUT', field });
});

test('sign-ups from one address are limited', async () => {
  const visitor = studio.visitor();
  await visitor.signUp();
  await visitor.signUp();
  await expect(visitor.signUp()).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});

test('ten wrong passwords, even at once, close an account to guessing for a quarter of an hour', async () => {
  const { email } = await studio.user();
  const codes = await Promise.all(
    Array.from({ length: 12 }, () => logIn(email, 'a wrong guess').catch(({ code }) => code)),
  );
  expect(codes.filter((code) => code === 'WRONG_CREDENTIALS')).toHaveLength(10);
  await expect(logIn(email, 'correct horse')).rejects.toMatchObject({ code: 'RATE_LIMITED' });
  studio.travel(16 * MINUTE_MS);
  expect((await logIn(email, 'correct horse')).token).toBeTruthy();
});

test('logout ends the token and its subscriptions, and no other session', async () => {
  const user = await studio.user();
  const elsewhere = Object.assign(studio.visitor(), { token: (await logIn(user.email, 'correct horse')).token });
  const updates = user.subscribe('subscription { viewerUpdated { credits } }');
  await updates.until();
  await user.call('mutation { logOut }');
  expect((await updates.failure()).code).toBe('UNAUTHENTICATED');
  await expect(user.call('{ me { id } }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
  expect(await elsewhere.call('{ me { id } }')).toEqual({ id: user.id });
});

test('a token expires', async () => {
  const user = await studio.user();
  studio.travel(31 * DAY_MS);
  await expect(user.call('{ me { id } }')).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
});
