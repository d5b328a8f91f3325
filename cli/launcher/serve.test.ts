import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { download, measure, noise } from '../../api/testing/audio.js';
import { TestCaller } from '../../api/testing/caller.js';
import { commandLineOf } from './service.js';

const dataDir = mkdtempSync(path.join(os.tmpdir(), 'ullim-serve-'));
chmodSync(dataDir, 0o755);
const launchers = [];

function launch(settings = {}) {
  const env = {
    ...process.env,
    PORT: '0',
    ULLIM_DATA_DIR: dataDir,
    DATABASE_URL: '',
    TEMPORAL_ADDRESS: '',
    ...settings,
  };
  const child = spawn('node', ['bin/ullim.js', 'serve'], { env });
  const launcher = { child, output: '', exit: once(child, 'exit').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (launcher.output += text));
  launchers.push(launcher);
  return launcher;
}

async function originOf(launcher) {
  await vi.waitFor(() => expect(launcher.output).toContain('ready at'), { timeout: 100_000 });
  return launcher.output.match(/ready at (\S+)/)[1];
}

const servicePids = () =>
  ['postgres', 'temporal'].map((name) => Number(readFileSync(`${dataDir}/${name}.pid`, 'utf8')));
const commandLines = (pids) => Promise.all(pids.map(commandLineOf));

afterAll(async () => {
  for (const { child } of launchers) child.kill('SIGTERM');
  await Promise.all(launchers.map(({ exit }) => exit));
  rmSync(dataDir, { recursive: true, force: true });
});

test('serve starts from nothing, recovers from kill -9 with its data, and stops everything on Ctrl+C', async () => {
  const first = launch();
  const user = await new TestCaller(await originOf(first)).signUp();
  expect((await fetch(`${user.origin}/healthz`)).status).toBe(200);
  const audioId = await user.upload(noise());

  const intruder = launch();
  expect(await intruder.exit).toBe(2);
  expect(intruder.output).toContain('already running');

  const orphans = servicePids();
  const { id } = await user.startMaster({ audioId });
  first.child.kill('SIGKILL');
  await first.exit;

  const second = launch();
  user.origin = await originOf(second);
  expect(await commandLines(orphans)).toEqual(['', '']);
  expect(measure(await download((await user.finished(id)).downloadUrl)).frames).toBe(6 * 44_100);
  expect(await user.credits()).toBe(1);

  const services = servicePids();
  second.child.kill('SIGINT');
  expect(await second.exit).toBe(0);
  expect(await commandLines(services)).toEqual(['', '']);
}, 240_000);

test('a bad setting is named before anything starts', async () => {
  const launcher = launch({ ULLIM_MAX_UPLOAD_MB: 'lots' });
  expect(await launcher.exit).not.toBe(0);
  expect(launcher.output).toMatch(/^ullim: ULLIM_MAX_UPLOAD_MB/);
});
