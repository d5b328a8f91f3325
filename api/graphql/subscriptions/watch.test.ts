import { DataSource } from 'typeorm';
import { expect, test, vi } from 'vitest';
import { announce } from '../../domain/change-feed.js';
import { jobTopic } from '../../domain/jobs/job.js';
import { authenticate } from '../../domain/users/sessions.js';
import { noise } from '../../testing/audio.js';
import { connect } from '../../testing/bare-socket.js';
import { openStudio } from '../../testing/studio.js';
import { toGraphQLError } from '../errors.js';

const studio = await openStudio();

test('a subscriber gets the current state first, and what changed while the database connection was lost', async () => {
  const user = await studio.user();
  const { id } = await user.startMaster({ audioId: await user.upload(noise()) });
  const updates = user.subscribe(`subscription { jobUpdated(id: "${id}") { status } }`);
  expect(await updates.until()).toEqual({ status: 'QUEUED' });

  const listeners = `FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'`;
  await expect.poll(() => studio.sql(`SELECT pg_terminate_backend(pid, 5000) ${listeners}`)).toHaveLength(1);
  await user.call(`mutation { cancelJob(id: "${id}") { id } }`);
  await updates.until(({ status }) => status === 'CANCELLED');
});

test("a subscriber sees a job's progress and its details change, each without the other", async () => {
  const user = await studio.user();
  const { id } = await user.startMaster({ audioId: await user.upload(noise()) });
  const updates = user.subscribe(`subscription { jobUpdated(id: "${id}") { progress subjectId } }`);
  await updates.until();
  for (const [change, state] of [
    [`input = '{"mixId": "a"}'`, { progress: 0, subjectId: 'a' }],
    ['progress = 5', { progress: 5, subjectId: 'a' }],
    [`input = '{"mixId": "b"}'`, { progress: 5, subjectId: 'b' }],
  ]) {
    await studio.sql(`UPDATE jobs SET ${change} WHERE id = $1`, [id]);
    await announce(studio.ctx, jobTopic(id));
    await expect.poll(() => updates.events.at(-1)).toEqual(state);
  }
});

test("someone else's job cannot be watched", async () => {
  const user = await studio.user();
  const { id } = await user.startMaster({ audioId: await user.upload(noise()) });
  for (const other of [studio.visitor(), await studio.user()]) {
    await expect(other.finished(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  }
  const [malformed, own] = ['nonsense', id.toUpperCase()].map((each) =>
    user.subscribe(`subscription { jobUpdated(id: "${each}") { id } }`),
  );
  expect([(await malformed.failure()).code, await own.until()]).toEqual(['NOT_FOUND', { id }]);
});

test("revoking a token ends its open streams and refuses new ones, and leaves the user's others", async () => {
  const user = await studio.user();
  const script = Object.assign(studio.visitor(), { token: await user.call('mutation { createApiToken(name: "a") }') });
  const live = 'subscription { viewerUpdated { user { nickname } } }';
  const [revoked, kept] = [script.subscribe(live), user.subscribe(live)];
  await Promise.all([revoked.until(), kept.until()]);
  const [{ id }] = (await user.call('{ apiTokens { items { id } } }')).items;
  await user.call(`mutation { revokeApiToken(id: "${id}") }`);
  expect((await revoked.failure()).code).toBe('UNAUTHENTICATED');
  expect((await script.subscribe(live).failure()).code).toBe('UNAUTHENTICATED');
  await user.call('mutation { setNickname(nickname: "새 이름") { id } }');
  await kept.until(({ user }) => user.nickname === '새 이름');
  expect(revoked.events).toHaveLength(1);
});

test('callers who ask at the same moment are each themselves', async () => {
  const users = [await studio.user(), await studio.user()];
  const tokens = [
    users[0].token,
    'dead',
    users[1].token,
    await users[0].call('mutation { createApiToken(name: "a") }'),
  ];
  const contexts = await Promise.all(tokens.map((token) => authenticate(studio.app, { token })));
  expect(contexts.map(({ user }) => user?.id)).toEqual([users[0].id, undefined, users[1].id, users[0].id]);
});

test('a query that fails for many callers at once is logged once', async () => {
  const log = { error: vi.fn() };
  const lost = { ...studio.app, log, dataSource: new DataSource({ type: 'postgres' }) };
  const askAtOnce = () =>
    Promise.all(
      ['a', 'b', 'c'].map((token) => authenticate(lost, { token }).catch((error) => toGraphQLError(error, lost))),
    );
  expect((await askAtOnce()).map(({ extensions }) => extensions.code)).toEqual(Array(3).fill('INTERNAL_SERVER_ERROR'));
  expect(log.error).toHaveBeenCalledTimes(1);
  await askAtOnce();
  expect(log.error).toHaveBeenCalledTimes(2);
});

test('the socket takes subscriptions only', async () => {
  expect((await studio.visitor().subscribe('mutation { logOut }').failure()).code).toBe('BAD_REQUEST');
});

test('a database fault fails a subscribe but not its socket, and tells a new socket to try again', async () => {
  const user = await studio.user();
  const open = await connect(user);
  await studio.sql('ALTER TABLE sessions RENAME TO sessions_away');
  const failures = [await open.subscribe('a'), (await connect(user)).greeting];
  await studio.sql('ALTER TABLE sessions_away RENAME TO sessions');
  expect(failures).toEqual(['INTERNAL_SERVER_ERROR', '1013 INTERNAL_SERVER_ERROR']);
  expect(await open.subscribe('b')).toBe('open');
});
