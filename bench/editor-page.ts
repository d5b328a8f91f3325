// Measures an open editor.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';

const PLAY_SECONDS = 60;

/** The most that any page's process has held. Read from /proc, so Linux only. */
export async function tabMegabytes(context: BrowserContext): Promise<number> {
  const { processInfo } = await (await context.browser()!.newBrowserCDPSession()).send('SystemInfo.getProcessInfo');
  const peaksKb = processInfo
    .filter(({ type }) => type === 'renderer' && process.platform === 'linux')
    .map(({ id }) => Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${id}/status`, 'utf8'))![1]));
  return Math.round(Math.max(0, ...peaksKb) / 1024);
}

/** From the page's start. Tracks that are scrolled out of sight draw nothing. */
export async function msUntilDrawn(page: Page): Promise<number> {
  const drawn = await page.waitForFunction(
    "document.querySelector('.clip-picture') && !document.querySelector('.lane-note') && performance.now()",
  );
  return Math.round(Number(await drawn.jsonValue()));
}

/** Call it before the page is opened, and what it returns once the page plays. */
export async function watchPlayback(page: Page): Promise<() => Promise<Record<string, number>>> {
  const devtools = await page.context().newCDPSession(page);
  let contextId = '';
  devtools.on('WebAudio.contextCreated', ({ context }) => (contextId = context.contextId));
  await devtools.send('WebAudio.enable');
  return async () => {
    const counts = '[probe.silences, probe.context.playbackStats.underrunEvents]';
    const before = await page.evaluate<number[]>(counts);
    let threadShare = 0;
    let losslessSeconds = 0;
    for (let second = 0; second < PLAY_SECONDS; second++) {
      await sleep(1000);
      const { realtimeData } = await devtools.send('WebAudio.getRealtimeData', { contextId });
      threadShare += realtimeData.renderCapacity / PLAY_SECONDS;
      losslessSeconds += await page.evaluate<number>(`document.querySelectorAll('[data-quality=lossless]').length`);
    }
    const [stalls, underruns] = (await page.evaluate<number[]>(counts)).map((count, at) => count - before[at]);
    return {
      'stalls in a minute': stalls,
      'underruns in a minute': underruns,
      'lossless, % of the minute': Math.round((100 * losslessSeconds) / PLAY_SECONDS),
      'audio thread, %': Math.round(100 * threadShare),
    };
  };
}
