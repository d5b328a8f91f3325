import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test, vi } from 'vitest';
import { download, measure, noise } from '../../api/testing/audio.js';
import { TestCaller } from '../../api/testing/caller.js';
import { waitOutMidnight } from '../../api/testing/midnight.js';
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
  await waitOutMidnight();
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

test('the stopped install is backed up and restored, and no other install may write over its backup', async () => {
  const folder = `${dataDir}/backup`;
  const ullim = (ULLIM_DATA_DIR, ...args) => {
    const env = { ...process.env, ULLIM_DATA_DIR, DATABASE_URL: '', TEMPORAL_ADDRESS: '', ULLIM_POSTGRES: '' };
    return promisify(execFile)('node', ['bin/ullim.js', ...args], { env });
  };
  const backUp = async (from) => JSON.parse((await ullim(from, 'backup', folder)).stdout);
  expect(await backUp(dataDir)).toMatchObject({ audioFiles: 2, missingAudio: [] });
  expect(statSync(`${folder}/database.dump`).mode & 0o077).toBe(0);

  const restored = `${dataDir}/restored`;
  await ullim(restored, 'restore', folder);
  expect(await backUp(restored)).toEqual({ audioFiles: 2, copiedBlobs: 0, missingAudio: [] });

  const replacement = launch({ ULLIM_DATA_DIR: `${dataDir}/replacement` });
  await originOf(replacement);
  await expect(backUp(`${dataDir}/replacement`)).rejects.toThrow('the backup of another install');

  const interrupted = ullim(dataDir, 'backup', folder);
  const pidFile = `${dataDir}/postgres.pid`;
  const readPid = () => existsSync(pidFile) && Number(readFileSync(pidFile, 'utf8'));
  const pid = await vi.waitUntil(readPid, { timeout: 180_000, interval: 5 });
  interrupted.child.kill('SIGINT');
  await expect(interrupted).rejects.toMatchObject({ code: 1 });
  expect(await commandLineOf(pid)).toBe('');
}, 240_000);

test('a bad setting is named before anything starts', async () => {
  const launcher = launch({ ULLIM_MAX_UPLOAD_MB: 'lots' });
  expect(await launcher.exit).not.toBe(0);
  expect(launcher.output).toMatch(/^ullim: ULLIM_MAX_UPLOAD_MB/);
});
