// An MP3 encoder uses one core, so a song's two halves get an encoder each. They overlap, and are joined at a frame
// where either could follow the other. The result decodes as if one encoder had written it.
import { rm } from 'node:fs/promises';
import path from 'node:path';
import type { BlockStream } from '../../core/block-stream.js';
import type { Mp3Format } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { packPcm } from '../../core/pcm.js';
import { writeBytes } from '../files/write-bytes.js';
import { scratchPathBeside } from '../files/write-whole.js';
import { mp3CodecArgs } from './encode.js';
import { Ffmpeg, rawStereoArgs, STRICT_ARGS } from './ffmpeg.js';
import { MP3_FRAME_LENGTH, type Mp3File, withMp3File } from './mp3-file.js';

const FLOAT_FRAME_BYTES = 8;
/** Under this, starting a second encoder saves nothing. */
const LEAST_HALVED_SECONDS = 10;
/** The first encoder starts sooner, so it gets a little more. */
const FIRST_SHARE = 0.53;
/** At 44.1 kHz the frames' sizes repeat after this many. A half that starts on a multiple keeps the pattern. */
const SIZE_CYCLE_FRAMES = 49;
/** In MP3 frames from the second half's start. Before `from` its encoder is settling, and after `to` the first's ends. */
const OVERLAP = { from: 16, to: 64, end: 68 };
/** Of the time, what making the stream takes. */
const READING_SHARE = 0.15;

export interface HalvesOptions {
  /** About how long the stream is. It only decides where the halves meet. */
  frames: number;
  signal?: AbortSignal;
  onProgress?: (share: number) => void;
}

/** False where the halves fit at no frame. The second starts at the first's frame `start`. */
function join(first: Mp3File, second: Mp3File, start: number): boolean {
  for (let at = OVERLAP.from; at < Math.min(OVERLAP.to, second.frameCount); at++) {
    const hasRoom = second.borrowedBytes(at) <= first.borrowedBytes(start + at);
    if (!hasRoom || second.windowsOf(2 * at) !== first.windowsOf(2 * (start + at))) continue;
    first.continueWith(start + at, second, at);
    first.updateInfo();
    return true;
  }
  return false;
}

/** For a stream that is made faster than it is encoded. It waits in a scratch file, and the file gets no tag. */
export async function encodeInHalves(
  kernels: Kernels,
  source: BlockStream,
  format: Mp3Format,
  file: string,
  { frames, signal, onProgress }: HalvesOptions,
): Promise<void> {
  const [floatsPath, secondPath] = [scratchPathBeside(file), scratchPathBeside(file)];
  const failed = new AbortController();
  const either = signal ? AbortSignal.any([signal, failed.signal]) : failed.signal;
  const encodedSeconds = new Map<string, number>();
  let framesRead = 0;
  function report(): void {
    const encoded = [...encodedSeconds.values()].reduce((total, seconds) => total + seconds * format.sampleRateHz, 0);
    onProgress?.(Math.min(1, (READING_SHARE * framesRead + (1 - READING_SHARE) * encoded) / frames));
  }
  async function encodePart(to: string, fromFrame: number, ...options: string[]): Promise<void> {
    const raw = [
      ...rawStereoArgs('f32', format.sampleRateHz),
      '-skip_initial_bytes',
      `${FLOAT_FRAME_BYTES * fromFrame}`,
    ];
    const input = ['-progress', 'pipe:1', ...raw, '-i', `file:${path.resolve(floatsPath)}`];
    const output = [...mp3CodecArgs(format), ...options, '-id3v2_version', '0', '-y', `file:${path.resolve(to)}`];
    for await (const text of new Ffmpeg([...STRICT_ARGS, ...input, ...output], either).run()) {
      const microseconds = /out_time_us=(\d+)/.exec(text.toString())?.[1];
      if (microseconds) encodedSeconds.set(to, Number(microseconds) / 1e6);
      report();
    }
  }

  const start = SIZE_CYCLE_FRAMES * Math.floor((FIRST_SHARE * frames) / MP3_FRAME_LENGTH / SIZE_CYCLE_FRAMES);
  const firstFrames =
    frames < LEAST_HALVED_SECONDS * format.sampleRateHz ? Infinity : (start + OVERLAP.end) * MP3_FRAME_LENGTH;
  let first: Promise<void> | undefined;
  async function* floats(): AsyncGenerator<Uint8Array> {
    for await (const bytes of packPcm(kernels, source, 'f32')) {
      either.throwIfAborted();
      if (framesRead >= firstFrames) {
        first ??= encodePart(file, 0, '-af', `atrim=end_sample=${firstFrames}`).catch((error) => failed.abort(error));
      }
      yield bytes;
      framesRead += bytes.length / FLOAT_FRAME_BYTES;
      report();
    }
  }
  async function addSecond(): Promise<boolean> {
    await encodePart(secondPath, start * MP3_FRAME_LENGTH);
    await first;
    either.throwIfAborted();
    return withMp3File(file, (one) => withMp3File(secondPath, (other) => join(one, other, start)));
  }
  try {
    await writeBytes(floats(), floatsPath);
    if (!first || !(await addSecond())) await encodePart(file, 0);
  } finally {
    failed.abort();
    await first;
    await Promise.all([floatsPath, secondPath].map((scratch) => rm(scratch, { force: true })));
  }
}
