import { expect, test } from 'vitest';
import { Resampler } from '../../core/resampling/resampler.js';
import { ffmpeg } from '../../testing/ffmpeg.js';
import { chunksOf, collect, joined, minus, peakOf, randomSource } from '../../testing/signals.js';
import { loadKernels } from '../kernels.js';
import { resample } from './resample.js';

const kernels = loadKernels();
const noise = (seed, frames) => Float32Array.from({ length: frames }, randomSource(seed));
const resampled = (audio, fromHz, toHz, sizes?) =>
  collect(resample(kernels, chunksOf(kernels, audio, sizes), fromHz, toHz));

/** The filter that release 0.1.0 had ffmpeg run. */
function byFfmpeg(samples, fromHz, toHz) {
  const filter = `aresample=${toHz}:filter_size=128:cutoff=0.97:kaiser_beta=12`;
  const padded = new Uint8Array(joined([samples, new Float32Array(4096)]).buffer);
  const { stdout } = ffmpeg(`-f f32le -ar ${fromHz} -ac 1 -i - -af ${filter} -f f32le -`.split(' '), padded);
  return new Float32Array(new Uint8Array(stdout).buffer);
}

test.each([
  [44_100, 48_000],
  [48_000, 44_100],
  [96_000, 48_000],
  [192_000, 44_100],
  [8000, 44_100],
  [11_025, 48_000],
  [44_101, 48_000],
  [47_999, 44_100],
])("white noise from %d to %d Hz is within −90 dB of ffmpeg's, at every sample", async (fromHz, toHz) => {
  const audio = [noise(1, 20_001), noise(2, 20_001)];
  const [left, right] = await resampled(audio, fromHz, toHz);
  expect(left.length).toBe(Math.round((20_001 * toHz) / fromHz));
  expect(20 * Math.log10(peakOf(minus(left, byFfmpeg(audio[0], fromHz, toHz))))).toBeLessThan(-90);
  expect(peakOf(minus(right, (await resampled(audio.toReversed(), fromHz, toHz))[0]))).toBeLessThan(1e-5);
});

test.each([
  [44_100, 48_000],
  [192_000, 44_100],
  [8000, 48_000],
  [88_201, 44_100],
  [44_000, 48_000],
])('from %d to %d Hz, any blocks and any stretch give the same samples', async (fromHz, toHz) => {
  const audio = [noise(3, fromHz), noise(4, fromHz)];
  const [whole] = await resampled(audio, fromHz, toHz);
  expect(peakOf(minus(whole, (await resampled(audio, fromHz, toHz, [1, 8192, 77, 5000]))[0]))).toBe(0);

  const block = kernels.block(500);
  const read = (start, frames, { left, right }, at) =>
    [left, right].forEach(({ view }, side) => view.set(audio[side].subarray(start, start + frames), at));
  const output = new Resampler(kernels, fromHz, toHz).open(read);
  const random = randomSource(5);
  const starts = Array.from({ length: 20 }, () => Math.floor(Math.abs(random()) * (whole.length - 500)));
  for (const start of [0, 1, 30, whole.length - 500, ...starts]) {
    output.read(start, 500, block);
    expect(peakOf(minus(block.left.view, whole.subarray(start)))).toBe(0);
  }
});
