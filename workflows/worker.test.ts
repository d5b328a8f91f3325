import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { download, measure, noise } from '../api/testing/audio.js';
import { openStudio } from '../api/testing/studio.js';

const studio = await openStudio();
const SECONDS = 90;
const song = noise({ seconds: SECONDS });

function spawnWorker(settings = {}) {
  const env = { ...process.env, ...studio.environment, ...settings };
  const child = spawn('node', ['bin/ullim.js', 'serve', '--only', 'worker'], { env, stdio: 'inherit' });
  const exit = once(child, 'exit');
  onTestFinished(async () => void (child.kill('SIGKILL'), await exit));
  return { child, exit };
}

async function startAndWaitForWork(user) {
  const { id } = await user.startMaster({ audioId: await user.upload(song), outputFormat: 'mp3-320' });
  const updates = user.subscribe(`subscription { jobUpdated(id: "${id}") { status } }`);
  await updates.until(({ status }) => status === 'RUNNING');
  return id;
}

const ledgerOf = (jobId) =>
  studio.sql('SELECT reason, amount FROM credit_entries WHERE job_id = $1 ORDER BY id', [jobId]);

test('a job whose worker is killed finishes on another, charged once', async () => {
  const user = await studio.user();
  const doomed = spawnWorker();
  const id = await startAndWaitForWork(user);
  doomed.child.kill('SIGKILL');
  await doomed.exit;
  expect((await user.call(`{ job(id: "${id}") { status } }`)).status).toBe('RUNNING');

  spawnWorker();
  const job = await user.finished(id);
  expect(job.status).toBe('COMPLETED');
  expect(measure(await download(job.downloadUrl)).frames).toBe(SECONDS * 44_100);
  expect(await ledgerOf(id)).toEqual([{ reason: 'SPEND', amount: -1 }]);
});

test('a job that outlasts the drain goes to the next worker, and is not taken for cancelled', async () => {
  const user = await studio.user();
  const leaving = spawnWorker({ ULLIM_DRAIN_SECONDS: '0.01' });
  const id = await startAndWaitForWork(user);
  leaving.child.kill('SIGTERM');
  expect(await leaving.exit).toEqual([0, null]);
  expect((await user.call(`{ job(id: "${id}") { status } }`)).status).toBe('RUNNING');

  spawnWorker();
  expect((await user.finished(id)).status).toBe('COMPLETED');
  expect(await ledgerOf(id)).toEqual([{ reason: 'SPEND', amount: -1 }]);
});

test('cancelling a running job stops it, keeps no file and returns the credit once', async () => {
  const user = await studio.user();
  const worker = spawnWorker();
  const id = await startAndWaitForWork(user);
  const cancel = () => user.call(`mutation { cancelJob(id: "${id}") { status } }`);
  expect(await Promise.all([cancel(), cancel()])).toEqual([{ status: 'CANCELLED' }, { status: 'CANCELLED' }]);

  // The workflow ends before its activity has; a drained worker has finished both.
  worker.child.kill('SIGTERM');
  await worker.exit;
  expect(await user.finished(id)).toMatchObject({ status: 'CANCELLED', downloadUrl: null });
  expect(await studio.sql('SELECT name FROM audio WHERE owner_id = $1', [user.id])).toEqual([{ name: 'song.wav' }]);
  expect(await ledgerOf(id)).toEqual([
    { reason: 'SPEND', amount: -1 },
    { reason: 'REFUND', amount: 1 },
  ]);
});

test('the sweep runs while jobs fill every place of the worker', async () => {
  const user = await studio.user();
  const { id } = await user.startMaster({ audioId: await user.upload(noise()) });
  await studio.app.dataSource.transaction(async (db) => {
    // Locked, the job can report nothing, and so keeps its place.
    await db.query('SELECT FROM jobs WHERE id = $1 FOR UPDATE', [id]);
    spawnWorker({ ULLIM_WORKER_JOBS: '1' });
    const waiting = `SELECT FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'`;
    await expect.poll(async () => (await studio.sql(waiting)).length).toBeGreaterThan(0);
    const taskQueue = studio.environment.ULLIM_TASK_QUEUE;
    await studio.app.temporal.workflow.execute('sweep', { taskQueue, workflowId: id, workflowRunTimeout: '30s' });
  });
  expect((await user.finished(id)).status).toBe('COMPLETED');
});

test("a job that comes behind another user's long queue waits for only the head of it", async () => {
  const [busy, late] = [await studio.user({ credits: 6 }), await studio.user()];
  const audioId = await busy.upload(noise());
  for (let count = 0; count < 6; count++) await busy.startMaster({ audioId });
  const { id } = await late.startMaster({ audioId: await late.upload(noise()) });
  spawnWorker({ ULLIM_WORKER_JOBS: '1' });
  expect((await late.finished(id)).status).toBe('COMPLETED');
  const ahead = await studio.sql(
    'SELECT FROM jobs WHERE owner_id = $1 AND finished_at < (SELECT finished_at FROM jobs WHERE id = $2)',
    [busy.id, id],
  );
  // The two that had their places, and at most one that took a place while the worker was starting.
  expect(ahead.length).toBeLessThanOrEqual(3);
});

// More would fail the test above only now and then.
test('jobs are queued in one partition, which keeps them in order', async () => {
  const { activityTaskQueuePartitions, workflowTaskQueuePartitions } =
    await studio.app.temporal.workflowService.listTaskQueuePartitions({
      namespace: studio.app.settings.TEMPORAL_NAMESPACE,
      taskQueue: { name: studio.environment.ULLIM_TASK_QUEUE },
    });
  expect([activityTaskQueuePartitions.length, workflowTaskQueuePartitions.length]).toEqual([1, 1]);
});
