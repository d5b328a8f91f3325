// A bend is a clock that runs fast or slow. A note's phase follows it, so it is known at any frame and never jumps.
import type { Bend } from './song.js';

/** For each change of speed: its frame, the speed, and what the clock reads there. */
export type BentClock = Float64Array;
const STEP = 3;

export interface Stretch {
  /** The first frame at another speed. */
  untilFrame: number;
  ratio: number;
  /** What the clock reads at the frame asked for. */
  clockFrames: number;
}

export function bentClock(bends: Bend[], sampleRateHz: number): BentClock {
  const clock = new Float64Array(STEP * (bends.length + 1));
  clock[1] = 1;
  bends.forEach(([seconds, semitones], index) => {
    const frame = Math.round(seconds * sampleRateHz);
    const [lastFrame, ratio, clockFrames] = clock.subarray(STEP * index);
    clock.set([frame, 2 ** (semitones / 12), clockFrames + ratio * (frame - lastFrame)], STEP * (index + 1));
  });
  return clock;
}

export function stretchAt(clock: BentClock, frame: number): Stretch {
  let [low, high] = [1, clock.length / STEP];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (clock[STEP * middle] > frame) high = middle;
    else low = middle + 1;
  }
  const at = STEP * (low - 1);
  const ratio = clock[at + 1];
  return { untilFrame: clock[at + STEP] ?? Infinity, ratio, clockFrames: clock[at + 2] + ratio * (frame - clock[at]) };
}
