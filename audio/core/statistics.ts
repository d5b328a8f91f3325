export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));
export const tenth = (value: number): number => Math.round(10 * value) / 10;
/** Never −0, which JSON would not keep. */
export const hundredth = (value: number): number => Math.round(100 * value) / 100 + 0;

export const mean = (values: readonly number[]): number => sum(values) / Math.max(1, values.length);

/** The middle value, or the mean of the middle two. */
export function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2;
}

/** 0 where there are no values. */
export function percentiles(values: ArrayLike<number>, ...shares: number[]): number[] {
  const sorted = Float64Array.from(values).sort();
  return shares.map((share) => sorted[Math.round(share * (values.length - 1))] ?? 0);
}

/** A Gaussian average whose weights are scaled back up to 1 near the ends. `sigma` is in elements. */
export function smooth(values: readonly number[], sigma: number): number[] {
  const reach = Math.ceil(3 * sigma);
  const weights = Array.from({ length: reach + 1 }, (_, distance) => Math.exp(-0.5 * (distance / sigma) ** 2));
  return values.map((_, centre) => {
    let total = 0;
    let weight = 0;
    for (let at = Math.max(0, centre - reach); at <= Math.min(values.length - 1, centre + reach); at++) {
      total += weights[Math.abs(at - centre)] * values[at];
      weight += weights[Math.abs(at - centre)];
    }
    return total / weight;
  });
}

/** Straight lines between elements, and flat past the ends. */
export function valueAt(values: readonly number[], position: number): number {
  const inside = clamp(position, 0, values.length - 1);
  const index = Math.floor(inside);
  return values[index] + (inside - index) * ((values[index + 1] ?? values[index]) - values[index]);
}

/** Where the run of `length` elements with the largest sum starts. */
export function startOfLargestRun(values: readonly number[], length: number): number {
  let best = 0;
  let lead = 0;
  for (let start = 1; start + length <= values.length; start++) {
    lead += values[start + length - 1] - values[start - 1];
    if (lead > 0) [best, lead] = [start, 0];
  }
  return best;
}
