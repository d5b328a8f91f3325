import { canMakeSmallDisk } from '../../audio/testing/small-disk.js';
import { type Audit, auditOrders } from '../cluster/audit.js';
import { Cluster } from '../cluster/cluster.js';
import { Customer } from '../cluster/customer.js';
import { makeSong, placeOrder } from '../cluster/orders.js';
import { EVERY_RECIPE } from '../cluster/recipes.js';
import { runOnFullDisk, runWithoutStorage } from '../cluster/storage-faults.js';
import { runStorm } from '../cluster/storm.js';
import type { BenchOptions } from '../suite.js';

const PATIENCE_MS = 15 * 60_000;
/** For a song of 1,550 kB: from too little to fetch it, to enough for some jobs. */
const DISK_KILOBYTES = [1000, 9000, 24_000];
const JOBS_PER_KILL = 10;
const KINDS_OF_PROCESS = 4;

function report(title: string, { outcomes, faults }: Audit): void {
  console.log(title, outcomes);
  console.table([faults]);
  if (Object.values(faults).some(Boolean)) process.exitCode = 1;
}

export async function run({ scratchDir, seed = 1, jobs = 200 }: BenchOptions): Promise<void> {
  const song = makeSong(scratchDir, 6);
  const cluster = new Cluster(scratchDir);
  try {
    await cluster.start(async (shared) => ({ ...shared, ULLIM_SIGNUPS_PER_IP: '1000' }));
    const startMs = Date.now();
    const shared = await placeOrder(await Customer.join(cluster), song, EVERY_RECIPE[0]);
    await shared.ended;
    await shared.customer.leave();
    const kills = Math.ceil(jobs / JOBS_PER_KILL / KINDS_OF_PROCESS);
    const options = { jobs, recipes: EVERY_RECIPE, customerCount: 6, mostLullMs: 2000, shared, kills, song, seed };
    const { orders, unfinishedAtKills, writing, resends } = await runStorm(cluster, options);
    console.log(`Unfinished jobs at each kill: ${unfinishedAtKills.join(' ')}`);
    console.log(`Edits and comments, with ${resends} tries that met an outage:`);
    console.table(writing);
    if (Object.values(writing).some(({ lost, doubled, unseen }) => lost || doubled || unseen)) process.exitCode = 1;
    const audit = await auditOrders(cluster, orders, PATIENCE_MS);
    const seconds = Math.round((Date.now() - startMs) / 1000);
    report(`${jobs} jobs and ${unfinishedAtKills.length} kills in ${seconds} s, seed ${seed}:`, audit);

    await Promise.all(cluster.workers.map((worker) => worker.stop()));
    if (!canMakeSmallDisk()) console.log('A full disk was not tried: user namespaces are forbidden here.');
    for (const kilobytes of canMakeSmallDisk() ? DISK_KILOBYTES : []) {
      const crowded = await runOnFullDisk(cluster, song, EVERY_RECIPE, kilobytes);
      report(`A worker's disk of ${kilobytes} kB:`, await auditOrders(cluster, crowded, 0));
    }
    report('S3 killed:', await auditOrders(cluster, await runWithoutStorage(cluster, song, EVERY_RECIPE), 0));
  } finally {
    await cluster.stop();
  }
}
