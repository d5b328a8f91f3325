import { chmodSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { freePort } from './free-port.js';
import { startPostgres } from './postgres.js';

const dataDir = scratchFolder()();

async function backendPidOf({ url }) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query('SELECT pg_backend_pid() AS pid')).rows[0].pid;
}

test('a killed server starts again once its last backend has gone', async () => {
  chmodSync(dataDir, 0o755);
  const port = await freePort();
  const killed = await startPostgres(dataDir, port);
  const straggler = await backendPidOf(killed);
  process.kill(straggler, 'SIGSTOP');
  process.kill(killed.pid, 'SIGKILL');
  await killed.exited;

  const gone = sleep(1000).then(() => process.kill(straggler, 'SIGKILL'));
  const restarted = await startPostgres(dataDir, port).finally(() => gone);
  onTestFinished(restarted.stop);
  expect(await backendPidOf(restarted)).not.toBe(straggler);
});
