import { setTimeout as sleep } from 'node:timers/promises';
import { randomSource } from '../../audio/testing/signals.js';
import type { Cluster } from './cluster.js';
import { Customer } from './customer.js';
import { type Order, placeOrder } from './orders.js';
import type { Recipe, Song } from './recipes.js';
import { startWriting, totalOf, type Writing } from './writing.js';

const CANCELLED_SHARE = 0.1;

export interface StormOptions {
  jobs: number;
  /** The jobs take them in turn. */
  recipes: Recipe[];
  customerCount: number;
  /** The longest that a killed process stays away. */
  mostLullMs: number;
  /** A finished result, for links to comment on, and its owner, who orders nothing in the storm. */
  shared: Pick<Order, 'id' | 'customer'>;
  /** Of each of worker, API, PostgreSQL and Temporal. */
  kills: number;
  /** Fixes the jobs and the order and times of the kills, not what each kill hits. */
  seed: number;
  song: Song;
}

export interface Storm {
  orders: Order[];
  unfinishedAtKills: number[];
  writing: Writing;
  /** Edits, comments and their other requests that met an outage, counted at each try. */
  resends: number;
}

async function cancelAfter(delayMs: number, order: Order): Promise<Order> {
  await sleep(delayMs);
  await order.customer.call('mutation ($id: ID!) { cancelJob(id: $id) { id } }', { id: order.id });
  return order;
}

/** Submits jobs in waves, and kills one process with SIGKILL into each wave, amid edits and comments. */
export async function runStorm(cluster: Cluster, options: StormOptions): Promise<Storm> {
  const { jobs, recipes, customerCount, mostLullMs, shared, kills, seed, song } = options;
  const signed = randomSource(seed);
  const random = (): number => (signed() + 1) / 2;
  const { workers, apis, postgres, temporal } = cluster;
  const customers = await Promise.all(Array.from({ length: customerCount }, () => Customer.join(cluster)));
  const victims = Array.from({ length: kills }, (_, round) => [workers[round % 2], apis[round % 2], postgres, temporal])
    .flat()
    .map((member) => ({ member, rank: random() }))
    .sort((a, b) => a.rank - b.rank);

  const origins = apis.map(({ origin }) => origin);
  const [author, listener] = [shared.customer, customers[0]].map((customer) => customer.through(...origins));
  const writings: Promise<Writing>[] = [];
  const placing: Promise<Order>[] = [];
  const unfinishedAtKills: number[] = [];
  for (const [wave, { member }] of victims.entries()) {
    const first = placing.length;
    while (placing.length < (jobs * (wave + 1)) / victims.length) {
      const placed = placeOrder(
        customers[Math.floor(random() * customerCount)],
        song,
        recipes[placing.length % recipes.length],
      );
      const [isCancelled, delayMs] = [random() < CANCELLED_SHARE, random() * mostLullMs];
      placing.push(isCancelled ? placed.then((order) => cancelAfter(delayMs, order)) : placed);
    }
    // The kill meets the wave's first job at work, and its later ones still being uploaded or submitted.
    await Promise.race(placing.slice(first));
    const endWriting = await startWriting(author, listener, shared.id);
    await sleep((random() * mostLullMs) / 4);
    unfinishedAtKills.push((await cluster.sql('SELECT FROM jobs WHERE finished_at IS NULL')).length);
    await member.signal('SIGKILL');
    writings.push(endWriting());
    await sleep(random() * mostLullMs);
    await member.start();
  }
  const writing = totalOf(await Promise.all(writings));
  await author.leave();
  return { orders: await Promise.all(placing), unfinishedAtKills, writing, resends: author.resends + listener.resends };
}
