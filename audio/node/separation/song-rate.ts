import type { BlockStream } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { STEM_RATE_HZ } from '../../core/separation/stems.js';
import { decode } from '../codecs/decode.js';
import { resample } from '../codecs/resample.js';
import type { Spool } from '../files/spool.js';
import { deinterleaved, interleaved, samplesOfChunk, streamOf } from './float-wav.js';

export interface SongAtItsRate {
  path: string;
  sampleRateHz: number;
}

/** A spool of interleaved stereo at the separator's rate, copied into another at the song's. */
export async function resampleStem(
  kernels: Kernels,
  from: Spool,
  frames: number,
  to: Spool,
  rateHz: number,
  signal?: AbortSignal,
): Promise<void> {
  const blocks: BlockStream = streamOf(kernels, frames, (start, count) => {
    const samples = new Float32Array(2 * count);
    from.read(samples, 2 * start);
    return deinterleaved(samples);
  });
  for await (const chunk of resample(kernels, blocks, STEM_RATE_HZ, rateHz, signal))
    to.append(interleaved(samplesOfChunk(chunk)));
}

/**
 * Fills `rest` with the song's own samples less the other stems. So the stems sum to the song at its rate, and what
 * lies above the separator's range is kept. `listen` is shown every stem's samples as they go by. Returns the frames.
 */
export async function subtractFromSong(
  kernels: Kernels,
  song: SongAtItsRate,
  others: Spool[],
  rest: Spool,
  listen: (stems: Float32Array[]) => void,
  signal?: AbortSignal,
): Promise<number> {
  let frames = 0;
  for await (const chunk of decode(kernels, song.path, { signal })) {
    const remainder = interleaved(samplesOfChunk(chunk));
    const stems = others.map((spool) => {
      const samples = new Float32Array(remainder.length);
      spool.read(samples, 2 * frames);
      for (let at = 0; at < samples.length; at++) remainder[at] -= samples[at];
      return samples;
    });
    rest.append(remainder);
    listen([...stems, remainder]);
    frames += chunk.frames;
  }
  return frames;
}
