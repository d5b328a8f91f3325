import { type BlockStream, type Chunk, processStream } from '../../core/block-stream.js';
import { PitchShift } from '../../core/effects/pitch-shift/processor.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { secondsOf } from '../../core/tape/tape.js';
import { openAudio } from '../codecs/decode.js';
import { withTapes } from '../files/disk-tape.js';
import { loadKernels } from '../kernels.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { type AudioOrder, writeTape } from './write-audio.js';

export interface TransposeInput extends AudioOrder {
  path: string;
  semitones: number;
  maxDurationSeconds?: number;
}

export interface TransposeReport {
  durationSeconds: number;
  semitones: number;
  /** A key change raises the peaks of a mastered song. Under 0 where it was turned down so as not to clip. */
  gainDb: number;
}

export async function* transposeStream(
  kernels: Kernels,
  source: BlockStream,
  sampleRateHz: number,
  semitones: number,
): AsyncGenerator<Chunk> {
  if (!semitones) return yield* source;
  const shifter = new PitchShift(kernels, sampleRateHz, { semitones });
  try {
    yield* processStream(kernels, source, shifter);
  } finally {
    shifter.dispose();
  }
}

/** A file in another key, with its length and timing. */
export async function transpose(
  input: TransposeInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<TransposeReport> {
  const kernels = loadKernels();
  const { path, semitones, maxDurationSeconds } = input;
  const progress = stagedProgress({ transposing: 1, rendering: input.formatId === 'mp3-320' ? 2 : 0.2 }, onProgress);
  return withTapes(kernels, input.outputPath, signal, async (record) => {
    const { blocks, sampleRateHz } = await openAudio(kernels, path, {
      maxDurationSeconds,
      signal,
      onProgress: (share) => progress('transposing', share),
    });
    const tape = await record(transposeStream(kernels, blocks, sampleRateHz, semitones), sampleRateHz);
    const gainDb = await writeTape(tape, input, signal, (share) => progress('rendering', share));
    return { durationSeconds: secondsOf(tape), semitones, gainDb };
  });
}

export const transposeTask = defineTask(import.meta.url, transpose);
