import { readFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import {
  type ApiUser,
  awaitCompactCopy,
  createProject,
  createUser,
  editProject,
  grantPlan,
} from '../../e2e/support/projects.js';
import { msUntilSound, openBrowser } from '../browser.js';
import { msUntilDrawn, tabMegabytes, watchPlayback } from '../editor-page.js';
import { LARGE_PROJECT, largeProject, loopedSong } from '../fixtures.js';
import { startServer } from '../serve.js';
import type { BenchOptions } from '../suite.js';

const DRAG_STEPS = 180;
const PUSHES = 20;
/** In a pause the page fetches lossless audio, which would share the cores with the drag. */
const FETCHING_AHEAD_MS = 15_000;

/** Each step waits for a frame, and moves the clip. */
async function dragClip(page: Page): Promise<Record<string, number>> {
  const { x, y, width, height } = (await page.locator('.clip').nth(2).boundingBox())!;
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.mouse.down();
  await page.keyboard.down('Alt');
  await page.evaluate('probe.frames = 0; (function count() { probe.frames++; requestAnimationFrame(count); })()');
  const startMs = performance.now();
  await page.mouse.move(x + width / 2 + 3 * DRAG_STEPS, y + height / 2, { steps: DRAG_STEPS });
  const frames = await page.evaluate<number>('probe.frames');
  const seconds = (performance.now() - startMs) / 1000;
  const sent = page.waitForRequest((request) => Boolean(request.postData()?.includes('EditProject')));
  await page.mouse.up();
  await page.keyboard.up('Alt');
  return {
    'drag, frames a second': Math.round(frames / seconds),
    "the edit's request, bytes": (await sent).postDataBuffer()!.length,
  };
}

/** From sending an edit through the API until the page shows it. */
async function pushEdits(page: Page, user: ApiUser, id: string): Promise<Record<string, number>> {
  const timesMs: number[] = [];
  for (let turn = 0; turn < PUSHES; turn++) {
    const shown = page.waitForFunction(`document.title.startsWith('${turn}!') && Date.now()`);
    await sleep(200);
    const startMs = Date.now();
    await editProject(user, id, [{ op: 'set', path: ['title'], value: `${turn}!` }]);
    timesMs.push(Number(await (await shown).jsonValue()) - startMs);
  }
  timesMs.sort((a, b) => a - b);
  return { 'push, median ms': timesMs[PUSHES / 2], 'push, worst ms': timesMs.at(-1)! };
}

export async function run({ scratchDir }: BenchOptions): Promise<void> {
  console.log('The editor, with 4 buses and', LARGE_PROJECT);
  const dataDir = path.join(scratchDir, 'data');
  const { origin, stop } = await startServer(dataDir);
  try {
    const user = await createUser(origin);
    await grantPlan(user.email, 'pro', dataDir);
    const buffer = readFileSync(loopedSong(scratchDir, 'song.wav', LARGE_PROJECT.seconds, 48_000));
    const audioIds: string[] = [];
    while (audioIds.length < LARGE_PROJECT.files) audioIds.push(await user.upload({ name: 'song.wav', buffer }));
    await Promise.all(audioIds.map((audioId) => awaitCompactCopy(user, audioId)));
    const id = await createProject(user, []);
    for (const entry of largeProject(audioIds)) await editProject(user, id, [{ op: 'add', path: ['tracks'], entry }]);

    const context = await openBrowser(path.join(scratchDir, 'profile'), user.token);
    try {
      const [page] = context.pages();
      const playForAMinute = await watchPlayback(page);
      await page.goto(`${origin}/daw/pro/${id}`, { waitUntil: 'commit' });
      const figures = { 'waveforms, ms': await msUntilDrawn(page) };
      await sleep(1000);
      await msUntilSound(page, () => page.keyboard.press('Space'));
      Object.assign(figures, await playForAMinute());
      await page.keyboard.press('Space');
      await page.locator('[data-quality=lossless]').waitFor({ timeout: 120_000 });
      await sleep(FETCHING_AHEAD_MS);
      Object.assign(figures, await dragClip(page), await pushEdits(page, user, id));
      console.log({ ...figures, 'tab, MB': await tabMegabytes(context), 'load average': +os.loadavg()[0].toFixed(1) });
    } finally {
      await context.close();
    }
  } finally {
    await stop();
  }
}
