import { setTimeout as sleep } from 'node:timers/promises';
import { percentiles } from '../../audio/core/statistics.js';

export type Row = Record<string, string | number>;

export const verdict = (measured: number, aim?: number): Row => ({
  measured: Math.round(measured),
  ...(aim && { aim, met: measured < aim ? 'yes' : 'NO' }),
});

export function timing(timesMs: number[], share: number, aimMs?: number): Row {
  const [median, tail] = percentiles(timesMs, 0.5, share);
  return { ...verdict(tail, aimMs), median: Math.round(median), count: timesMs.length };
}

/** Starts each on the clock, whether or not the last has ended, so that a stall cannot hide by slowing the load. */
export async function atRate<Result>(
  perSecond: number,
  goesOn: (turn: number) => boolean,
  act: (turn: number) => Promise<Result>,
): Promise<Result[]> {
  const startMs = performance.now();
  const results: Promise<Result>[] = [];
  for (let turn = 0; goesOn(turn); turn++) {
    results.push(act(turn));
    results[turn].catch(() => {});
    const waitMs = startMs + ((turn + 1) * 1000) / perSecond - performance.now();
    if (waitMs > 0) await sleep(waitMs);
  }
  return Promise.all(results);
}
