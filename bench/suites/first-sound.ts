import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { FormatId } from '../../audio/core/formats.js';
import { ffmpeg } from '../../audio/testing/ffmpeg.js';
import { createUser, grantPlan } from '../../e2e/support/projects.js';
import { msUntilSound, openBrowser } from '../browser.js';
import { startServer } from '../serve.js';
import { generatedPair } from '../fixtures.js';
import type { BenchOptions } from '../suite.js';

const SONG_SECONDS = 240;
const FORMATS: FormatId[] = ['wav-44', 'wav-48-24', 'mp3-320', 'flac-96', 'flac-24'];
/** A listener's pause, in which the last result's playback copy is finished and idle threads end. */
const PAUSE_MS = 5000;

/** From pressing the button to the master's first sound, and to its download. */
async function time(page: Page, button: string): Promise<number[]> {
  await sleep(PAUSE_MS);
  const soundMs = await msUntilSound(page, () => page.getByRole('button', { name: button, exact: true }).click());
  const silences = await page.evaluate<number>('probe.silences');
  const done = await page.waitForFunction(
    `document.body.textContent.includes('마스터링이 완료되었습니다') && performance.now() - probe.pressedMs`,
    null,
    { polling: 100, timeout: 120_000 },
  );
  await sleep(PAUSE_MS);
  const stalls = (await page.evaluate<number>('probe.silences')) - silences;
  await page.getByRole('button', { name: '일시 정지' }).click();
  return [soundMs, Math.round(Number(await done.jsonValue())), stalls];
}

async function measure(page: Page, url: string, [song, reference]: string[], formatId: FormatId): Promise<object> {
  await page.goto(url);
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(song);
  await page.locator('input[type=file][aria-label="레퍼런스 곡"]').setInputFiles(reference);
  await page.getByLabel('출력 형식').selectOption(formatId);
  await page.getByRole('button', { name: '마스터링 시작', disabled: false }).waitFor();
  const first = await time(page, '마스터링 시작');
  await page.getByRole('slider', { name: '매칭 강도' }).press('ArrowLeft');
  const revision = await time(page, '다시 마스터링');
  return {
    'sound, ms': first[0],
    'download, ms': first[1],
    'revision: sound, ms': revision[0],
    'revision: download, ms': revision[1],
    stalls: first[2] + revision[2],
    'load average': +os.loadavg()[0].toFixed(1),
  };
}

export async function run({ scratchDir }: BenchOptions): Promise<void> {
  console.log('AI Mastering of a four-minute WAV to a loud reference, from the press of Start');
  const files = generatedPair(scratchDir, SONG_SECONDS).map((floats) => {
    const file = floats.replace('.wav', '-24.wav');
    ffmpeg(['-i', floats, '-c:a', 'pcm_s24le', file]);
    return file;
  });
  const dataDir = path.join(scratchDir, 'data');
  const { origin, stop } = await startServer(dataDir);
  try {
    const user = await createUser(origin);
    await grantPlan(user.email, 'pro', dataDir);
    const context = await openBrowser(path.join(scratchDir, 'profile'), user.token);
    try {
      const rows: Record<string, object> = {};
      for (const id of FORMATS) rows[id] = await measure(context.pages()[0], `${origin}/mastering/ai`, files, id);
      console.table(rows);
    } finally {
      await context.close();
    }
  } finally {
    await stop();
  }
}
