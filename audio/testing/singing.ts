// A singer whose every note is known, and ways to measure one that owe nothing to the pitch tracker.
import { randomSource } from './signals.js';

export interface SungNote {
  start: number;
  seconds: number;
  /** In MIDI notes, with any fraction. */
  pitch: number;
  /** Where it slides to, in a straight line. */
  endPitch?: number;
  vibratoCents?: number;
  gainDb?: number;
}

export const VIBRATO_HZ = 5.5;
const FORMANTS = [
  [700, 110],
  [1200, 120],
  [2800, 180],
];
export const hzOf = (pitch: number): number => 440 * 2 ** ((pitch - 69) / 12);

/** A buzz through the three resonances of an "ah". */
export function sing(notes: SungNote[], seconds: number, rateHz = 44_100): Float32Array {
  const voice = new Float32Array(Math.round(seconds * rateHz));
  for (const { start, seconds: length, pitch, endPitch = pitch, vibratoCents = 0, gainDb = 0 } of notes) {
    const note = new Float64Array(Math.round(length * rateHz));
    let [phase, soft] = [0.5, 0];
    note.forEach((_, at) => {
      const time = at / rateHz;
      const swing = (vibratoCents / 100) * Math.sin(2 * Math.PI * VIBRATO_HZ * time);
      phase += hzOf(pitch + ((endPitch - pitch) * time) / length + swing) / rateHz;
      const harmonics = Math.floor(7000 / hzOf(pitch));
      const buzz = Math.sin((2 * harmonics + 1) * Math.PI * phase) / (Math.sin(Math.PI * phase) || 1e-12) - 1;
      note[at] = soft += (600 / rateHz) * (buzz - soft);
    });
    for (const [hz, widthHz] of FORMANTS) {
      const radius = Math.exp((-Math.PI * widthHz) / rateHz);
      const [a, b] = [2 * radius * Math.cos((2 * Math.PI * hz) / rateHz), radius * radius];
      note.forEach((x, at) => (note[at] = (1 - a + b) * x + a * (note[at - 1] ?? 0) - b * (note[at - 2] ?? 0)));
    }
    const gain = (0.1 * 10 ** (gainDb / 20)) / Math.sqrt(note.reduce((sum, x) => sum + x * x, 0) / note.length);
    const first = Math.round(start * rateHz);
    note.forEach(
      (x, at) => (voice[first + at] += gain * x * Math.min(1, Math.min(at, note.length - at) / (0.025 * rateHz))),
    );
  }
  return voice;
}

/** Adds noise between two times. Each `tilt` is one more difference, which moves it toward an "s". */
export function addNoise(samples: Float32Array, from: number, to: number, levelDb: number, tilt = 0, rateHz = 44_100) {
  const random = randomSource(Math.round(from * 100) + 1);
  let noise = new Float32Array(Math.round((to - from) * rateHz)).map(random);
  for (let turn = 0; turn < tilt; turn++) noise = noise.map((x, at, all) => x - (all[at - 1] ?? 0));
  const gain = 10 ** (levelDb / 20) / Math.sqrt(noise.reduce((sum, x) => sum + x * x, 0) / noise.length);
  noise.forEach((x, at) => (samples[Math.round(from * rateHz) + at] += gain * x));
  return samples;
}

export const part = (samples: Float32Array, from: number, to: number, rateHz = 44_100) =>
  samples.subarray(Math.round(from * rateHz), Math.round(to * rateHz));

/** How far a tone near `pitch` lies from it every 5 ms, from how its phase turns. */
export function centsFrom(samples: Float32Array, pitch: number, rateHz = 44_100): number[] {
  const step = (2 * Math.PI * hzOf(pitch)) / rateHz;
  const [width, hop] = [Math.round((5 * rateHz) / hzOf(pitch)), Math.round(rateHz / 200)];
  const phases: number[] = [];
  for (let start = 0; start + width < samples.length; start += hop) {
    let [re, im] = [0, 0];
    for (let at = start; at < start + width; at++) {
      const value = samples[at] * Math.sin((Math.PI * (at - start)) / width) ** 2;
      re += value * Math.cos(step * at);
      im -= value * Math.sin(step * at);
    }
    phases.push(Math.atan2(im, re));
  }
  return phases.slice(1).map((phase, at) => {
    const turn = Math.atan2(Math.sin(phase - phases[at]), Math.cos(phase - phases[at]));
    return 1200 * Math.log2(1 + turn / hop / step);
  });
}

export const meanOf = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
export const deviationOf = (values: number[]): number =>
  Math.sqrt(meanOf(values.map((x) => x * x)) - meanOf(values) ** 2);

/** How long the held peak takes to climb from 10% to 90% at a hit near `seconds`. */
export function riseTimeMs(samples: Float32Array, seconds: number, rateHz = 44_100): number {
  const around = part(samples, seconds - 0.08, seconds + 0.04, rateHz).map(Math.abs);
  const peak = around.reduce((most, x) => Math.max(most, x), 0);
  const [low, high] = [0.1, 0.9].map((share) => around.findIndex((x) => x >= share * peak));
  return (1000 * (high - low)) / rateHz;
}
