import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, mkdirSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { modelDirOf } from '../api/domain/settings.js';
import { reportModelStatus } from '../api/domain/separation/model-status.js';
import { noise } from '../api/testing/audio.js';
import { openStudio } from '../api/testing/studio.js';
import { findModel } from '../audio/node/separation/models.js';
import { saveGainModel } from '../audio/testing/onnx-graph.js';

const studio = await openStudio();
const SECONDS = 45;
const song = noise({ seconds: SECONDS });
const modelDir = modelDirOf(studio.app.settings);
mkdirSync(modelDir, { recursive: true });
saveGainModel(`${modelDir}/gains.onnx`, [0.4, 0.3, 0.2, 0.1]);
// Or each worker would check it.
const check = { isPassed: false, parts: [], error: null };
await reportModelStatus(studio.ctx, { ...(await findModel(modelDir)), state: 'CHECKED', isDefault: false, check });

/** In a process group of its own, so that one signal reaches its separator too. */
function spawnWorker() {
  const env = { ...process.env, ...studio.environment };
  const child = spawn('node', ['bin/ullim.js', 'serve', '--only', 'worker'], { env, stdio: 'inherit', detached: true });
  const exit = once(child, 'exit');
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
    await exit;
  };
  onTestFinished(kill);
  return { kill, drain: () => (child.kill('SIGTERM'), exit) };
}

const startStems = (user, audioId) =>
  user.call(`mutation { startAiMixing(input: { audioId: "${audioId}", outputFormat: "stem-4" }) { id } }`);

/** Waits for the first segment, and returns the folder of the work. */
async function workFolderOf(audioId) {
  const parent = `${studio.environment.ULLIM_DATA_DIR}/scratch`;
  mkdirSync(parent, { recursive: true });
  const find = () =>
    readdirSync(parent).find((name) => name.startsWith(audioId) && existsSync(`${parent}/${name}/checkpoint`));
  await expect.poll(find, { interval: 5 }).toBeDefined();
  return `${parent}/${find()}`;
}

/** The decoded song is removed once the last segment is done. */
const isUnfinished = (folder) => existsSync(`${folder}/song.wav`);

const ledgerOf = (jobId) =>
  studio.sql('SELECT reason, amount FROM credit_entries WHERE job_id = $1 ORDER BY id', [jobId]);

test("a killed worker's separation resumes on another, with rising progress, charged once", async () => {
  const user = await studio.user({ credits: 3 });
  const audioId = await user.upload(song);
  const doomed = spawnWorker();
  const { id } = await startStems(user, audioId);
  const folder = await workFolderOf(audioId);
  await doomed.kill();
  expect(isUnfinished(folder)).toBe(true);

  // A mark in the first segment, which a fresh start would write over.
  const [mark, markAt] = [Buffer.from(Float32Array.of(0.123, 0.123).buffer), 4096];
  const file = openSync(`${folder}/drums.wav`, 'r+');
  writeSync(file, mark, 0, mark.length, markAt);
  closeSync(file);

  const updates = user.subscribe(`subscription { jobUpdated(id: "${id}") { status progress } }`);
  spawnWorker();
  await updates.until(({ status }) => status !== 'RUNNING');
  const shares = updates.events.map(({ progress }) => progress);
  expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  expect(new Set(shares).size).toBeGreaterThan(2);

  const job = await user.finished(id, 'separationReport { method stems { isEstimated audio { durationSeconds } } }');
  expect(job.separationReport).toEqual({
    method: 'model',
    stems: Array(4).fill({ isEstimated: false, audio: { durationSeconds: SECONDS } }),
  });
  const stored = folder.replace(`/scratch/${audioId}-`, `/blobs/audio/${audioId}/`);
  expect(existsSync(folder)).toBe(false);
  expect(readFileSync(`${stored}/drums.wav`).subarray(markAt, markAt + mark.length)).toEqual(mark);
  expect(await ledgerOf(id)).toEqual([{ reason: 'SPEND', amount: -3 }]);
});

test('a cancelled separation leaves no stem and returns the credits, and its stems still cost 3 afterwards', async () => {
  const user = await studio.user({ credits: 3 });
  const audioId = await user.upload(song);
  const worker = spawnWorker();
  const { id } = await startStems(user, audioId);
  const folder = await workFolderOf(audioId);
  await user.call(`mutation { cancelJob(id: "${id}") { status } }`);
  await worker.drain();
  expect(existsSync(folder)).toBe(false);
  expect(await user.finished(id)).toMatchObject({ status: 'CANCELLED', downloadUrl: null });
  expect(await studio.sql('SELECT name FROM audio WHERE owner_id = $1', [user.id])).toEqual([{ name: 'song.wav' }]);
  expect(await ledgerOf(id)).toEqual([
    { reason: 'SPEND', amount: -3 },
    { reason: 'REFUND', amount: 3 },
  ]);

  spawnWorker();
  const again = await startStems(user, audioId);
  expect((await user.finished(again.id)).status).toBe('COMPLETED');
  expect(await ledgerOf(again.id)).toEqual([{ reason: 'SPEND', amount: -3 }]);
});
