import { spawnSync } from 'node:child_process';
import { ffmpegProgram } from '../node/codecs/ffmpeg.js';
import type { Stereo } from './signals.js';

export function ffmpeg(args: string[], input?: Uint8Array) {
  const run = spawnSync(ffmpegProgram(), ['-y', '-nostats', ...args], {
    input,
    maxBuffer: 2 ** 30,
  });
  if (run.status !== 0) throw new Error(`ffmpeg failed: ${run.error ?? run.stderr}`);
  return run;
}

/** Saves any number of channels through ffmpeg: as a float WAV, unless `options` says otherwise. */
export function save(
  file: string,
  channels: Float32Array[],
  rateHz = 44_100,
  options = '-c:a pcm_f32le -f wav',
): string {
  const samples = new Float32Array(channels.length * channels[0].length);
  channels.forEach((channel, index) =>
    channel.forEach((sample, at) => (samples[at * channels.length + index] = sample)),
  );
  const input = `-f f32le -ar ${rateHz} -ac ${channels.length} -i -`.split(' ');
  ffmpeg([...input, ...options.split(' '), file], new Uint8Array(samples.buffer));
  return file;
}

/** A stereo file as ffmpeg decodes and measures it, which owes nothing to this project's code. */
export function measure(file: string) {
  const meter = ['-map', '0:a', '-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-'];
  const { stdout, stderr } = ffmpeg(['-i', file, ...meter, '-map', '0:a', '-f', 'f32le', '-']);
  const log = stderr.toString();
  const [lufs, rangeLu, truePeakDbtp] = ['I', 'LRA', 'Peak'].map((key) =>
    parseFloat(log.split('Summary:').at(-1)!.match(`${key}: +(\\S+)`)![1]),
  );
  const samples = new Float32Array(new Uint8Array(stdout).buffer);
  const audio = [0, 1].map((side) =>
    new Float32Array(samples.length / 2).map((_, at) => samples[2 * at + side]),
  ) as Stereo;
  return { lufs, rangeLu, truePeakDbtp, audio, stream: /Audio: (.*)/.exec(log)![1] };
}

/** The first channel of a file, at this rate. */
export const leftOf = (file: string, rateHz = 44_100): Float32Array =>
  new Float32Array(
    new Uint8Array(ffmpeg(['-i', file, '-af', 'pan=mono|c0=c0', '-ar', `${rateHz}`, '-f', 'f32le', '-']).stdout).buffer,
  );

const OCTAVES_HZ = [63, 125, 250, 500, 1000, 2000, 4000, 8000, 14_000];

/** The level of each octave, by ffmpeg. */
export function octavesDb(file: string): number[] {
  const meters = OCTAVES_HZ.map(
    (hz) => `[0]bandpass=${hz}:t=o:w=1,bandpass=${hz}:t=o:w=1,astats=measure_perchannel=none`,
  );
  const log = ffmpeg(['-i', file, '-filter_complex', meters.join(';'), '-f', 'null', '-']).stderr.toString();
  return [...log.matchAll(/RMS level dB: (\S+)/g)].map(([, levelDb]) => Number(levelDb));
}
