import { tapStream } from '../core/block-stream.js';
import { packPcm } from '../core/pcm.js';
import { decode } from './decode.js';
import { writeBytes } from './encode.js';
import { loadKernels } from './kernels.js';
import { stagedProgress, type TaskOptions } from './progress.js';
import { writeWhole } from './write-whole.js';

export interface PlaybackCopyInput {
  path: string;
  sampleRateHz: number;
  outputPath: string;
}

/** Raw interleaved stereo floats, exactly as a render would read them, so that any frame is at a known byte. */
export async function playbackCopy(
  { path, sampleRateHz, outputPath }: PlaybackCopyInput,
  { signal, onProgress }: TaskOptions,
): Promise<{ frames: number }> {
  const kernels = loadKernels();
  const progress = stagedProgress({ decoding: 1 }, onProgress);
  const decoded = decode(kernels, path, { sampleRateHz, signal, onProgress: (share) => progress('decoding', share) });
  let frames = 0;
  const counted = tapStream(decoded, (chunk) => (frames += chunk.frames));
  await writeWhole(outputPath, (scratchPath) => writeBytes(packPcm(kernels, counted, 'f32'), scratchPath));
  progress('decoding', 1);
  return { frames };
}
