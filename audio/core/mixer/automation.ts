// What a lane can move, and its value at any time.
import { linear, type NumberParameter, type Parameter } from '../effects/definition.js';
import { type ChainItem, EFFECTS } from '../effects/parameters.js';
import { clamp } from '../statistics.js';
import type { Channel, Lane, Point } from './arrangement.js';

/** These lanes multiply the fader or the send's level, which therefore still work. */
export const VOLUME_LANE = 'volume';
export const sendLane = (busId: string): string => `send:${busId}`;
export const MAX_LANE_GAIN = 4;
export const PAN_LANE = 'pan';
/** `setting` is a parameter's name, or `bands.2.gain` for one of the third band. */
export const effectLane = (effectId: string, setting: string): string => `fx:${effectId}:${setting}`;

export const isGainLane = (laneId: string): boolean => laneId === VOLUME_LANE || laneId.startsWith('send:');

export interface EffectTarget {
  item: ChainItem;
  name: string;
  bandIndex: number | null;
  parameter: Parameter;
}

type Settings = Record<string, unknown> & { bands?: Record<string, unknown>[] };

/** Undefined where the lane is not an effect's, or its effect or band is gone. */
export function effectTargetOf(fxChain: readonly ChainItem[], laneId: string): EffectTarget | undefined {
  const [, effectId, band, name] = /^fx:(.+):(?:bands\.(\d+)\.)?(\w+)$/s.exec(laneId) ?? [];
  const item = fxChain.find(({ id }) => id === effectId);
  if (!item) return undefined;
  const { parameters, bands } = EFFECTS[item.type];
  const table = band ? (item.settings as Settings).bands?.[Number(band)] && bands?.parameters : parameters;
  if (!table || !Object.hasOwn(table, name)) return undefined;
  return { item, name, bandIndex: band ? Number(band) : null, parameter: table[name] };
}

/** Every lane that an effect could have. */
export function lanesOfEffect({ id, type, settings }: ChainItem): string[] {
  const { parameters, bands } = EFFECTS[type];
  const ofBands = ((settings as Settings).bands ?? []).flatMap((_, index) =>
    Object.keys(bands!.parameters).map((name) => `bands.${index}.${name}`),
  );
  return [...Object.keys(parameters), ...ofBands].map((setting) => effectLane(id, setting));
}

/** A lane holds numbers: a choice is its index, and a switch is 0 or 1. */
export function asNumber(parameter: Parameter): NumberParameter {
  if (parameter.kind === 'number') return parameter;
  return linear(0, parameter.kind === 'choice' ? parameter.choices.length - 1 : 1, 0, 1, 'none');
}

export function settingOf({ parameter }: EffectTarget, value: number): number | string | boolean {
  const { min, max } = asNumber(parameter);
  const within = clamp(value, min, max);
  if (parameter.kind === 'number') return within;
  return parameter.kind === 'choice' ? parameter.choices[Math.round(within)] : within >= 0.5;
}

/** The setting as the knob has it, in a lane's terms. */
export function restingValueOf({ item, name, bandIndex, parameter }: EffectTarget): number {
  const settings = item.settings as Settings;
  const setting = (bandIndex === null ? settings : settings.bands![bandIndex])[name];
  return parameter.kind === 'choice' ? parameter.choices.indexOf(setting as string) : Number(setting);
}

export function withSetting(item: ChainItem, target: EffectTarget, value: number): ChainItem {
  const settings = item.settings as Settings;
  const { name, bandIndex } = target;
  const setting = { [name]: settingOf(target, value) };
  const bands = settings.bands?.map((band, index) => (index === bandIndex ? { ...band, ...setting } : band));
  return { ...item, settings: { ...settings, ...(bandIndex === null ? setting : { bands }) } } as ChainItem;
}

export const inTimeOrder = (points: readonly Point[]): Point[] => points.toSorted((a, b) => a.seconds - b.seconds);

/** How many entries of a rising list pass the test, which holds for a first stretch of them. */
export function countWhile<Entry>(entries: ArrayLike<Entry>, limit: number, valueOf: (entry: Entry) => number): number {
  let [low, high] = [0, entries.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueOf(entries[middle]) > limit) high = middle;
    else low = middle + 1;
  }
  return low;
}

const secondsOf = ({ seconds }: Point): number => seconds;

/** Straight between points, on the parameter's own scale, and level outside them. `points` are in time order. */
export function valueAt(points: readonly Point[], seconds: number, scale: 'linear' | 'log' = 'linear'): number {
  const next = countWhile(points, seconds, secondsOf);
  const [from, to] = [points[Math.max(0, next - 1)], points[Math.min(next, points.length - 1)]];
  if (from === to) return from.value;
  const share = (seconds - from.seconds) / (to.seconds - from.seconds);
  return scale === 'log' && from.value > 0 && to.value > 0
    ? from.value * (to.value / from.value) ** share
    : from.value + (to.value - from.value) * share;
}

/** A lane without points moves nothing. */
export const laneOf = ({ automation }: Channel, laneId: string): Lane | undefined =>
  automation.find(({ id, points }) => id === laneId && points.length > 0);

/** The chain with each automated setting at its highest, which is when it rings longest. */
export function atLongest({ fxChain, automation }: Channel): ChainItem[] {
  return automation.reduce((items, { id, points }) => {
    const target = effectTargetOf(items, id);
    if (!target || !points.length) return items;
    const highest = points.reduce((most, { value }) => Math.max(most, value), -Infinity);
    return items.map((item) => (item === target.item ? withSetting(item, target, highest) : item));
  }, fxChain);
}
