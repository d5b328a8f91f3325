import { readFileSync, statSync } from 'node:fs';
import { loadavg } from 'node:os';
import { loopedSong } from '../fixtures.js';
import { Audience, JOB_FIELDS } from '../load/audience.js';
import { besideHog } from '../load/hog.js';
import { master } from '../load/master.js';
import { LoadUser, type Served, serveIn } from '../load/served.js';
import { atRate, type Row, timing, verdict } from '../load/timing.js';
import { residentKilobytes } from '../measure-command.js';
import type { BenchOptions } from '../suite.js';

const USERS = 500;
const SUBSCRIPTIONS_EACH = 4;
const QUERIES_PER_SECOND = 50;
const MAX_QUERIES = 500;
const UPLOADS = 10;
/** At 48 kHz and 24 bits, just under 100 × 2²⁰ bytes. */
const SONG_SECONDS = 363;
const SAMPLE_INTERVAL_MS = 20;

const QUERIES = [
  '{ viewer { credits user { nickname plan } } }',
  `{ jobs { total items { ${JOB_FIELDS} } } }`,
  '{ presetGallery { total items { id name description tags fxChain likes } } }',
];

async function uploadAtOnce(
  { pid }: Served,
  users: LoadUser[],
  song: string,
): Promise<[string[], Record<string, Row>]> {
  const read = (): number[] => [
    Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]) / 1024,
    residentKilobytes(pid) / 1024,
  ];
  const before = read();
  let peaks = before;
  const sampler = setInterval(() => (peaks = read().map((mb, at) => Math.max(mb, peaks[at]))), SAMPLE_INTERVAL_MS);
  const ids = await Promise.all(users.map((user) => user.upload(song))).finally(() => clearInterval(sampler));
  const uploads = `${users.length} uploads of ${Math.round(statSync(song).size / 2 ** 20)} MB`;
  return [
    ids,
    {
      [`MB added to the API by ${uploads}`]: verdict(peaks[0] - before[0], 200),
      'MB added with its decoders and all other children': verdict(peaks[1] - before[1]),
    },
  ];
}

async function measure(served: Served, audience: Audience, song: string): Promise<Record<string, Row>> {
  const users: LoadUser[] = [];
  for (let index = 0; index < USERS; index++) users.push(await new LoadUser(served, index).register());
  const [audioIds, rows] = await uploadAtOnce(served, users.slice(0, UPLOADS), song);

  await audience.gather(users, await master(users[0], audioIds[0], 'wav-44'), SUBSCRIPTIONS_EACH);

  await master(users[1], audioIds[1], 'mp3-320', async (isRunning) => {
    const goesOn = (turn: number): boolean => turn < MAX_QUERIES && isRunning();
    const timesMs = await atRate(QUERIES_PER_SECOND, goesOn, async (turn) => {
      const startMs = performance.now();
      await users[turn % USERS].call(QUERIES[turn % QUERIES.length]);
      return performance.now() - startMs;
    });
    rows[`p95 ms of a query beside a master, ${QUERIES_PER_SECOND} a second`] = timing(timesMs, 0.95, 100);
  });
  return rows;
}

export async function run({ scratchDir }: BenchOptions): Promise<void> {
  const song = loopedSong(scratchDir, 'song.wav', SONG_SECONDS, 48_000);
  console.log(`Load average before: ${loadavg()[0].toFixed(1)}`);
  const served = await serveIn(scratchDir);
  const audience = new Audience(served);
  try {
    console.table(await besideHog(served, scratchDir));
    console.table(await measure(served, audience, song));
  } finally {
    await audience.leave().finally(served.stop);
  }
}
