import type { Loop } from '../../../audio/core/mixer/clip-reader';
import type { MixerCommand } from './messages';
import type { PlacedClip } from './streamer';
import type { AudioLinks } from './window-server';

export type StreamerCommand =
  /** The first. The port leads to the mixer's worklet. */
  | { type: 'open'; port: MessagePort }
  /** Passed on, so that the mixer hears of an audio before it is sent any of its windows. */
  | { type: 'mixer'; command: MixerCommand }
  | { type: 'add'; audioId: string; truePeakDbtp: number | null; links: AudioLinks }
  | { type: 'remove'; audioId: string }
  | {
      type: 'follow';
      clips: PlacedClip[];
      position: number;
      loop: Loop | null;
      isPlaying: boolean;
      hasSources: boolean;
    };

export type StreamerNews =
  | { type: 'opened' }
  | { type: 'refused'; audioId: string; status: number }
  | { type: 'lossless'; isLossless: boolean }
  /** The answer goes to `reply`: the new links, or null. */
  | { type: 'linksExpired'; audioId: string; reply: MessagePort };
