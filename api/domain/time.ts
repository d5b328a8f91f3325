export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;
/** Korea keeps no daylight saving time. */
const KST_OFFSET_MS = 9 * HOUR_MS;

export const later = (time: Date, byMs: number): Date => new Date(time.getTime() + byMs);

export function startOfKstDay(time: Date): Date {
  return new Date(Math.floor((time.getTime() + KST_OFFSET_MS) / DAY_MS) * DAY_MS - KST_OFFSET_MS);
}

/** How many monthly anniversaries of `start` have come by `time`. */
export function kstMonthsBetween(start: Date, time: Date): number {
  let months = Math.max(0, Math.floor((time.getTime() - start.getTime()) / (31 * DAY_MS)));
  while (addKstMonths(start, months + 1) <= time) months++;
  return months;
}

/** By the Korean calendar; 31 January plus a month is the last day of February. */
export function addKstMonths(time: Date, months: number): Date {
  const local = later(time, KST_OFFSET_MS);
  const day = local.getUTCDate();
  local.setUTCMonth(local.getUTCMonth() + months);
  if (local.getUTCDate() !== day) local.setUTCDate(0);
  return later(local, -KST_OFFSET_MS);
}
