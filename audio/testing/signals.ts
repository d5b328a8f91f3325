import type { Chunk } from '../core/block-stream.js';
import type { Kernels } from '../core/kernels/kernels.js';
import { MAX_BLOCK_FRAMES, type Processor } from '../core/processor.js';

export type Stereo = [Float32Array, Float32Array];

/** Uniform in −1 to 1, the same for the same seed. */
export function randomSource(seed: number): () => number {
  let state = (Math.imul(seed, 0x9e3779b1) + 0x6d2b79f5) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state / 2 ** 31;
  };
}

export function sine(hz: number, amplitude: number, seconds: number, rateHz: number, phase = 0): Float32Array {
  return new Float32Array(Math.round(seconds * rateHz)).map(
    (_, at) => amplitude * Math.sin((2 * Math.PI * hz * at) / rateHz + phase),
  );
}

export interface SongStyle {
  seconds: number;
  rateHz?: number;
  seed?: number;
  gain?: number;
  /** How much hiss and hi-hat. */
  brightness?: number;
  width?: number;
  drums?: number;
}

/** Something like music: a kick and a hat, a bass line, and a wide bed of coloured noise that swells. */
export function song({
  seconds,
  rateHz = 44_100,
  seed = 1,
  gain = 0.25,
  brightness = 0.1,
  width = 0.4,
  drums = 1,
}: SongStyle): Stereo {
  const random = randomSource(seed);
  const left = new Float32Array(Math.round(seconds * rateHz));
  const right = new Float32Array(left.length);
  const pink = () => {
    const poles = [60, 400, 2500].map((hz) => Math.exp((-2 * Math.PI * hz) / rateHz));
    const weights = poles.map((pole) => 0.25 * Math.sqrt(1 - pole * pole));
    const states = [0, 0, 0];
    return () => {
      const white = random();
      for (let at = 0; at < 3; at++) states[at] = poles[at] * states[at] + weights[at] * white;
      return states[0] + states[1] + states[2] + brightness * white;
    };
  };
  const [midBed, sideBed] = [pink(), pink()];
  for (let at = 0; at < left.length; at++) {
    const time = at / rateHz;
    const beat = time % 0.5;
    const kick = Math.exp(-18 * beat) * Math.sin(2 * Math.PI * (55 * beat + 2 * (1 - Math.exp(-40 * beat))));
    const hat = 4 * brightness * Math.exp(-60 * ((time + 0.25) % 0.5)) * random();
    const bass = 0.15 * Math.sin(2 * Math.PI * [82, 110, 98, 73][Math.floor(time / 2) % 4] * time);
    const swell = 0.75 + 0.25 * Math.sin(time / 2 + seed);
    const mid = drums * (kick + hat) + bass + swell * midBed();
    const side = width * swell * sideBed();
    left[at] = gain * (mid + side);
    right[at] = gain * (mid - side);
  }
  return [left, right];
}

/** Cut into blocks of the given sizes, in turn. */
export function* chunksOf(kernels: Kernels, [left, right]: Stereo, sizes = [MAX_BLOCK_FRAMES]): Generator<Chunk> {
  const block = kernels.block(MAX_BLOCK_FRAMES);
  for (let at = 0, turn = 0; at < left.length; turn++) {
    const frames = Math.min(sizes[turn % sizes.length], left.length - at);
    block.left.view.set(left.subarray(at, at + frames));
    block.right.view.set(right.subarray(at, at + frames));
    yield { block, frames };
    at += frames;
  }
  block.dispose();
}

export function runThrough(kernels: Kernels, processor: Processor, input: Stereo, sizes?: number[]): Stereo {
  const output: Stereo = [input[0].slice(), input[1].slice()];
  let at = 0;
  for (const { block, frames } of chunksOf(kernels, input, sizes)) {
    processor.process(block, frames);
    output[0].set(block.left.view.subarray(0, frames), at);
    output[1].set(block.right.view.subarray(0, frames), at);
    at += frames;
  }
  return output;
}

export async function collect(source: AsyncIterable<Chunk> | Iterable<Chunk>): Promise<Stereo> {
  const parts: Stereo[] = [];
  for await (const { block, frames } of source)
    parts.push([block.left.view.slice(0, frames), block.right.view.slice(0, frames)]);
  return [joined(parts.map((part) => part[0])), joined(parts.map((part) => part[1]))];
}

export function joined(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((frames, part) => frames + part.length, 0));
  parts.reduce((at, part) => (whole.set(part, at), at + part.length), 0);
  return whole;
}

export const peakOf = (samples: Float32Array): number =>
  samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
export const rmsDb = (samples: Float32Array): number =>
  10 * Math.log10(samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length);
export const minus = (a: Float32Array, b: Float32Array): Float32Array => a.map((sample, at) => sample - b[at]);

export function amplitudeAt(samples: Float32Array, hz: number, rateHz: number): number {
  let [re, im] = [0, 0];
  samples.forEach((sample, at) => {
    const windowed = sample * Math.sin((Math.PI * at) / samples.length) ** 2;
    re += windowed * Math.cos((2 * Math.PI * hz * at) / rateHz);
    im += windowed * Math.sin((2 * Math.PI * hz * at) / rateHz);
  });
  return (4 * Math.hypot(re, im)) / samples.length;
}
