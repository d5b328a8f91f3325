// A lane of volume, pan or a send as it is played: a gain for every frame, which depends on the frame alone.
import type { StereoBlock } from '../kernels/kernels.js';
import { clamp } from '../statistics.js';
import { type Lane, panGains, type Point } from './arrangement.js';
import { countWhile, inTimeOrder, MAX_LANE_GAIN, PAN_LANE, valueAt } from './automation.js';
import type { MixContext } from './context.js';

/** The pan law is a curve, and is followed in straight steps of this much pan. */
const PAN_STEP = 1 / 16;

interface EnvelopeKernel {
  mixEnvelope(
    samples: number,
    frames: number,
    first: number,
    slope: number,
    age: number,
    offsetStep: number,
    offsetFrames: number,
  ): void;
}

interface Corner {
  frame: number;
  gains: [left: number, right: number];
}

const FLAT: Corner[] = [{ frame: 0, gains: [1, 1] }];
const frameOf = ({ frame }: Corner): number => frame;

function inPanSteps(points: Point[]): Point[] {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = to.seconds > from.seconds ? Math.ceil(Math.min(2, Math.abs(to.value - from.value)) / PAN_STEP) : 0;
    const between = Array.from({ length: Math.max(0, steps - 1) }, (_, step) => {
      const seconds = from.seconds + ((to.seconds - from.seconds) * (step + 1)) / steps;
      return { id: to.id, seconds, value: valueAt([from, to], seconds) };
    });
    return [...between, to];
  });
}

function cornersOf({ id, points }: Lane, sampleRateHz: number): Corner[] {
  const isPan = id === PAN_LANE;
  let frame = -1;
  return (isPan ? inPanSteps(inTimeOrder(points)) : inTimeOrder(points)).map(({ seconds, value }) => {
    frame = Math.max(frame + 1, Math.round(seconds * sampleRateHz));
    const gain = clamp(value, 0, MAX_LANE_GAIN);
    return { frame, gains: isPan ? panGains(clamp(value, -1, 1)) : [gain, gain] };
  });
}

export class Envelope {
  private lane: Lane | undefined;
  private corners = FLAT;
  private played = FLAT;
  private position = 0;
  /** After a jump or an edit, the gain sets out from where it was, and this much of the way is left. */
  private offsetFrames = 0;
  private readonly offsetSteps = [0, 0];

  constructor(private readonly context: MixContext) {}

  setLane(lane: Lane | undefined): void {
    if (lane === this.lane) return;
    this.lane = lane;
    this.corners = lane ? cornersOf(lane, this.context.sampleRateHz) : FLAT;
  }

  /** Goes to a position at once, as it may while nothing sounds. */
  settleAt(position: number): void {
    this.played = this.corners;
    this.position = position;
    this.offsetFrames = 0;
  }

  process(block: StereoBlock, frames: number, position: number): void {
    const { corners } = this;
    if (corners === FLAT && this.played === FLAT && !this.offsetFrames) return;
    if (position !== this.position || corners !== this.played) this.jumpTo(position);
    const { mixEnvelope } = this.context.kernels.exports<EnvelopeKernel>();
    for (let done = 0; done < frames;) {
      const next = countWhile(corners, this.position, frameOf);
      const from = corners[Math.max(0, next - 1)];
      const to = corners[Math.min(next, corners.length - 1)];
      const count = next < corners.length ? Math.min(frames - done, to.frame - this.position) : frames - done;
      for (let side = 0; side < 2; side++) {
        const slope = from === to ? 0 : (to.gains[side] - from.gains[side]) / (to.frame - from.frame);
        const samples = (side ? block.right : block.left).pointer + done * Float32Array.BYTES_PER_ELEMENT;
        const age = this.position - from.frame;
        mixEnvelope(samples, count, from.gains[side], slope, age, this.offsetSteps[side], this.offsetFrames);
      }
      this.offsetFrames = Math.max(0, this.offsetFrames - count);
      this.position += count;
      done += count;
    }
  }

  private jumpTo(position: number): void {
    const { jumpFrames, glideFrames } = this.context;
    const frames = position === this.position || this.played === FLAT ? glideFrames : jumpFrames;
    for (let side = 0; side < 2; side++) {
      const was = gainAt(this.played, this.position, side) + this.offsetSteps[side] * this.offsetFrames;
      this.offsetSteps[side] = (was - gainAt(this.corners, position, side)) / frames;
    }
    this.settleAt(position);
    this.offsetFrames = frames;
  }
}

function gainAt(corners: Corner[], frame: number, side: number): number {
  const next = countWhile(corners, frame, frameOf);
  const [from, to] = [corners[Math.max(0, next - 1)], corners[Math.min(next, corners.length - 1)]];
  const share = from === to ? 0 : (frame - from.frame) / (to.frame - from.frame);
  return from.gains[side] + (to.gains[side] - from.gains[side]) * share;
}
