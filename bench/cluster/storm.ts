import { setTimeout as sleep } from 'node:timers/promises';
import { randomSource } from '../../audio/testing/signals.js';
import type { Cluster } from './cluster.js';
import { Customer } from './customer.js';
import { type Order, placeOrder, type Song } from './orders.js';

const CUSTOMERS = 6;
const CANCELLED_SHARE = 0.1;
const MAX_LULL_MS = 2000;

export interface StormOptions {
  jobs: number;
  /** Of each of worker, API, PostgreSQL and Temporal. */
  kills: number;
  /** Fixes the jobs and the order and times of the kills, not what each kill hits. */
  seed: number;
  song: Song;
}

export interface Storm {
  orders: Order[];
  unfinishedAtKills: number[];
}

async function cancelAfter(delayMs: number, order: Order): Promise<Order> {
  await sleep(delayMs);
  await order.customer.call('mutation ($id: ID!) { cancelJob(id: $id) { id } }', { id: order.id });
  return order;
}

/** Submits jobs of every kind in waves, and kills one process with SIGKILL into each wave. */
export async function runStorm(cluster: Cluster, { jobs, kills, seed, song }: StormOptions): Promise<Storm> {
  const signed = randomSource(seed);
  const random = (): number => (signed() + 1) / 2;
  const { workers, apis, postgres, temporal } = cluster;
  const customers = await Promise.all(Array.from({ length: CUSTOMERS }, () => Customer.join(cluster)));
  const victims = Array.from({ length: kills }, (_, round) => [workers[round % 2], apis[round % 2], postgres, temporal])
    .flat()
    .map((member) => ({ member, rank: random() }))
    .sort((a, b) => a.rank - b.rank);

  const placing: Promise<Order>[] = [];
  const unfinishedAtKills: number[] = [];
  for (const [wave, { member }] of victims.entries()) {
    const first = placing.length;
    while (placing.length < (jobs * (wave + 1)) / victims.length) {
      const placed = placeOrder(customers[Math.floor(random() * CUSTOMERS)], song, placing.length);
      const [isCancelled, delayMs] = [random() < CANCELLED_SHARE, random() * MAX_LULL_MS];
      placing.push(isCancelled ? placed.then((order) => cancelAfter(delayMs, order)) : placed);
    }
    // The kill meets the wave's first job at work, and its later ones still being uploaded or submitted.
    await Promise.race(placing.slice(first));
    await sleep((random() * MAX_LULL_MS) / 4);
    unfinishedAtKills.push((await cluster.sql('SELECT FROM jobs WHERE finished_at IS NULL')).length);
    await member.signal('SIGKILL');
    await sleep(random() * MAX_LULL_MS);
    await member.start();
  }
  return { orders: await Promise.all(placing), unfinishedAtKills };
}
