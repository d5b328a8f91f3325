// Importing Tone's index would create a second context, at the device's own rate.
import { Context } from 'tone/build/esm/core/context/Context.js';
import { PLAYBACK_RATE_HZ } from './pcm';

type SessionType = 'playback' | 'play-and-record';

let context: Context | undefined;
let sessionType: SessionType = 'playback';

/**
 * An iPhone with its ring switch off silences Web Audio unless the session is for playback, and gives such a session
 * no microphone. So set `play-and-record` before asking for one, and `playback` once it is let go.
 */
export function setAudioSession(type: SessionType): void {
  // Only Safari has one, and only it needs one.
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
  sessionType = type;
}

/** The tab's one context. Ask for it first in a click, or the browser keeps it suspended. */
export function audioContext(): Context {
  if (!context) setAudioSession(sessionType);
  context ??= new Context({ context: new AudioContext({ sampleRate: PLAYBACK_RATE_HZ }) });
  return context;
}
