import type { KernelArray, StereoBlock } from '../kernels/kernels.js';
import { addNote, packVoice } from '../midi/voice.js';
import { ClipReader, Reel } from './clip-reader.js';
import type { MixContext } from './context.js';
import type { TrackSource } from './source.js';

export interface MetronomeSettings {
  /** Quarter notes a minute, so 6/8 clicks twice as fast as 3/4. */
  bpm: number;
  beatsPerBar: number;
  beatUnit: number;
  volume: number;
  /** For a count-in: no click begins at or after this. */
  untilFrame?: number;
}

const CLICK_SECONDS = 0.06;
/** The first beat of a bar is higher and louder. */
const CLICKS = [
  { frequencyHz: 1760, level: 0.5 },
  { frequencyHz: 1175, level: 0.35 },
];

export class Metronome {
  private readonly clicks: KernelArray<Float32Array>[];
  private readonly reader: ClipReader;

  constructor(private readonly context: MixContext) {
    this.reader = new ClipReader(context);
    this.clicks = CLICKS.map((partial) => {
      const partials = [{ ...partial, decaySeconds: CLICK_SECONDS }];
      const values = packVoice({ attackSeconds: 0.0005, releaseSeconds: Infinity, partials }, context.sampleRateHz);
      const voice = context.kernels.floats(values.length);
      voice.view.set(values);
      return voice;
    });
  }

  set(settings: MetronomeSettings | null): void {
    const whole = { start: -Infinity, end: Infinity, sourceOffset: 0, gain: 1, fades: [] };
    this.reader.reel = new Reel(settings ? [{ ...whole, source: this.sourceOf(settings) }] : []);
  }

  startAt(position: number): void {
    this.reader.startAt(position);
  }

  addTo(block: StereoBlock, offset: number, frames: number, position: number): void {
    this.reader.moveTo(position);
    this.reader.addTo(block, offset, frames);
  }

  dispose(): void {
    for (const click of this.clicks) click.dispose();
  }

  private sourceOf({ bpm, beatsPerBar, beatUnit, volume, untilFrame = Infinity }: MetronomeSettings): TrackSource {
    const { kernels, sampleRateHz } = this.context;
    const [accent, plain] = this.clicks;
    const beatFrames = (sampleRateHz * 240) / (bpm * beatUnit);
    const lengthFrames = Math.round(CLICK_SECONDS * sampleRateHz);
    return {
      lengthFrames: Infinity,
      read(startFrame: number, frames: number, block: StereoBlock): void {
        const endFrame = Math.min(startFrame + frames + 1, untilFrame - 1);
        for (let beat = Math.floor((startFrame - lengthFrames) / beatFrames); beat * beatFrames < endFrame; beat++) {
          const note = {
            startFrame: Math.round(beat * beatFrames),
            heldFrames: lengthFrames,
            lengthFrames,
            softness: 0,
            leftGain: volume,
            rightGain: volume,
          };
          addNote(
            kernels,
            sampleRateHz,
            (beat % beatsPerBar ? plain : accent).pointer,
            note,
            startFrame,
            frames,
            block,
          );
        }
      },
    };
  }
}
