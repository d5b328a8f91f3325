import { gainToDb } from '../decibels.js';
import type { ChainItem, EffectSettings } from './parameters.js';

/** A longer tail, as of a delay at full feedback, is faded out by then. */
export const MAX_TAIL_SECONDS = 60;
const TAIL_FALL_DB = 80;
/** Room for the fade that ends a tail. */
const MARGIN_SECONDS = 0.1;

/** Even full feedback dies away; and with no time between them there are no repeats. */
export const loopGain = ({ time, feedback }: EffectSettings['Delay']): number =>
  time < 1 ? 0 : Math.min(feedback, 0.99);

function tailSeconds(item: ChainItem): number {
  if (!item.enabled) return 0;
  if (item.type === 'Reverb' && item.settings.mix > 0)
    return (item.settings.decay * TAIL_FALL_DB) / 60 + MARGIN_SECONDS;
  if (item.type === 'Delay' && item.settings.mix > 0 && item.settings.time > 0) {
    const echoes = 1 + Math.floor(TAIL_FALL_DB / -gainToDb(loopGain(item.settings)));
    return (echoes * item.settings.time) / 1000 + MARGIN_SECONDS;
  }
  return 0;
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
