/** The highest place first, and then the other peaks that reach `share` of it, each `apart` from any higher one. */
export function highestPeaks(scores: ArrayLike<number>, share: number, apart: number): number[] {
  let best = 0;
  for (let at = 1; at < scores.length; at++) if (scores[at] > scores[best]) best = at;
  const high: number[] = [];
  for (let at = 0; at < scores.length; at++) if (scores[at] > share * scores[best]) high.push(at);
  const peaks = [best];
  for (const at of high.sort((one, other) => scores[other] - scores[one]))
    if (peaks.every((peak) => Math.abs(peak - at) > apart)) peaks.push(at);
  return peaks;
}
