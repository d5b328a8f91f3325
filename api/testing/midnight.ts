import { setTimeout as sleep } from 'node:timers/promises';
import { DAY_MS, MINUTE_MS, startOfKstDay } from '../domain/time.js';

/** Longer than the slowest test takes on a slow machine. */
export const MIDNIGHT_MARGIN_MS = 3 * MINUTE_MS;

/** For a test on the real clock that counts by the day: daily credits start again at midnight KST. */
export async function waitOutMidnight() {
  const leftMs = startOfKstDay(new Date()).getTime() + DAY_MS - Date.now();
  if (leftMs < MIDNIGHT_MARGIN_MS) await sleep(leftMs);
}
