import type { Score } from '../../../audio/core/midi/score';
import type { Master, Track } from '../../../audio/core/mixer/arrangement';
import type { Loop } from '../../../audio/core/mixer/loop';
import type { MetronomeSettings } from '../../../audio/core/mixer/metronome';
import type { MixerMeters } from '../../../audio/core/mixer/mixer';
import type { WindowCommand } from '../streaming/windows';

export const MIXER_PROCESSOR = 'mixer';

export type MixerCommand =
  /** A track that has not changed is given by its id, so that a drag sends the audio thread one track. */
  | { type: 'arrange'; tracks: (Track | string)[]; master?: Master }
  | { type: 'addAudio'; audioId: string; frames: number }
  | { type: 'addMidi'; audioId: string; score: Score }
  | { type: 'remove'; audioId: string }
  | WindowCommand
  | { type: 'loop'; loop: Loop | null }
  | { type: 'metronome'; settings: MetronomeSettings | null }
  | { type: 'resetLoudness' }
  | { type: 'transport'; serial: number; isPlaying: boolean; seekFrame?: number };

/** What the worklet takes on its own port. Its commands come on the one that it is given here. */
export type MixerControl = { type: 'connect'; port: MessagePort } | { type: 'dispose' };

/** Since playback last began, or the meter was reset. */
export interface MasterLoudness {
  integratedLufs: number;
  shortTermLufs: number;
  truePeakDbtp: number;
}

export interface MixerReport {
  /** Of the last transport command, so that a report which crossed a newer one is ignored. */
  serial: number;
  frame: number;
  isWaiting: boolean;
  /** The context's frame at which `frame` comes out. */
  contextFrame: number;
  meters: MixerMeters;
  loudness: MasterLoudness;
}
