// Importing Tone's index would create a second context, at the device's own rate.
import { Context } from 'tone/build/esm/core/context/Context.js';
import { PLAYBACK_RATE_HZ } from './pcm';

let context: Context | undefined;

/** The tab's one context. Ask for it first in a click, or the browser keeps it suspended. */
export function audioContext(): Context {
  context ??= new Context({ context: new AudioContext({ sampleRate: PLAYBACK_RATE_HZ }) });
  return context;
}
