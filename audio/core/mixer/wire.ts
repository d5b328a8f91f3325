import { fadeBlock, Gain } from '../effects/gain.js';
import type { StereoBlock } from '../kernels/kernels.js';
import { MAX_BLOCK_FRAMES } from '../processor.js';
import { addBlock } from './add-block.js';
import type { Lane } from './arrangement.js';
import type { MixContext } from './context.js';
import { Envelope } from './envelope.js';
import type { Route } from './routing.js';

export interface WirePlan {
  route: Route;
  /** Lines this path up with the slowest one from the same track. */
  delayFrames: number;
  /** Undefined once the other end is gone. */
  target: () => StereoBlock | undefined;
}

/** Two plans with one name are the same wire. */
export const nameOfWire = ({ route, delayFrames }: WirePlan): string =>
  JSON.stringify([{ ...route, level: null }, delayFrames]);

/** One route as it is played. It fades in when it is made, and out when it is taken away. */
export class Wire {
  readonly isBeforeFader: boolean;
  private readonly level: Gain | undefined;
  private readonly envelope: Envelope;
  private readonly line: StereoBlock | undefined;
  private presenceFrames = 0;
  private direction: 1 | -1 = 1;

  constructor(
    private readonly context: MixContext,
    private readonly plan: WirePlan,
  ) {
    const { kernels, sampleRateHz } = context;
    const { route, delayFrames } = plan;
    this.isBeforeFader = route.kind === 'key' || (route.kind === 'send' && route.preFader);
    this.level = route.kind === 'send' ? new Gain(kernels, sampleRateHz, [route.level, route.level]) : undefined;
    this.envelope = new Envelope(context);
    this.line = delayFrames ? kernels.block(delayFrames + MAX_BLOCK_FRAMES) : undefined;
  }

  get isGone(): boolean {
    return this.direction < 0 && this.presenceFrames <= -this.plan.delayFrames;
  }

  setSend(level: number, lane: Lane | undefined): void {
    this.level?.update([level, level]);
    this.envelope.setLane(lane);
  }

  leave(): void {
    this.direction = -1;
  }

  startAt(position: number): void {
    this.presenceFrames = this.context.glideFrames;
    this.level?.reset();
    this.line?.silence(0, this.plan.delayFrames);
    this.rest(position);
  }

  /** Its track was silent up to this position. */
  rest(position: number): void {
    this.envelope.settleAt(position);
  }

  carry(block: StereoBlock, frames: number, position: number): void {
    const { kernels, scratch, glideFrames } = this.context;
    const { level, line, direction, presenceFrames } = this;
    const { delayFrames } = this.plan;
    let carried = block;
    if (level || direction < 0 || presenceFrames < glideFrames) {
      carried = scratch;
      scratch.copyFrom(block, 0, 0, frames);
      level?.process(scratch, frames);
      this.envelope.process(scratch, frames, position);
      fadeBlock(kernels, scratch, frames, presenceFrames, direction, glideFrames);
      this.presenceFrames = Math.min(glideFrames, presenceFrames + direction * frames);
    }
    line?.copyFrom(carried, 0, delayFrames, frames);
    const target = this.plan.target();
    if (target) addBlock(kernels, target, 0, line ?? carried, frames);
    line?.copyFrom(line, frames, 0, delayFrames);
  }

  dispose(): void {
    this.level?.dispose();
    this.line?.dispose();
  }
}
