import { ffmpeg } from './ffmpeg.js';
import { minus, rmsDb } from './signals.js';

/** Interleaved stereo at 44.1 kHz, as ffmpeg decodes it. */
export const samplesOf = (file: string): Float32Array =>
  new Float32Array(new Uint8Array(ffmpeg(['-i', file, '-ar', '44100', '-ac', '2', '-f', 'f32le', '-']).stdout).buffer);

export const sumOf = (files: { path: string }[]): Float32Array =>
  files.map((file) => samplesOf(file.path)).reduce((total, samples) => total.map((sample, at) => sample + samples[at]));

/** The signal-to-distortion ratio of an estimate that should be the truth times `gainDb`. */
export function sdrDb(truth: Float32Array, estimate: Float32Array, gainDb = 0): number {
  if (estimate.length !== truth.length) throw new Error(`${estimate.length} samples in place of ${truth.length}`);
  const gain = 10 ** (gainDb / 20);
  const wanted = truth.map((sample) => gain * sample);
  return rmsDb(wanted) - rmsDb(minus(wanted, estimate));
}
