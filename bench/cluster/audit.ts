import { execFile } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { ffmpegProgram } from '../../audio/node/codecs/ffmpeg.js';
import { audioFilesIn } from '../../audio/testing/zip.js';
import type { Cluster } from './cluster.js';
import type { Order } from './orders.js';

const RATE_HZ = 44_100;
const LENGTH_TOLERANCE_SECONDS = 0.001;

export interface Audit {
  /** Jobs by final status, with the code of a failure. */
  outcomes: Record<string, number>;
  /** Each should be 0. */
  faults: Record<string, number>;
}

/** By ffmpeg, which gives up at the first damaged frame. NaN where the file cannot be read. */
async function decodedSeconds(bytes: Uint8Array, scratchDir: string): Promise<number> {
  const file = path.join(scratchDir, 'audited');
  await writeFile(file, bytes);
  const args = ['-v', 'error', '-xerror', '-i', file, '-ac', '1', '-ar', String(RATE_HZ), '-f', 'u8', '-'];
  return promisify(execFile)(ffmpegProgram(), args, { encoding: 'buffer', maxBuffer: Infinity })
    .then(({ stdout }) => stdout.length / RATE_HZ)
    .catch(() => NaN)
    .finally(() => rm(file));
}

/** Jobs whose entries are anything but one charge, of which a completed job keeps its cost and any other nothing. */
const mischargedJobs = (cluster: Cluster): Promise<unknown[]> =>
  cluster.sql(
    `SELECT * FROM (
       SELECT jobs.id, status, cost,
         coalesce(-sum(amount) FILTER (WHERE reason = 'SPEND'), 0) AS spent,
         coalesce(sum(amount) FILTER (WHERE reason = 'REFUND'), 0) AS refunded
       FROM jobs FULL JOIN (SELECT * FROM credit_entries WHERE job_id IS NOT NULL) AS entries ON job_id = jobs.id
       GROUP BY jobs.id) AS charges
     WHERE id IS NULL OR spent - refunded <> CASE status WHEN 'COMPLETED' THEN cost ELSE 0 END
       OR (cost > 0 AND spent <> cost)`,
  );

/** Accounts that hold anything but what they were granted, less the price of their completed jobs. */
const unbalancedAccounts = (cluster: Cluster): Promise<unknown[]> =>
  cluster.sql(
    `SELECT account_id FROM credit_grants GROUP BY account_id
     HAVING sum(remaining) <>
       (SELECT sum(amount) FROM credit_entries WHERE account_id = credit_grants.account_id AND job_id IS NULL)
       - (SELECT coalesce(sum(cost), 0) FROM jobs WHERE owner_id = account_id AND status = 'COMPLETED')`,
  );

async function checkFiles({ recipe, seen, songSeconds }: Order, scratchDir: string): Promise<void> {
  const download = Buffer.from(await (await fetch(seen!.downloadUrl!)).arrayBuffer());
  const files = recipe.zippedFiles ? audioFilesIn(download) : [download];
  const statedSeconds = seen!.output?.durationSeconds ?? NaN;
  const lengths = { song: songSeconds, withTail: Math.max(songSeconds, statedSeconds), passage: statedSeconds };
  for (const file of files) {
    const errorSeconds = (await decodedSeconds(file, scratchDir)) - lengths[recipe.length ?? 'song'];
    if (!(Math.abs(errorSeconds) <= LENGTH_TOLERANCE_SECONDS)) throw new Error(`It is ${errorSeconds} s too long.`);
  }
  if (files.length !== (recipe.zippedFiles ?? 1)) throw new Error(`It has ${files.length} audio files.`);
}

/** Gives the jobs time to end. They must be all that their customers ever ordered. */
export async function auditOrders(cluster: Cluster, orders: Order[], patienceMs: number): Promise<Audit> {
  await Promise.race([Promise.all(orders.map(({ ended }) => ended)), sleep(patienceMs, undefined, { ref: false })]);
  await Promise.all(orders.map(({ customer }) => customer.leave()));
  const jobs = await cluster.sql<{ id: string; status: string; code: string | null; hasEnded: boolean }>(
    'SELECT id, status, error_code AS code, finished_at IS NOT NULL AS "hasEnded" FROM jobs WHERE owner_id = ANY($1)',
    [orders.map(({ customer }) => customer.id)],
  );
  const statusById = new Map(jobs.map(({ id, status }) => [id, status]));
  const outcomes: Record<string, number> = {};
  for (const { status, code } of jobs) {
    const outcome = code ? `${status} ${code}` : status;
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  }
  let badFiles = 0;
  for (const order of orders) {
    if (order.seen?.status !== 'COMPLETED') continue;
    await checkFiles(order, cluster.rootDir).catch((error: Error) => {
      console.error(`The result of ${order.recipe.mutation} is wrong. ${error.message}`);
      badFiles++;
    });
  }
  const faults = {
    lostJobs: orders.filter(({ id }) => !statusById.has(id)).length,
    doubledJobs: jobs.filter(({ id }) => !orders.some((order) => order.id === id)).length,
    unendedJobs: jobs.filter(({ hasEnded }) => !hasEnded).length,
    unseenEndings: orders.filter(({ id, seen }) => seen?.status !== statusById.get(id)).length,
    badFiles,
    mischargedJobs: (await mischargedJobs(cluster)).length,
    unbalancedAccounts: (await unbalancedAccounts(cluster)).length,
    crashes: cluster.members.reduce((total, { crashes }) => total + crashes, 0),
  };
  return { outcomes, faults };
}
