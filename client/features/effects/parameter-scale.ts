import type { NumberParameter } from '../../../audio/core/effects/parameters';
import { clamp } from '../../../audio/core/statistics';

/** Where a value lies on its control, from 0 to 1. */
export const placeOf = ({ min, max, scale }: NumberParameter, value: number): number =>
  scale === 'log' ? Math.log(value / min) / Math.log(max / min) : (value - min) / (max - min);

/** The nearest value that is in range and on a step. */
export const snap = ({ min, max, step }: NumberParameter, value: number): number =>
  clamp(Number((Math.round(value / step) * step).toFixed(6)), min, max);

export function valueAt(parameter: NumberParameter, place: number): number {
  const { min, max, scale } = parameter;
  const inside = clamp(place, 0, 1);
  return snap(parameter, scale === 'log' ? min * (max / min) ** inside : min + inside * (max - min));
}

/** Moves by key presses: a step each on a linear scale, and at least a hundredth of the way on a logarithmic one. */
export function nudge(parameter: NumberParameter, value: number, presses: number): number {
  const stepped = snap(parameter, value + presses * parameter.step);
  if (parameter.scale === 'linear') return stepped;
  const turned = valueAt(parameter, placeOf(parameter, value) + presses / 100);
  return presses > 0 ? Math.max(stepped, turned) : Math.min(stepped, turned);
}

/** Reads what a user types, such as `2.5k`, `−3 dB`, `1,200`, `0,7` or `40%`. */
export function parseTyped(parameter: NumberParameter, typed: string): number | undefined {
  const text = typed
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/,(?=\d{3})/g, '')
    .replace(',', '.');
  const [, digits, suffix] = /^\s*([+-]?(?:\d+\.?\d*|\.\d+))\s*(k|ms|s)?/i.exec(text) ?? [];
  if (!digits) return undefined;
  const factors: Record<string, number> = { 'Hz.k': 1000, 'ms.s': 1000, 's.ms': 0.001 };
  const factor = parameter.unit === 'share' ? 0.01 : (factors[`${parameter.unit}.${suffix?.toLowerCase()}`] ?? 1);
  return snap(parameter, Number(digits) * factor);
}
