import { Chain } from '../effects/chain.js';
import { type ChainItem, EFFECTS } from '../effects/parameters.js';
import type { Channel, Point } from './arrangement.js';
import { asNumber, type EffectTarget, effectTargetOf, inTimeOrder, valueAt, withSetting } from './automation.js';
import type { MixContext } from './context.js';

const CATCH_UP_STEPS = 4;

interface Moved {
  item: ChainItem;
  lanes: { target: EffectTarget; points: Point[]; value: number }[];
}

/**
 * A chain whose settings follow lanes. The timeline is cut into steps of one glide, and at each the effects set out
 * for the values at the next. They arrive just then, so the sound depends on the position and not on the past.
 */
export class AutomatedChain extends Chain {
  private items: ChainItem[] = [];
  private moved: Moved[] = [];
  private stepEnd = NaN;

  constructor(private readonly context: MixContext) {
    super(context.kernels, context.sampleRateHz);
  }

  setChannel({ fxChain, automation }: Channel, position: number): void {
    const lanes = automation.flatMap(({ id, points }) => {
      const target = points.length > 0 && effectTargetOf(fxChain, id);
      return target ? [{ target, points: inTimeOrder(points), value: NaN }] : [];
    });
    this.items = fxChain;
    this.moved = fxChain
      .map((item) => ({ item, lanes: lanes.filter(({ target }) => target.item === item) }))
      .filter(({ item, lanes }) => item.enabled && lanes.length > 0);
    this.setChain(this.itemsAt(position));
    this.stepEnd = NaN;
  }

  startAt(position: number): void {
    if (this.moved.length > 0) this.setChain(this.itemsAt(position));
    this.reset();
    this.stepEnd = NaN;
  }

  /** How long it must run, after a time in which it did not follow, for its settings to be exact again. */
  get catchUpFrames(): number {
    return this.moved.length > 0 ? CATCH_UP_STEPS * this.context.glideFrames : 0;
  }

  get mustKeepFollowing(): boolean {
    return this.moved.some(({ item }) => EFFECTS[item.type].remembersChanges);
  }

  framesUntilStep(position: number): number {
    return this.moved.length > 0 ? this.endOfStep(position) - position : Infinity;
  }

  /** Call it before each run of frames. */
  follow(position: number): void {
    if (!this.moved.length || this.endOfStep(position) === this.stepEnd) return;
    this.stepEnd = this.endOfStep(position);
    for (const moved of this.moved) if (this.read(moved, this.stepEnd)) this.updateItem(itemOf(moved));
  }

  private endOfStep(position: number): number {
    const { glideFrames } = this.context;
    return (Math.floor(position / glideFrames) + 1) * glideFrames;
  }

  private itemsAt(position: number): ChainItem[] {
    return this.items.map((item) => {
      const moved = this.moved.find((one) => one.item === item);
      if (moved) this.read(moved, position);
      return moved ? itemOf(moved) : item;
    });
  }

  private read({ item, lanes }: Moved, position: number): boolean {
    const seconds = (position - this.latencyBefore(item.id)) / this.context.sampleRateHz;
    let hasChanged = false;
    for (const lane of lanes) {
      const value = valueAt(lane.points, seconds, asNumber(lane.target.parameter).scale);
      hasChanged ||= value !== lane.value;
      lane.value = value;
    }
    return hasChanged;
  }
}

const itemOf = ({ item, lanes }: Moved): ChainItem =>
  lanes.reduce((changed, { target, value }) => withSetting(changed, target, value), item);
