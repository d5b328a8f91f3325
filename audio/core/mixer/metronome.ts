import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { Voice } from '../midi/voice.js';
import type { TrackSource } from './source.js';

export interface MetronomeSettings {
  /** Quarter notes a minute, so 6/8 clicks twice as fast as 3/4. */
  bpm: number;
  beatsPerBar: number;
  beatUnit: number;
  volume: number;
}

const CLICK_SECONDS = 0.06;

/** The two clicks: the first beat of a bar is higher and louder. */
export function createClicks(kernels: Kernels, sampleRateHz: number): Voice[] {
  return [
    { frequencyHz: 1760, level: 0.5 },
    { frequencyHz: 1175, level: 0.35 },
  ].map(
    (partial) =>
      new Voice(kernels, sampleRateHz, {
        attackSeconds: 0.0005,
        releaseSeconds: Infinity,
        partials: [{ ...partial, decaySeconds: CLICK_SECONDS }],
      }),
  );
}

export function metronomeSource(
  [accent, plain]: Voice[],
  sampleRateHz: number,
  { bpm, beatsPerBar, beatUnit, volume }: MetronomeSettings,
): TrackSource {
  const beatFrames = (sampleRateHz * 240) / (bpm * beatUnit);
  const lengthFrames = Math.round(CLICK_SECONDS * sampleRateHz);
  return {
    lengthFrames: Infinity,
    read(startFrame: number, frames: number, block: StereoBlock): void {
      const first = Math.max(0, Math.floor((startFrame - lengthFrames) / beatFrames));
      for (let beat = first; beat * beatFrames < startFrame + frames + 1; beat++) {
        const note = {
          startFrame: Math.round(beat * beatFrames),
          heldFrames: lengthFrames,
          lengthFrames,
          softness: 0,
          leftGain: volume,
          rightGain: volume,
        };
        (beat % beatsPerBar === 0 ? accent : plain).addNote(note, startFrame, frames, block);
      }
    },
  };
}
