import { expect, test } from 'vitest';
import { noise } from '../testing/audio.js';
import { openStudio } from '../testing/studio.js';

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

test("someone else's job cannot be watched", async () => {
  const user = await studio.user();
  const { id } = await user.startMaster({ audioId: await user.upload(noise()) });
  for (const other of [studio.visitor(), await studio.user()]) {
    await expect(other.finished(id)).rejects.toMatchObject({ code: 'NOT_FOUND' });
  }
});

test('the socket takes subscriptions only', async () => {
  expect((await studio.visitor().subscribe('mutation { logOut }').failure()).code).toBe('BAD_REQUEST');
});

test('a database fault while subscribing fails that subscription, and not the socket', async () => {
  const user = await studio.user();
  await studio.sql('ALTER TABLE sessions RENAME TO sessions_away');
  const failure = await user.subscribe('subscription { viewerUpdated { credits } }').failure();
  await studio.sql('ALTER TABLE sessions_away RENAME TO sessions');
  expect(failure.code).toBe('INTERNAL_SERVER_ERROR');
});
