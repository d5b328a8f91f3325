import { readFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext } from '@playwright/test';
import { awaitCompactCopy, createProject, createUser, grantPlan } from '../../e2e/support/projects.js';
import { msUntilSound, openBrowser } from '../browser.js';
import { msUntilDrawn, tabMegabytes, watchPlayback } from '../editor-page.js';
import { startServer } from '../serve.js';
import { busyTrack, loopedSong, TRACK_COUNT } from '../fixtures.js';
import type { BenchOptions } from '../suite.js';

const SONG_SECONDS = 300;
/** Along the ruler, each far from all that was fetched before. */
const SEEK_SHARES = [0.5, 0.82, 0.34, 0.66, 0.12];
const CONNECTIONS = { loopback: -1, '20 Mbit/s': 20e6 / 8 };

async function measure(context: BrowserContext, url: string, bytesPerSecond: number): Promise<object> {
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  const playForAMinute = await watchPlayback(page);
  if (bytesPerSecond > 0) {
    await devtools.send('Network.enable', { maxTotalBufferSize: 1, maxResourceBufferSize: 1 });
    const conditions = {
      offline: false,
      latency: 20,
      downloadThroughput: bytesPerSecond,
      uploadThroughput: bytesPerSecond,
    };
    await devtools.send('Network.emulateNetworkConditions', conditions);
  }

  await page.goto(url, { waitUntil: 'commit' });
  const waveformsMs = await msUntilDrawn(page);
  await sleep(1000);
  const playMs = await msUntilSound(page, () => page.keyboard.press('Space'));

  const minute = await playForAMinute();

  const ruler = (await page.locator('.ruler').boundingBox())!;
  const seeksMs: number[] = [];
  const silencesBefore = await page.evaluate<number>('probe.silences');
  for (const share of SEEK_SHARES.map((place) => 0.25 + 0.7 * place)) {
    seeksMs.push(await msUntilSound(page, () => page.mouse.click(ruler.x + share * ruler.width, ruler.y + 20)));
    await sleep(2000);
  }
  seeksMs.sort((a, b) => a - b);
  return {
    'waveforms, ms': waveformsMs,
    'play, ms': playMs,
    'seek, median ms': seeksMs[seeksMs.length >> 1],
    'seek, worst ms': seeksMs.at(-1),
    'stalls after seeks': (await page.evaluate<number>('probe.silences')) - silencesBefore - seeksMs.length,
    ...minute,
    'tab, MB': await tabMegabytes(context),
    'load average': +os.loadavg()[0].toFixed(1),
  };
}

export async function run({ scratchDir }: BenchOptions): Promise<void> {
  console.log(
    `${TRACK_COUNT} five-minute stereo tracks with EQ and compressor, four with reverb, in a new browser profile`,
  );
  const dataDir = path.join(scratchDir, 'data');
  const { origin, stop } = await startServer(dataDir);
  try {
    const user = await createUser(origin);
    await grantPlan(user.email, 'pro', dataDir);
    const file = { name: 'song.wav', buffer: readFileSync(loopedSong(scratchDir, 'song.wav', SONG_SECONDS, 48_000)) };
    const tracks = [];
    const copies = [];
    // One upload for each track, so that none shares its windows with another.
    for (let index = 0; index < TRACK_COUNT; index++) {
      const audioId = await user.upload(file);
      tracks.push(busyTrack(index, audioId));
      copies.push(awaitCompactCopy(user, audioId));
    }
    await Promise.all(copies);
    const url = `${origin}/daw/pro/${await createProject(user, tracks)}`;

    for (const [name, bytesPerSecond] of Object.entries(CONNECTIONS)) {
      const context = await openBrowser(path.join(scratchDir, `profile${bytesPerSecond}`), user.token);
      try {
        console.log(name, await measure(context, url, bytesPerSecond));
      } finally {
        await context.close();
      }
    }
  } finally {
    await stop();
  }
}
