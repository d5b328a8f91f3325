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
import { openSlowLine } from '../slow-line.js';
import type { BenchOptions } from '../suite.js';

const SONG_SECONDS = 240;
const FORMATS: FormatId[] = ['wav-44', 'wav-48-24', 'mp3-320', 'flac-96', 'flac-24'];
/** Of the song, beside 44.1 kHz. The second is resampled before it is mastered. */
const OTHER_RATES_HZ = [48_000, 96_000];
/** A listener's pause, in which the last result's playback copy is finished. */
const PAUSE_MS = 5000;
/** One that carries only compressed audio, and one that carries both versions lossless. */
const LINES_MEGABITS = [2, 10];
const ROUND_TRIP_MS = 50;
const LISTENING_MS = 60_000;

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

async function fillForm(page: Page, origin: string, [song, reference]: string[], formatId: FormatId): Promise<void> {
  await page.goto(`${origin}/mastering/ai`);
  // The last run's form would come back as a draft.
  await page.evaluate('sessionStorage.clear()');
  await page.reload();
  await page.getByLabel('내 곡', { exact: true }).setInputFiles(song);
  await page.locator('input[type=file][aria-label="레퍼런스 곡"]').setInputFiles(reference);
  await page.getByLabel('출력 형식').selectOption(formatId);
  await page.getByRole('button', { name: '마스터링 시작', disabled: false }).waitFor();
}

async function measure(page: Page, origin: string, files: string[], formatId: FormatId): Promise<object> {
  await fillForm(page, origin, files, formatId);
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

/** Listens past the end of the preview, switching to the original and back; then reloads, plays and jumps ahead. */
async function measureSlowLine(page: Page, origin: string, files: string[], megabits: number): Promise<object> {
  const line = await openSlowLine(origin, ROUND_TRIP_MS);
  const press = (name: string) => () => page.getByRole('button', { name, exact: true }).click();
  try {
    await fillForm(page, line.origin, files, 'wav-44');
    await sleep(PAUSE_MS);
    line.bitsPerSecond = 1e6 * megabits;
    const startMs = await msUntilSound(page, press('마스터링 시작'));
    const [silences, bytes] = [await page.evaluate<number>('probe.silences'), line.carriedBytes];
    for (const version of ['원본', '마스터', '원본', '마스터']) {
      await sleep(LISTENING_MS / 4);
      await page.getByRole('radiogroup', { name: '들을 버전' }).getByText(version).click();
    }
    const stalls = (await page.evaluate<number>('probe.silences')) - silences;
    const megabytes = (line.carriedBytes - bytes) / 1e6;
    const isLossless = await page.getByText('원음', { exact: true }).isVisible();

    await page.evaluate("caches.delete('lossless-windows')");
    await page.reload();
    const playMs = await msUntilSound(page, press('재생'));
    await sleep(PAUSE_MS);
    const seekMs = await msUntilSound(page, () => page.getByRole('slider', { name: '재생 위치' }).click());
    await press('일시 정지')();
    return {
      'Start to sound, ms': startMs,
      'play to sound, ms': playMs,
      'seek to sound, ms': seekMs,
      'stalls in a minute': stalls,
      'MB in a minute': +megabytes.toFixed(1),
      lossless: isLossless,
      'load average': +os.loadavg()[0].toFixed(1),
    };
  } finally {
    await page.goto('about:blank');
    line.close();
  }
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
      const [page] = context.pages();
      for (const id of FORMATS) rows[id] = await measure(page, origin, files, id);
      for (const rateHz of OTHER_RATES_HZ) {
        const song = path.join(scratchDir, `song-${rateHz}.wav`);
        ffmpeg(['-i', files[0], '-ar', `${rateHz}`, '-c:a', 'pcm_s24le', song]);
        rows[`wav-44 from ${rateHz / 1000} kHz`] = await measure(page, origin, [song, files[1]], 'wav-44');
      }
      console.table(rows);
      console.log(`The same as wav-44, over a slow line with a round trip of ${ROUND_TRIP_MS} ms`);
      const lines: Record<string, object> = {};
      for (const megabits of LINES_MEGABITS)
        lines[`${megabits} Mbit/s`] = await measureSlowLine(page, origin, files, megabits);
      console.table(lines);
    } finally {
      await context.close();
    }
  } finally {
    await stop();
  }
}
