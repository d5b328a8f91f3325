import type { StereoBlock } from '../kernels/kernels.js';
import type { Channel } from './arrangement.js';
import { laneOf, sendLane } from './automation.js';
import type { MixContext } from './context.js';
import { nameOfWire, Wire, type WirePlan } from './wire.js';

/** The wires that leave one strip, with those that are still fading out. */
export class Wiring {
  private named = new Map<string, Wire>();
  private all: Wire[] = [];

  constructor(private readonly context: MixContext) {}

  get isEmpty(): boolean {
    return this.all.length === 0;
  }

  /** Says whether a wire came or went. */
  connect(plans: WirePlan[], channel: Channel): boolean {
    const previous = this.named;
    const count = this.all.length;
    this.named = new Map();
    for (const plan of plans) {
      const name = nameOfWire(plan);
      const wire = previous.get(name) ?? new Wire(this.context, plan);
      if (!previous.delete(name)) this.all.push(wire);
      if (plan.route.kind === 'send') wire.setSend(plan.route.level, laneOf(channel, sendLane(plan.route.toId!)));
      this.named.set(name, wire);
    }
    for (const wire of previous.values()) wire.leave();
    return previous.size > 0 || this.all.length > count;
  }

  startAt(position: number): void {
    const kept = [...this.named.values()];
    for (const wire of this.all) if (!kept.includes(wire)) wire.dispose();
    this.all = kept;
    for (const wire of kept) wire.startAt(position);
  }

  rest(position: number): void {
    for (const wire of this.all) wire.rest(position);
  }

  carry(isBeforeFader: boolean, block: StereoBlock, frames: number, position: number): void {
    for (const wire of this.all) {
      if (wire.isBeforeFader !== isBeforeFader) continue;
      wire.carry(block, frames, position);
      if (!wire.isGone) continue;
      wire.dispose();
      this.all = this.all.filter((other) => other !== wire);
    }
  }

  dispose(): void {
    for (const wire of this.all) wire.dispose();
  }
}
