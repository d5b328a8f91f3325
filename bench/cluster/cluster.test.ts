// The tests share one cluster, and each leaves it as the next expects.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { Connection } from '@temporalio/client';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { readSettings } from '../../api/domain/settings.js';
import { temporalConnectionOf } from '../../api/domain/install/temporal-connection.js';
import { download, measure } from '../../api/testing/audio.js';
import { canMakeSmallDisk } from '../../audio/testing/small-disk.js';
import { loopedSong } from '../fixtures.js';
import { auditOrders } from './audit.js';
import { Cluster } from './cluster.js';
import { Customer } from './customer.js';
import { makeSong, placeOrder } from './orders.js';
import { RECIPES } from './recipes.js';
import { runOnFullDisk, runWithoutStorage } from './storage-faults.js';
import { runStorm } from './storm.js';
import { openTemporalGate } from './temporal-gate.js';

const rootDir = mkdtempSync(path.join(os.tmpdir(), 'ullim-cluster-'));
const cluster = new Cluster(rootDir);
const song = makeSong(rootDir, 2);
const [WAV_MASTER, MP3_MASTER] = RECIPES.AI_MASTERING;
const PATIENCE = { timeout: 60_000 };
let gate;
let earlier;

beforeAll(() =>
  cluster.start(async (shared) => {
    gate = await openTemporalGate(rootDir, shared.TEMPORAL_ADDRESS);
    return { ...shared, ...gate.settings, ULLIM_METRICS_TOKEN: 'scraper' };
  }),
);
afterAll(async () => {
  await cluster.stop();
  gate?.close();
  rmSync(rootDir, { recursive: true, force: true });
});

async function outcomesOf(orders) {
  const { outcomes, faults } = await auditOrders(cluster, orders, 150_000);
  expect(Object.entries(faults).filter(([, count]) => count)).toEqual([]);
  return outcomes;
}

const logsOf = (members, jobId) =>
  members.flatMap(({ logLines }) => logLines.map((line) => JSON.parse(line))).filter((entry) => entry.jobId === jobId);

test('a song uploaded through one API is watched and downloaded through the other', async () => {
  const [first, second] = cluster.apis;
  const uploader = await Customer.join(cluster, [first.origin]);
  const watcher = uploader.through(second.origin);
  // Long enough to go to S3 in several parts.
  const bytes = readFileSync(loopedSong(rootDir, 'long.wav', 25, 44_100));
  const audioId = await uploader.upload(bytes);
  const id = await uploader.create('startAiMastering', { audioId, referenceId: audioId, outputFormat: 'wav-44' });
  const job = await watcher.watch(id);
  await watcher.leave();
  earlier = { id, customer: watcher };
  expect(job.status).toBe('COMPLETED');
  expect(job.downloadUrl).toContain(second.origin);
  const master = await download(job.downloadUrl);
  expect(measure(master).frames).toBe(25 * 44_100);
  const part = await fetch(job.downloadUrl, { headers: { range: 'bytes=1000-2999' } });
  expect(Buffer.from(await part.bytes())).toEqual(master.subarray(1000, 3000));

  expect(logsOf([first], id)).toMatchObject([{ msg: 'A job was accepted' }]);
  expect(logsOf(cluster.workers, id)).toContainEqual(expect.objectContaining({ status: 'COMPLETED' }));
});

test('APIs and workers report their health, and their metrics to the holder of the token', async () => {
  const members = [...cluster.apis, ...cluster.workers];
  const texts = [];
  for (const { origin } of members) {
    expect(await (await fetch(`${origin}/healthz`)).json()).toEqual({ database: true, workers: true, storage: true });
    expect((await fetch(`${origin}/metrics`)).status).toBe(403);
    texts.push(await (await fetch(`${origin}/metrics`, { headers: { authorization: 'Bearer scraper' } })).text());
  }
  for (const text of texts) expect(text).toContain('ullim_jobs{kind="AI_MASTERING",status="COMPLETED"} 1');
  expect(texts[0]).toMatch(/ullim_http_request_seconds_count\{route="graphql",status="200"\} [1-9]/);
  expect(texts.join()).toContain('ullim_activity_attempt_seconds_count{activity="renderAiMaster",outcome="done"} 1');
});

test.each([['TEMPORAL_API_KEY'], ['TEMPORAL_TLS_CLIENT_CERT_PATH', 'TEMPORAL_TLS_CLIENT_KEY_PATH']])(
  'Temporal is out of reach without %s',
  async (...names) => {
    const settings = readSettings({ ...cluster.settings, ...Object.fromEntries(names.map((name) => [name, ''])) });
    await expect(Connection.connect({ ...temporalConnectionOf(settings), connectTimeout: 500 })).rejects.toThrow();
  },
);

test("removing a folder of blobs spares its neighbour's", async () => {
  const { blobs } = cluster.app;
  for (const key of ['folder/a', 'folder/deeper/b', 'folder-2/a']) {
    writeFileSync(path.join(rootDir, 'blob'), key);
    await blobs.put(key, path.join(rootDir, 'blob'));
  }
  await blobs.removeFolder('folder');
  const sizes = await Promise.all(['folder/a', 'folder/deeper/b', 'folder-2/a'].map((key) => blobs.sizeBytes(key)));
  expect(sizes).toEqual([null, null, expect.any(Number)]);
});

test('a subscription that is opened while the database is away begins once it is back', async () => {
  const order = earlier;
  const customer = order.customer.through(...cluster.apis.map(({ origin }) => origin));
  // A status that never comes keeps the socket open.
  void customer.watch(order.id, []).catch(() => {});
  await customer.watch(order.id);
  await cluster.postgres.signal('SIGKILL');
  const watching = customer.watch(order.id);
  await cluster.postgres.start();
  expect(await watching).toMatchObject({ status: 'COMPLETED', output: { durationSeconds: 25 } });
  await customer.leave();
});

test('every job, edit and comment ends rightly while worker, API, PostgreSQL and Temporal are killed', async () => {
  const recipes = [RECIPES.ALBUM[0], WAV_MASTER, RECIPES.SEPARATION_PASSAGE[0], RECIPES.RENDER[0]];
  const options = { jobs: 4, recipes, customerCount: 2, mostLullMs: 200, shared: earlier, kills: 1, song, seed: 7 };
  const { orders, unfinishedAtKills, writing } = await runStorm(cluster, options);
  const whole = { sent: expect.toSatisfy((count) => count >= 16), lost: 0, doubled: 0, unseen: 0 };
  expect(writing).toEqual({ edits: whole, comments: whole });
  const { COMPLETED, CANCELLED = 0 } = await outcomesOf(orders);
  expect(COMPLETED + CANCELLED).toBe(4);
  expect(Math.max(...unfinishedAtKills)).toBeGreaterThan(0);
}, 300_000);

test('workers that are told to stop finish their jobs first', async () => {
  const { workers, storage } = cluster;
  let resumeStorage;
  const resumeWorkers = workers.map((worker) => worker.pause());
  const order = await placeOrder(await Customer.join(cluster), song, MP3_MASTER).finally(() => {
    // The job cannot read its song, and so cannot end, before the workers are draining.
    onTestFinished((resumeStorage = storage.pause()));
    for (const resume of resumeWorkers) resume();
  });
  await expect.poll(() => logsOf(workers, order.id), PATIENCE).toMatchObject([{ msg: 'An attempt at a job began' }]);
  const exits = Promise.all(workers.map((worker) => worker.signal('SIGTERM')));
  await expect.poll(() => workers.every(({ logLines }) => logLines.join().includes('Draining')), PATIENCE).toBe(true);
  const statusOfJob = async () => (await cluster.sql('SELECT status FROM jobs WHERE id = $1', [order.id]))[0].status;
  expect(await statusOfJob()).toBeOneOf(['QUEUED', 'RUNNING']);
  resumeStorage();
  expect(await exits).toEqual(Array(2).fill([0, null]));
  expect(await statusOfJob()).toBe('COMPLETED');
  expect(await outcomesOf([order])).toEqual({ COMPLETED: 1 });
});

test('a backup of the cluster restores into a fresh install on disk, which finishes its waiting job', async () => {
  const folder = path.join(rootDir, 'backup');
  const ullim = (settings, ...args) =>
    promisify(execFile)('node', ['bin/ullim.js', ...args], { env: { ...process.env, ...settings } });
  const backUp = async () => JSON.parse((await ullim(cluster.settings, 'backup', folder)).stdout);
  const first = await backUp();
  const waiting = await placeOrder(await Customer.join(cluster), song, WAV_MASTER);
  expect(await backUp()).toEqual({ audioFiles: first.audioFiles + 1, copiedBlobs: 3, missingAudio: [] });
  await expect(ullim(cluster.settings, 'backup', rootDir)).rejects.toMatchObject({ code: 2 });
  await expect(ullim(cluster.settings, 'restore', folder)).rejects.toMatchObject({ code: 2 });
  await waiting.customer.call(`mutation { cancelJob(id: "${waiting.id}") { id } }`);
  await outcomesOf([waiting]);

  const fresh = { ULLIM_DATA_DIR: path.join(rootDir, 'restored'), DATABASE_URL: '', TEMPORAL_ADDRESS: '' };
  await ullim(fresh, 'restore', folder);
  const server = spawn('node', ['bin/ullim.js', 'serve'], { env: { ...process.env, ...fresh, PORT: '0' } });
  onTestFinished(async () => void (server.kill(), await once(server, 'exit')));
  const origin = String(await once(server.stdout, 'data')).match(/ready at (\S+)/)[1];
  const [before, after] = [earlier.customer, earlier.customer.through(origin)];
  const query = `{ job(id: "${earlier.id}") { downloadUrl } }`;
  const [kept, restored] = await Promise.all(
    [before, after].map(async (c) => download((await c.call(query)).downloadUrl)),
  );
  expect(restored.equals(kept)).toBe(true);
  expect(await after.call('{ me { credits } }')).toEqual(await before.call('{ me { credits } }'));
  const customer = waiting.customer.through(origin);
  expect(measure(await download((await customer.watch(waiting.id)).downloadUrl)).frames).toBe(2 * 44_100);
  await customer.leave();
});

test.skipIf(!canMakeSmallDisk())('a full disk fails a job by name, and refunds it', async () => {
  const orders = await runOnFullDisk(cluster, song, [WAV_MASTER, MP3_MASTER], 600);
  expect(await outcomesOf(orders)).toEqual({ 'FAILED STORAGE_UNAVAILABLE': 2 });
});

test('unreachable storage fails a job by name, refunds it, and refuses uploads', async () => {
  const orders = await runWithoutStorage(cluster, song, [WAV_MASTER]);
  expect(await outcomesOf(orders)).toEqual({ 'FAILED STORAGE_UNAVAILABLE': 1 });
  await expect(orders[0].customer.upload(song.bytes)).rejects.toMatchObject({ code: 'STORAGE_UNAVAILABLE' });
  expect(await (await fetch(`${cluster.apis[0].origin}/healthz`)).json()).toMatchObject({ storage: false });
});

test('an API that is told to stop answers the request that it has begun', async () => {
  const [api] = cluster.apis;
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const headers = { 'content-type': 'application/json' };
  const answer = fetch(`${api.origin}/graphql`, { method: 'POST', headers, body: readable, duplex: 'half' });
  await writer.write(Buffer.from('{"query":'));
  await fetch(`${api.origin}/healthz`);
  const exit = api.signal('SIGTERM');
  await expect.poll(() => fetch(`${api.origin}/livez`).catch(() => 'refused'), { timeout: 10_000 }).toBe('refused');
  await writer.write(Buffer.from('"{ __typename }"}'));
  await writer.close();
  expect(await (await answer).json()).toEqual({ data: { __typename: 'Query' } });
  expect(await exit).toEqual([0, null]);
});
