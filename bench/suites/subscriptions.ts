import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { loopedSong } from '../fixtures.js';
import { Audience } from '../load/audience.js';
import { master } from '../load/master.js';
import { LoadUser, type Served, serveIn } from '../load/served.js';
import { atRate, type Row, timing, verdict } from '../load/timing.js';
import type { BenchOptions } from '../suite.js';

const USER_COUNTS = [500, 2500];
const SUBSCRIPTIONS_EACH = 4;
/** What thirty running jobs report. */
const UPDATES_PER_SECOND = 200;
const UPDATE_SECONDS = 10;
const CHANGED_AT_ONCE = 2000;
const COMMITS = 5;
const AIM_MS = 250;

async function measure({ pid }: Served, audience: Audience): Promise<Record<string, Row>> {
  const { jobIds } = audience;
  const turns = UPDATES_PER_SECOND * UPDATE_SECONDS;
  const steady = await atRate(
    UPDATES_PER_SECOND,
    (turn) => turn < turns,
    (turn) => audience.update([jobIds[Math.floor((turn * jobIds.length) / turns)]]),
  );
  const rows = { [`p99 ms at ${UPDATES_PER_SECOND} updates a second`]: timing(steady.flat(), 0.99, AIM_MS) };
  const bursts: number[][] = [];
  for (let commit = 0; commit < COMMITS; commit++) {
    await sleep(1000);
    const first = (commit * CHANGED_AT_ONCE) % jobIds.length;
    bursts.push(await audience.update(jobIds.slice(first, first + CHANGED_AT_ONCE)));
  }
  const residentKb = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))![1]);
  console.log('Last subscriber of each commit, ms:', ...bursts.map((delaysMs) => Math.round(Math.max(...delaysMs))));
  return {
    ...rows,
    [`p99 ms when ${CHANGED_AT_ONCE} change in one commit`]: timing(bursts.flat(), 0.99, AIM_MS),
    'ms that such a commit itself takes': verdict(audience.lastWriteMs),
    "The API's MB": verdict(residentKb / 1024),
  };
}

export async function run({ scratchDir }: BenchOptions): Promise<void> {
  const served = await serveIn(scratchDir);
  const audience = new Audience(served);
  try {
    const author = await new LoadUser(served, 0).register();
    const modelJobId = await master(
      author,
      await author.upload(loopedSong(scratchDir, 'song.wav', 30, 44_100)),
      'wav-44',
    );
    let seated = 0;
    for (const userCount of USER_COUNTS) {
      const users: LoadUser[] = [];
      while (seated < userCount) users.push(await new LoadUser(served, ++seated).register());
      await audience.gather(users, modelJobId, SUBSCRIPTIONS_EACH);
      console.log(`${audience.jobIds.length} subscriptions on ${seated} sockets`);
      console.table(await measure(served, audience));
    }
  } finally {
    await audience.leave().finally(served.stop);
  }
}
