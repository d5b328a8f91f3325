import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { chargeWorkTime } from '../../api/domain/audio/work-time.js';
import { HOUR_MS } from '../../api/domain/time.js';
import { noise } from '../../api/testing/audio.js';
import { openStudio } from '../../api/testing/studio.js';
import { createChainItem } from '../../audio/core/effects/parameters.js';
import { midiFile, off, on } from '../../audio/core/midi/testing/midi-files.js';

const studio = await openStudio({ worker: true, settings: { ULLIM_STORAGE_MB_PER_USER: '2000' } });
const clip = noise({ seconds: 1 });
const reverbs = (count) => Array.from({ length: count }, (_, at) => createChainItem('Reverb', `${at}`));
/** Minutes of work, on a few bytes of input: tracks sleep in silence, but the master does not. */
const LONG = { count: 12, startSeconds: 3599, fxChain: reverbs(4) };

async function projectOf({ count, startSeconds, fxChain = [], file = clip }) {
  const user = await studio.user({ plan: 'basic', credits: 1 });
  const audioId = await user.upload(file);
  const { id } = await user.call('mutation { createProject(input: { title: "a" }) { id } }');
  const tracks = Array.from({ length: count }, (_, at) => ({
    id: randomUUID(),
    audioId,
    fxChain,
    startSeconds: at ? 0 : startSeconds,
  }));
  const input = { id, revision: 1, saveId: 'a', tracks, master: { fxChain } };
  await user.call('mutation ($input: SaveProjectInput!) { saveProject(input: $input) { id } }', { input });
  const render = (options = '') =>
    user.call(`mutation { startRender(input: { projectId: "${id}" ${options} }) { id } }`);
  return { user, render };
}

const begun = (user, { id }) =>
  user.subscribe(`subscription { jobUpdated(id: "${id}") { status } }`).until(({ status }) => status === 'RUNNING');
const cancel = (user, { id }) => user.call(`mutation { cancelJob(id: "${id}") { id } }`);
const scratch = () => readdirSync(`${studio.environment.ULLIM_DATA_DIR}/scratch`);

test.each([
  ['a clip an hour in', clip],
  [
    'MIDI tracks',
    midiFile([
      [
        [0, on(60)],
        [960, off(60)],
      ],
    ]),
  ],
])('a cancelled render of %s stops, and its time is counted', async (_, file) => {
  const { user, render } = await projectOf({ ...LONG, file });
  const usedMs = async () =>
    (await studio.sql('SELECT attempts FROM rate_windows WHERE key = $1', [`work:${user.id}`]))[0].attempts;
  const beforeMs = await usedMs();
  const job = await render();
  await begun(user, job);
  await cancel(user, job);
  await expect.poll(scratch).toEqual([]);
  await expect.poll(usedMs).toBeGreaterThan(beforeMs);
});

test("a user's renders take one place, so that their own master and another's both finish", async () => {
  const { user, render } = await projectOf(LONG);
  const renders = [await render(), await render(), await render(), await render()];
  await begun(user, renders[0]);
  for (const caller of [user, await studio.user()]) {
    const { id } = await caller.startMaster({ audioId: await caller.upload(noise()) });
    expect((await caller.finished(id)).status).toBe('COMPLETED');
  }
  const states = await Promise.all(renders.map(({ id }) => user.call(`{ job(id: "${id}") { status } }`)));
  expect(states.map(({ status }) => status)).toEqual(['RUNNING', 'QUEUED', 'QUEUED', 'QUEUED']);

  // Those that wait were accepted in time, but the first has used the hour up.
  await chargeWorkTime(studio.ctx, { id: user.id }, performance.now() - HOUR_MS);
  await cancel(user, renders[0]);
  expect((await user.finished(renders[3].id)).errorCode).toBe('WORK_TIME_USED');
});

test.each([
  ['RENDER_TOO_LARGE', { count: 5, startSeconds: 3599 }, { sizeMb: 4944, maxMb: 4096 }],
  ['RENDER_PAST_STORAGE', { count: 4, startSeconds: 2699 }, { sizeMb: 2967, roomMb: 1999 }],
])('stems are refused with %s before any work', async (code, project, details) => {
  const { user, render } = await projectOf(project);
  await expect(render('stems: true')).rejects.toMatchObject({ code, ...details });
  expect((await user.call('{ jobs { total } }')).total).toBe(0);
});

test('another format of a render must fit the storage too', async ({ onTestFinished }) => {
  const { user, render } = await projectOf({ count: 1, startSeconds: 19 });
  const { id } = await user.finished((await render('format: MP3')).id, 'id');
  studio.app.settings.ULLIM_STORAGE_MB_PER_USER = 4;
  onTestFinished(() => void (studio.app.settings.ULLIM_STORAGE_MB_PER_USER = 2000));
  const other = await user.call(`mutation { exportJob(input: { jobId: "${id}", outputFormat: "wav-48-24" }) { id } }`);
  expect((await user.finished(other.id)).errorCode).toBe('RENDER_PAST_STORAGE');
});

test('a small file that would take hours to mix is refused', async () => {
  const { render } = await projectOf({ ...LONG, count: 64 });
  await expect(render('format: MP3')).rejects.toMatchObject({ code: 'RENDER_TOO_HEAVY', maxHours: 200 });
});

test('the estimate of a render is its size', async () => {
  const { user, render } = await projectOf({ count: 3, startSeconds: 9 });
  const { fileSizeBytes } = await user.finished((await render('stems: true')).id, 'fileSizeBytes');
  studio.app.settings.ULLIM_MAX_RENDER_MB = (0.99 * fileSizeBytes) / 2 ** 20;
  await expect(render('stems: true')).rejects.toMatchObject({ sizeMb: Math.ceil(fileSizeBytes / 2 ** 20) });
});
