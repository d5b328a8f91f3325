import { clamp } from '../statistics.js';
import type { Tape } from '../tape/tape.js';
import { blur, type Contour, CONTOUR_STEPS_PER_SECOND, pitchToHz, type Span, stepsIn, sungSpans } from './contour.js';
import { sungPitches } from './phrases.js';

/** All that tuning needs to know of a take, for each step. It holds at any sample rate. */
export interface Melody {
  pitches: Float32Array;
  /** How far past its last pulse the voice is, from 0 to 1 cycle. */
  phases: Float32Array;
}

interface PulseKernel {
  voicePulse(left: number, right: number, frames: number, phase: number, step: number, result: number): void;
}

const PULSE_SIGMA_STEPS = stepsIn(0.02);
/** The pulses may wander from the pitch by this share of a cycle in each cycle. */
const MOST_WANDER = 0.1;
const wrapped = (cycles: number): number => cycles - Math.round(cycles);
const cyclesBetween = (pitches: Float32Array, step: number): number =>
  (pitchToHz(pitches[step - 1]) + pitchToHz(pitches[step])) / (2 * CONTOUR_STEPS_PER_SECOND);

/** Finds the pulses of the vocal folds. Grains that are centred on them keep the voice's formants. */
export function melodyOf(tape: Tape, contour: Contour): Melody {
  const pitches = sungPitches(contour);
  const { kernels, sampleRateHz } = tape;
  const { voicePulse } = kernels.exports<PulseKernel>();
  const frames = Math.round(sampleRateHz / CONTOUR_STEPS_PER_SECOND);
  const block = kernels.block(frames + 1);
  const result = kernels.doubles(2);
  const phases = new Float32Array(pitches.length);
  for (const { start, end } of sungSpans(pitches)) {
    const [cycles, re, im] = [0, 0, 0].map(() => new Float64Array(end - start));
    for (let at = 0; at < end - start; at++) {
      if (at) cycles[at] = cycles[at - 1] + cyclesBetween(pitches, start + at);
      const perFrame = pitchToHz(pitches[start + at]) / sampleRateHz;
      tape.read(block, Math.round(((start + at - 0.5) * sampleRateHz) / CONTOUR_STEPS_PER_SECOND), frames + 1);
      const first = cycles[at] - (perFrame * frames) / 2;
      voicePulse(block.left.pointer, block.right.pointer, frames, first, perFrame, result.pointer);
      [re[at], im[at]] = result.view;
    }
    const [slowRe, slowIm] = [re, im].map((part) => blur(part, PULSE_SIGMA_STEPS));
    let pulse = 0;
    cycles.forEach((count, at) => {
      const most = at ? MOST_WANDER * (count - cycles[at - 1]) : 1;
      pulse += clamp(wrapped(Math.atan2(slowIm[at], slowRe[at]) / (2 * Math.PI) - pulse), -most, most);
      phases[start + at] = count - pulse - Math.floor(count - pulse);
    });
  }
  block.dispose();
  result.dispose();
  return { pitches, phases };
}

/** When each pulse of a sung span comes, in steps. */
export function pulsesIn({ pitches, phases }: Melody, { start, end }: Span): number[] {
  const pulses: number[] = [];
  for (let step = start + 1; step < end; step++) {
    const expected = cyclesBetween(pitches, step);
    const cycles = Math.round(phases[step - 1] + expected - phases[step]);
    const advance = cycles + phases[step] - phases[step - 1];
    for (let cycle = 1; cycle <= cycles; cycle++) pulses.push(step - 1 + (cycle - phases[step - 1]) / advance);
  }
  return pulses;
}

/** Three bytes a step: the pitch in 1/500 semitone, low byte first, and the phase in 1/256 cycle. */
const STEP_BYTES = 3;
const PITCH_UNITS = 500;

export function packMelody({ pitches, phases }: Melody): Uint8Array {
  const view = new DataView(new ArrayBuffer(STEP_BYTES * pitches.length));
  pitches.forEach((pitch, step) => {
    view.setUint16(STEP_BYTES * step, Math.round(pitch * PITCH_UNITS), true);
    view.setUint8(STEP_BYTES * step + 2, Math.min(255, Math.floor(phases[step] * 256)));
  });
  return new Uint8Array(view.buffer);
}

export function unpackMelody(bytes: Uint8Array): Melody {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const steps = new Float32Array(bytes.length / STEP_BYTES);
  return {
    pitches: steps.map((_, step) => view.getUint16(STEP_BYTES * step, true) / PITCH_UNITS),
    phases: steps.map((_, step) => (view.getUint8(STEP_BYTES * step + 2) + 0.5) / 256),
  };
}
