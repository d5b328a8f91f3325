import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { type BentClock, bentClock, stretchAt } from './bent-clock.js';

/** Times are how long a fall of 60 dB takes. */
export interface PartialDesign {
  frequencyHz: number;
  level: number;
  /** Left out, it holds. */
  decaySeconds?: number;
  /** How much more of it the softest note loses than the note as a whole. */
  softnessDb?: number;
  /** Makes it a band of noise of about this width. */
  noiseWidthHz?: number;
  phase?: number;
  pan?: number;
}

export interface VoiceDesign {
  attackSeconds: number;
  /** Infinity for a sound that ignores its note's end. */
  releaseSeconds: number;
  vibrato?: { rateHz: number; depthCents: number };
  /** It starts this many times higher, and settles. */
  sweep?: { ratio: number; seconds: number };
  partials: PartialDesign[];
}

export interface VoiceNote {
  startFrame: number;
  heldFrames: number;
  lengthFrames: number;
  /** 0 for the hardest note, 1 for the softest. */
  softness: number;
  leftGain: number;
  rightGain: number;
  /** Left out, it is never bent. */
  clock?: BentClock;
}

interface SynthKernel {
  synthAddNote(
    voice: number,
    ageFrames: number,
    heldFrames: number,
    endFrames: number,
    cutFrames: number,
    softness: number,
    seed: number,
    bendRatio: number,
    bendLeadFrames: number,
    leftGain: number,
    rightGain: number,
    left: number,
    right: number,
    frames: number,
  ): void;
}

const STEADY = bentClock([], 1);
const HALVINGS_IN_60_DB = Math.log2(1000);
const VIBRATO_ONSET_SECONDS = 2.5;
const HIGHEST_PARTIAL_HZ = 18_000;
/** Every note ends in a fade of this length, which matters when it is cut short. */
export const CUT_SECONDS = 0.005;

/** One sound at one pitch, as the kernel reads it. It holds no state, so any number of notes can share it. */
export function packVoice(design: VoiceDesign, sampleRateHz: number): number[] {
  const rate = (seconds: number): number => HALVINGS_IN_60_DB / (seconds * sampleRateHz);
  const { vibrato = { rateHz: 1, depthCents: 0 }, sweep = { ratio: 1, seconds: 1 } } = design;
  const partials = design.partials.filter(
    ({ frequencyHz, level }) => level !== 0 && frequencyHz < Math.min(HIGHEST_PARTIAL_HZ, 0.45 * sampleRateHz),
  );
  return [
    partials.length,
    rate(design.attackSeconds),
    rate(design.releaseSeconds),
    vibrato.rateHz / sampleRateHz,
    ((2 ** (vibrato.depthCents / 1200) - 1) * sampleRateHz) / (2 * Math.PI * vibrato.rateHz),
    rate(VIBRATO_ONSET_SECONDS),
    (sweep.ratio - 1) / (rate(sweep.seconds) * Math.LN2),
    rate(sweep.seconds),
    ...partials.flatMap(
      ({ frequencyHz, level, decaySeconds = Infinity, softnessDb = 0, noiseWidthHz = 0, phase = 0, pan = 0 }) => [
        frequencyHz / sampleRateHz,
        Math.log2(Math.abs(level)),
        rate(decaySeconds),
        (softnessDb / 60) * HALVINGS_IN_60_DB,
        noiseWidthHz / sampleRateHz,
        phase,
        Math.sign(level) * Math.sqrt(1 - pan),
        Math.sign(level) * Math.sqrt(1 + pan),
      ],
    ),
  ];
}

/** Adds what lies of the note in a block that begins at `blockStartFrame`. */
export function addNote(
  kernels: Kernels,
  sampleRateHz: number,
  voicePointer: number,
  note: VoiceNote,
  blockStartFrame: number,
  frames: number,
  block: StereoBlock,
): void {
  const kernel = kernels.exports<SynthKernel>();
  const end = Math.min(blockStartFrame + frames, note.startFrame + note.lengthFrames);
  const { clock = STEADY } = note;
  const startClockFrames = stretchAt(clock, note.startFrame).clockFrames;
  for (let from = Math.max(blockStartFrame, note.startFrame); from < end;) {
    const { untilFrame, ratio, clockFrames } = stretchAt(clock, from);
    const count = Math.min(end, untilFrame) - from;
    const ageFrames = from - note.startFrame;
    const offsetBytes = (from - blockStartFrame) * Float32Array.BYTES_PER_ELEMENT;
    // The start seeds the noise, so that no two drum hits are quite alike.
    kernel.synthAddNote(
      voicePointer,
      ageFrames,
      note.heldFrames,
      note.lengthFrames,
      CUT_SECONDS * sampleRateHz,
      note.softness,
      note.startFrame,
      ratio,
      clockFrames - startClockFrames - ratio * ageFrames,
      note.leftGain,
      note.rightGain,
      block.left.pointer + offsetBytes,
      block.right.pointer + offsetBytes,
      count,
    );
    from += count;
  }
}
