import { canMakeSmallDisk } from '../../audio/testing/small-disk.js';
import { type Audit, auditOrders } from '../cluster/audit.js';
import { Cluster } from '../cluster/cluster.js';
import { makeSong, RECIPE_COUNT } from '../cluster/orders.js';
import { runOnFullDisk, runWithoutStorage } from '../cluster/storage-faults.js';
import { runStorm } from '../cluster/storm.js';
import type { BenchOptions } from '../suite.js';

const PATIENCE_MS = 15 * 60_000;
/** For a song of 1,550 kB: from too little to fetch it, to enough for some jobs. */
const DISK_KILOBYTES = [1000, 4400, 9000, 14_000, 24_000];
const EVERY_KIND = Array.from({ length: RECIPE_COUNT }, (_, turn) => turn);

function report(title: string, { outcomes, faults }: Audit): void {
  console.log(title, outcomes);
  console.table([faults]);
  if (Object.values(faults).some(Boolean)) process.exitCode = 1;
}

export async function run({ scratchDir, seed = 1 }: BenchOptions): Promise<void> {
  const song = makeSong(scratchDir, 6);
  const cluster = new Cluster(scratchDir);
  try {
    await cluster.start(async (shared) => ({ ...shared, ULLIM_SIGNUPS_PER_IP: '1000' }));
    const startMs = Date.now();
    const { orders, unfinishedAtKills } = await runStorm(cluster, {
      jobs: 200,
      kills: 5,
      song,
      seed,
    });
    console.log(`Unfinished jobs at each kill: ${unfinishedAtKills.join(' ')}`);
    const audit = await auditOrders(cluster, orders, PATIENCE_MS);
    report(`200 jobs and 20 kills in ${Math.round((Date.now() - startMs) / 1000)} s, seed ${seed}:`, audit);

    await Promise.all(cluster.workers.map((worker) => worker.stop()));
    if (!canMakeSmallDisk()) console.log('A full disk was not tried: user namespaces are forbidden here.');
    for (const kilobytes of canMakeSmallDisk() ? DISK_KILOBYTES : []) {
      const crowded = await runOnFullDisk(cluster, song, EVERY_KIND, kilobytes);
      report(`A worker's disk of ${kilobytes} kB:`, await auditOrders(cluster, crowded, 0));
    }
    report('S3 killed:', await auditOrders(cluster, await runWithoutStorage(cluster, song, EVERY_KIND), 0));
  } finally {
    await cluster.stop();
  }
}
