export type StereoSamples = readonly [Float32Array, Float32Array];

/** 7.8 s: the one length that a Demucs graph takes, and that of all signal processing. */
export const SEGMENT_FRAMES = 343_980;
const LEAST_OVERLAP_SHARE = 0.1;

/** Anything that turns one segment into parts of the same length. */
export interface Separator {
  segmentFrames: number;
  separate(segment: StereoSamples): Promise<StereoSamples[]> | StereoSamples[];
}

export const silentStereo = (frames: number): StereoSamples => [new Float32Array(frames), new Float32Array(frames)];

export function addInto(target: StereoSamples, source: StereoSamples, gain = 1): void {
  target.forEach((samples, side) => {
    const added = source[side];
    for (let at = 0; at < samples.length; at++) samples[at] += gain * added[at];
  });
}

/** The fewest segments that overlap enough, spread evenly: what would be padding at the end becomes more overlap. */
export function segmentStarts(frames: number, segmentFrames = SEGMENT_FRAMES): number[] {
  const lastStart = frames - segmentFrames;
  if (lastStart <= 0) return [0];
  const steps = Math.ceil(lastStart / Math.floor(segmentFrames * (1 - LEAST_OVERLAP_SHARE)));
  return Array.from({ length: steps + 1 }, (_, index) => Math.round((index * lastStart) / steps));
}

/**
 * One step of triangular overlap-add, in place. `finished` runs from the segment's start to the next one's, and `tail`
 * is all that the next step needs to know of the past.
 */
export function joinSegment(
  frames: number,
  index: number,
  parts: StereoSamples[],
  earlierTail: StereoSamples[] = [],
): { finished: StereoSamples[]; tail: StereoSamples[] } {
  const segmentFrames = parts[0][0].length;
  const triangle = (at: number): number => Math.max(0, Math.min(at + 1, segmentFrames - at));
  const starts = segmentStarts(frames, segmentFrames);
  const start = starts[index];
  const totals = new Float32Array(segmentFrames);
  for (const other of starts.filter((other) => Math.abs(other - start) < segmentFrames)) {
    for (let at = 0; at < segmentFrames; at++) totals[at] += triangle(at + start - other);
  }
  const weights = totals.map((total, at) => triangle(at) / total);
  for (const samples of parts.flat()) for (let at = 0; at < segmentFrames; at++) samples[at] *= weights[at];
  const before = (end: number, [left, right]: StereoSamples): StereoSamples => [
    left.subarray(0, end),
    right.subarray(0, end),
  ];
  earlierTail.forEach((tail, part) => addInto(before(tail[0].length, parts[part]), tail));
  const end = (starts[index + 1] ?? frames) - start;
  return {
    finished: parts.map((part) => before(end, part)),
    tail: parts.map(([left, right]) => [left.slice(end), right.slice(end)]),
  };
}
