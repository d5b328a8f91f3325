import { onSmallDisk } from '../../audio/testing/small-disk.js';
import type { Cluster } from './cluster.js';
import { Customer } from './customer.js';
import { type Order, placeOrder } from './orders.js';
import type { Recipe, Song } from './recipes.js';

/** Each from a customer of its own, so that none waits for another. */
const placeOrders = (cluster: Cluster, song: Song, recipes: Recipe[]): Promise<Order[]> =>
  Promise.all(recipes.map(async (recipe) => placeOrder(await Customer.join(cluster), song, recipe)));

/** Runs the jobs on a worker whose disk has only this much room. The cluster's own workers must be stopped. */
export async function runOnFullDisk(
  cluster: Cluster,
  song: Song,
  recipes: Recipe[],
  kilobytes: number,
): Promise<Order[]> {
  const worker = await cluster.add('worker', (dataDir) => onSmallDisk(dataDir, kilobytes));
  const [orders] = await Promise.all([placeOrders(cluster, song, recipes), worker.start()]);
  await Promise.all(orders.map(({ ended }) => ended));
  await worker.stop();
  return orders;
}

/** Accepts the jobs, then kills S3 and lets a worker at them. The cluster's own workers must be stopped. */
export async function runWithoutStorage(cluster: Cluster, song: Song, recipes: Recipe[]): Promise<Order[]> {
  const orders = await placeOrders(cluster, song, recipes);
  await cluster.storage.signal('SIGKILL');
  await cluster.workers[0].start();
  await Promise.all(orders.map(({ ended }) => ended));
  await cluster.workers[0].stop();
  return orders;
}
