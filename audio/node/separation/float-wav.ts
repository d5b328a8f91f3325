import { closeSync, constants, fdatasyncSync, ftruncateSync, openSync, readSync, writeSync } from 'node:fs';
import type { Chunk } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { SEGMENT_FRAMES, silentStereo, type StereoSamples } from '../../core/separation/segments.js';
import { STEM_RATE_HZ } from '../../core/separation/stems.js';
import { stereoWavHeader, WAV_HEADER_BYTES } from '../codecs/wav.js';

const FRAME_BYTES = 8;
const byteOf = (frame: number): number => WAV_HEADER_BYTES + frame * FRAME_BYTES;

export function interleaved([left, right]: StereoSamples): Float32Array {
  const samples = new Float32Array(2 * left.length);
  for (let at = 0; at < left.length; at++) {
    samples[2 * at] = left[at];
    samples[2 * at + 1] = right[at];
  }
  return samples;
}

export const samplesOfChunk = ({ block, frames }: Chunk): StereoSamples => [
  block.left.view.subarray(0, frames),
  block.right.view.subarray(0, frames),
];

/** Audio that is read by position, as a stream. */
export function* streamOf(
  kernels: Kernels,
  totalFrames: number,
  read: (startFrame: number, frames: number) => StereoSamples,
): Generator<Chunk> {
  const block = kernels.block(MAX_BLOCK_FRAMES);
  try {
    for (let start = 0; start < totalFrames; start += MAX_BLOCK_FRAMES) {
      const frames = Math.min(MAX_BLOCK_FRAMES, totalFrames - start);
      const [left, right] = read(start, frames);
      block.left.view.set(left);
      block.right.view.set(right);
      yield { block, frames };
    }
  } finally {
    block.dispose();
  }
}

export function deinterleaved(samples: Float32Array, frames = samples.length / 2): StereoSamples {
  const [left, right] = silentStereo(frames);
  for (let at = 0; 2 * at < samples.length; at++) {
    left[at] = samples[2 * at];
    right[at] = samples[2 * at + 1];
  }
  return [left, right];
}

/** A stereo float WAV of our own, read and written by position, so that doing a segment again changes nothing. */
export class FloatWav {
  private readonly descriptor: number;

  constructor(
    private readonly file: string,
    access: 'read' | 'write',
  ) {
    this.descriptor = openSync(file, access === 'read' ? 'r' : constants.O_RDWR | constants.O_CREAT);
  }

  /** Silent past `endFrame`. */
  readSegment(startFrame: number, endFrame: number, segmentFrames = SEGMENT_FRAMES): StereoSamples {
    const frames = Math.min(segmentFrames, endFrame - startFrame);
    const samples = new Float32Array(2 * frames);
    if (readSync(this.descriptor, samples, 0, samples.byteLength, byteOf(startFrame)) < samples.byteLength) {
      throw new Error(`${this.file} is cut short`);
    }
    return deinterleaved(samples, segmentFrames);
  }

  write(startFrame: number, audio: StereoSamples): void {
    const samples = interleaved(audio);
    for (let done = 0; done < samples.byteLength;) {
      done += writeSync(this.descriptor, samples, done, samples.byteLength - done, byteOf(startFrame) + done);
    }
  }

  setLength(frames: number): void {
    // Past 4 GB a WAV cannot state its length, and 0 means "to the end".
    const header = stereoWavHeader(STEM_RATE_HZ, 32, byteOf(frames) < 2 ** 32 ? frames * FRAME_BYTES : 0);
    writeSync(this.descriptor, header, 0, header.length, 0);
    ftruncateSync(this.descriptor, byteOf(frames));
  }

  flush(): void {
    fdatasyncSync(this.descriptor);
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
