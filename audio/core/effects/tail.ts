import { type ChainItem, EFFECTS, type EffectType } from './parameters.js';

/** A longer tail, as of a delay at full feedback, is faded out by then. */
export const MAX_TAIL_SECONDS = 60;
/** Room for the fade that ends a tail. */
const MARGIN_SECONDS = 0.1;

function tailSeconds<Type extends EffectType>({ type, enabled, settings }: ChainItem<Type>): number {
  const seconds = (enabled && EFFECTS[type].tailSeconds?.(settings)) || 0;
  return seconds > 0 ? seconds + MARGIN_SECONDS : 0;
}

/** How long a chain sounds after its input ends. Only reverbs and delays lengthen a render. */
export const chainTailSeconds = (items: readonly ChainItem[]): number =>
  Math.min(
    MAX_TAIL_SECONDS,
    items.reduce((seconds, item) => seconds + tailSeconds(item), 0),
  );

/** How much of the end of such a tail a render fades. */
export const tailFadeSeconds = (seconds: number): number =>
  seconds >= MAX_TAIL_SECONDS ? 10 : Math.min(seconds, MARGIN_SECONDS / 2);

const LEAST_SETTLE_SECONDS = 1;
/** A release is a time constant, and after this many nothing is left of the gain reduction. */
const RELEASES_TO_SETTLE = 16;

function settleSeconds({ type, settings }: ChainItem): number {
  if (EFFECTS[type].remembers) return Infinity;
  const { bands = [] } = settings as { bands?: object[] };
  const rows = [settings, ...bands] as { release?: number; q?: number; freq?: number }[];
  // A resonance rings for about `q / freq` seconds for each 10 dB.
  return Math.max(
    ...rows.map(({ release = 0, q = 0, freq = 1 }) => (RELEASES_TO_SETTLE * release) / 1000 + (12 * q) / freq),
  );
}

/** How long after its input ends a chain has forgotten it, to far below what can be heard. */
export function chainSettleSeconds(items: readonly ChainItem[]): number {
  const ringing = items.reduce((seconds, item) => seconds + 2 * tailSeconds(item), LEAST_SETTLE_SECONDS);
  return ringing + Math.max(0, ...items.filter(({ enabled }) => enabled).map(settleSeconds));
}
