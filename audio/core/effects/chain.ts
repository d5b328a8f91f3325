import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { containOverflow } from '../overflow.js';
import { MAX_BLOCK_FRAMES, type Processor } from '../processor.js';
import { GLIDE_SECONDS } from './controls.js';
import type { Effect } from './effect.js';
import { fadeBlock, type GainKernel } from './gain.js';
import type { ChainItem, EffectSettings, EffectType } from './parameters.js';
import * as processors from './processors.js';
import { chainTailSeconds } from './tail.js';

const PROCESSORS: {
  [Type in EffectType]: new (
    kernels: Kernels,
    sampleRateHz: number,
    settings: EffectSettings[Type],
  ) => Effect<EffectSettings[Type]>;
} = processors;

const createEffect = <Type extends EffectType>(
  kernels: Kernels,
  sampleRateHz: number,
  item: ChainItem<Type>,
): Effect<unknown> => new PROCESSORS[item.type](kernels, sampleRateHz, item.settings);

interface Slot {
  item: ChainItem;
  effect: Effect<unknown>;
  /** How far it has faded in. */
  presenceFrames: number;
  leaving: boolean;
}

/**
 * Effects in series. One that is added or switched on fades in, one that is removed or bypassed fades out, and one
 * that moves does both. No effect is ever given an overflow, and none leaves the chain.
 */
export class Chain implements Processor {
  /** Of the effects that are on, so it can change with `setChain`. */
  latencyFrames = 0;
  tailFrames = 0;
  private slots: Slot[] = [];
  private running = false;
  private restedFrames = 0;
  private readonly dry: StereoBlock;
  private readonly fadeFrames: number;

  constructor(
    private readonly kernels: Kernels,
    private readonly sampleRateHz: number,
    items: readonly ChainItem[] = [],
  ) {
    this.dry = kernels.block(MAX_BLOCK_FRAMES);
    this.fadeFrames = Math.round(GLIDE_SECONDS * sampleRateHz);
    this.setChain(items);
  }

  /** Takes effect at once before the first block and after `reset`, and otherwise without a click. */
  setChain(items: readonly ChainItem[]): void {
    const wanted = items.filter((item) => item.enabled);
    const staying = slotsThatStay(this.slots, wanted);
    const slots: Slot[] = [];
    let next = 0;
    const addUpTo = (end: number): void => {
      for (; next < end; next++) {
        const item = wanted[next];
        slots.push({
          item,
          effect: createEffect(this.kernels, this.sampleRateHz, item),
          presenceFrames: 0,
          leaving: false,
        });
      }
    };
    for (const slot of this.slots) {
      const index = staying.get(slot);
      slot.leaving = index === undefined;
      if (index !== undefined) {
        addUpTo(index);
        const item = wanted[next++];
        if (JSON.stringify(item.settings) !== JSON.stringify(slot.item.settings)) slot.effect.update(item.settings);
        slot.item = item;
      }
      slots.push(slot);
    }
    addUpTo(wanted.length);
    this.slots = slots;
    this.latencyFrames = slots.reduce((frames, slot) => frames + (slot.leaving ? 0 : slot.effect.latencyFrames), 0);
    this.tailFrames = Math.round(chainTailSeconds(items) * this.sampleRateHz);
    if (this.running) this.dropFadedOut();
    else this.reset();
  }

  /** New settings for one effect that is on, at less cost than `setChain`. */
  updateItem(item: ChainItem): void {
    const slot = this.slots.find((one) => !one.leaving && one.item.id === item.id)!;
    slot.item = item;
    slot.effect.update(item.settings);
  }

  latencyBefore(itemId: string): number {
    let frames = 0;
    for (const { item, effect, leaving } of this.slots) {
      if (leaving) continue;
      if (item.id === itemId) break;
      frames += effect.latencyFrames;
    }
    return frames;
  }

  /** Passes over silence, once the chain has settled in it. */
  rest(frames: number): void {
    for (const { effect } of this.slots) effect.rest?.(frames);
    this.restedFrames += frames;
  }

  /** `keys` holds the sidechains, by the id of the effect that listens. */
  process(block: StereoBlock, frames: number, keys?: ReadonlyMap<string, StereoBlock>): void {
    this.running = true;
    if (this.restedFrames) this.wake();
    let anyLeaving = false;
    containOverflow(this.kernels, block, frames);
    for (const slot of this.slots) {
      anyLeaving ||= slot.leaving;
      const key = keys?.get(slot.item.id);
      if (slot.leaving || slot.presenceFrames < this.fadeFrames) this.processFading(slot, block, frames, key);
      else slot.effect.process(block, frames, key);
      containOverflow(this.kernels, block, frames);
    }
    if (anyLeaving) this.dropFadedOut();
  }

  /** For each effect that is on and reduces gain, by id: its deepest reduction since the last call, in positive dB. */
  takeReductionsDb(): Record<string, number> {
    return Object.fromEntries(
      this.slots.flatMap(({ item, effect, leaving }) =>
        effect.takeReductionDb && !leaving ? [[item.id, effect.takeReductionDb()]] : [],
      ),
    );
  }

  reset(): void {
    this.running = false;
    this.restedFrames = 0;
    for (const slot of this.slots) {
      slot.presenceFrames = slot.leaving ? 0 : this.fadeFrames;
      slot.effect.reset();
    }
    this.dropFadedOut();
  }

  dispose(): void {
    for (const { effect } of this.slots) effect.dispose();
    this.dry.dispose();
  }

  private wake(): void {
    for (const { effect } of this.slots) {
      if (!effect.cycleFrames) continue;
      this.dry.silence(0, effect.cycleFrames);
      effect.process(this.dry, this.restedFrames % effect.cycleFrames);
    }
    this.restedFrames = 0;
  }

  /** The input fades too: a sudden start would come out of a delay later, as a click. */
  private processFading(slot: Slot, block: StereoBlock, frames: number, key?: StereoBlock): void {
    const { dry, fadeFrames } = this;
    const direction = slot.leaving ? -1 : 1;
    dry.copyFrom(block, 0, 0, frames);
    fadeBlock(this.kernels, block, frames, slot.presenceFrames, direction, fadeFrames);
    slot.effect.process(block, frames, key);
    const { fxBlend } = this.kernels.exports<GainKernel>();
    fxBlend(block.left.pointer, dry.left.pointer, frames, slot.presenceFrames, direction, fadeFrames);
    fxBlend(block.right.pointer, dry.right.pointer, frames, slot.presenceFrames, direction, fadeFrames);
    slot.presenceFrames = Math.max(0, Math.min(fadeFrames, slot.presenceFrames + direction * frames));
  }

  private dropFadedOut(): void {
    this.slots = this.slots.filter(({ leaving, presenceFrames, effect }) => {
      if (leaving && presenceFrames === 0) effect.dispose();
      return !leaving || presenceFrames > 0;
    });
  }
}

/**
 * The most slots that are already in the wanted order, each with its index there. Reverbs and delays count for more,
 * since a fresh one would lose its tail.
 */
function slotsThatStay(slots: Slot[], wanted: ChainItem[]): Map<Slot, number> {
  const runs = [{ weight: 0, last: -1, members: [] as [Slot, number][] }];
  const heaviest = (among: typeof runs): (typeof runs)[number] =>
    among.reduce((best, run) => (run.weight > best.weight ? run : best));
  for (const slot of slots) {
    const index = wanted.findIndex(({ id, type }) => id === slot.item.id && type === slot.item.type);
    if (index < 0 || slot.leaving) continue;
    const { weight, members } = heaviest(runs.filter(({ last }) => last < index));
    runs.push({
      weight: weight + (chainTailSeconds([slot.item]) > 0 ? slots.length : 1),
      last: index,
      members: [...members, [slot, index]],
    });
  }
  return new Map(heaviest(runs).members);
}
