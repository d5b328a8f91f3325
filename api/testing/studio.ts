import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { afterAll, inject } from 'vitest';
import { systemContext } from '../domain/context.js';
import { grantCredits } from '../domain/credits/ledger.js';
import { openApp } from '../domain/install/open-app.js';
import { readSettings } from '../domain/settings.js';
import { DAY_MS, later, startOfKstDay } from '../domain/time.js';
import { startApi } from '../graphql/server.js';
import { TestCaller } from './caller.js';
import { createDatabase } from './databases.js';

/** A whole install for one test file. Call it at the top of the file; without `worker`, jobs stay queued. */
export async function openStudio({ worker = false, settings = {}, dump = '', startAt = '' } = {}) {
  const { DATABASE_URL, TEMPORAL_ADDRESS } = inject('addresses');
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const environment = {
    PORT: '0',
    ULLIM_DATA_DIR: await mkdtemp(path.join(os.tmpdir(), 'ullim-test-')),
    DATABASE_URL: await createDatabase(DATABASE_URL, name, dump),
    TEMPORAL_ADDRESS,
    ULLIM_TASK_QUEUE: name,
    ULLIM_TRUSTED_PROXIES: 'loopback',
    ULLIM_LOG_LEVEL: 'error',
    ULLIM_MODEL_DOWNLOAD: 'false',
    ...settings,
  };
  const app = await openApp(readSettings(environment));
  // The clock starts at noon KST, so that no test meets midnight by chance.
  let aheadMs = new Date(startAt || later(startOfKstDay(new Date()), DAY_MS / 2)).getTime() - Date.now();
  app.now = () => later(new Date(), aheadMs);
  const api = await startApi(app);
  const running = worker && (await (await import('../../workflows/worker.js')).startWorker(app));
  afterAll(async () => {
    await Promise.all([api.close(), running && running.close()]);
    await app.temporal.schedule
      .getHandle(`${name}-sweep`)
      .delete()
      .catch(() => {});
    await app.close();
    await rm(environment.ULLIM_DATA_DIR, { recursive: true, force: true });
  });

  const ctx = systemContext(app);
  const origin = `http://127.0.0.1:${api.port}`;
  const visitor = () => new TestCaller(origin);
  return {
    app,
    ctx,
    origin,
    environment,
    visitor,
    sql: (text, values?) => app.dataSource.query(text, values),
    /** Moves this install's clock forward. */
    travel: (byMs) => void (aheadMs += byMs),
    /** A signed-up user, with these bonus credits on top of any daily ones. */
    async user({ credits = 0, plan = 'free', role = 'user', ...account } = {}) {
      const user = await visitor().signUp(account);
      await app.dataSource.query('UPDATE users SET plan = $2, role = $3 WHERE id = $1', [user.id, plan, role]);
      const expiresAt = later(app.now(), 365 * DAY_MS);
      if (credits)
        await grantCredits(ctx, { accountId: user.id, key: 'test', source: 'ADMIN', amount: credits, expiresAt });
      return user;
    },
  };
}
