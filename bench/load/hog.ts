// What one caller who asks for all the free work that they can does to another's upload and master.
import { randomUUID } from 'node:crypto';
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createChainItem } from '../../audio/core/effects/parameters.js';
import { percentiles } from '../../audio/core/statistics.js';
import { ffmpeg } from '../../audio/testing/ffmpeg.js';
import { loopedSong } from '../fixtures.js';
import { master } from './master.js';
import { LoadUser, type Served } from './served.js';

const MOST_TIMES_USUAL = 3;
const ROUNDS = 3;
const EACH_KIND = 4;
/** Past the users of the other measurements. */
const FIRST_INDEX = 10_000;

/** A file of a few hundred kilobytes that is as slow to read as the limits allow. */
function costlyFile(scratchDir: string): string {
  const file = path.join(scratchDir, 'costly.flac');
  const graph = 'sine=d=2:r=192000,pan=5.1|c0=c0|c1=c0,apad=whole_dur=1199';
  ffmpeg(['-f', 'lavfi', '-i', graph, '-frame_size', '65535', '-compression_level', '0', file]);
  return file;
}

async function startRenders(hog: LoadUser, audioId: string): Promise<string[]> {
  const { id } = await hog.call<{ id: string }>('mutation { createProject(input: { title: "hog" }) { id } }');
  const fxChain = ['a', 'b', 'c', 'd'].map((each) => createChainItem('Reverb', each));
  const tracks = Array.from({ length: 24 }, () => ({ id: randomUUID(), audioId, startSeconds: 3000, fxChain }));
  const input = { id, revision: 1, saveId: 'hog', tracks };
  await hog.call('mutation ($input: SaveProjectInput!) { saveProject(input: $input) { id } }', { input });
  const start = `mutation { startRender(input: { projectId: "${id}" }) { id } }`;
  return Promise.all(Array.from({ length: EACH_KIND }, async () => (await hog.call<{ id: string }>(start)).id));
}

export async function besideHog(served: Served, scratchDir: string): Promise<Record<string, object>> {
  let index = FIRST_INDEX;
  const newUser = (): Promise<LoadUser> => new LoadUser(served, index++).register();
  const song = loopedSong(scratchDir, 'ordinary.wav', 180, 44_100);
  async function timeOrdinaryWork(): Promise<number[]> {
    const timesMs: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      const user = await newUser();
      const startMs = performance.now();
      const audioId = await user.upload(song);
      const uploadedMs = performance.now();
      await master(user, audioId, 'wav-44');
      timesMs[0].push(uploadedMs - startMs);
      timesMs[1].push(performance.now() - uploadedMs);
    }
    return timesMs.map((each) => percentiles(each, 0.5)[0]);
  }

  const hog = await newUser();
  await served.database.query(`UPDATE users SET plan = 'basic' WHERE id = $1`, [hog.id]);
  const costly = costlyFile(scratchDir);
  const [costlyId, songId] = [await hog.upload(costly), await hog.upload(song)];
  const usualMs = await timeOrdinaryWork();

  const hangUp = new AbortController();
  const { signal } = hangUp;
  const renderIds = await startRenders(hog, songId);
  const playback = `{ audio(id: "${costlyId}") { a: playbackUrl(sampleRate: 44100) b: playbackUrl(sampleRate: 48000) } }`;
  const urls = Object.values(await hog.call<Record<string, string>>(playback));
  const plan = `{ proMasteringPlan(input: { audioId: "${costlyId}" }) }`;
  const requests = Promise.allSettled([
    ...Array.from({ length: EACH_KIND }, () => hog.call(plan, {}, signal)),
    ...urls.map((url) => fetch(url, { method: 'HEAD', signal })),
  ]);
  await sleep(1000);
  const besideMs = await timeOrdinaryWork();

  const stopMs = performance.now();
  hangUp.abort();
  await Promise.all(renderIds.toReversed().map((id) => hog.call(`mutation { cancelJob(id: "${id}") { id } }`)));
  await requests;
  // Each task has a scratch folder for as long as it runs.
  while (readdirSync(path.join(scratchDir, 'data/scratch')).length) await sleep(10);
  const stoppedMs = Math.round(performance.now() - stopMs);

  const row = (at: number): object => ({
    'usual ms': Math.round(usualMs[at]),
    ms: Math.round(besideMs[at]),
    times: +(besideMs[at] / usualMs[at]).toFixed(1),
    met: besideMs[at] <= MOST_TIMES_USUAL * usualMs[at] ? 'yes' : 'NO',
  });
  return {
    'upload beside a hog': row(0),
    'master beside a hog': row(1),
    "until all the hog's work has stopped": { ms: stoppedMs, met: stoppedMs < 1000 ? 'yes' : 'NO' },
  };
}
