import type { Kernels } from '../../core/kernels/kernels.js';
import { addInto } from '../../core/separation/segments.js';
import { STEM_RATE_HZ } from '../../core/separation/stems.js';
import { MOST_PREVIEW_SECONDS, MOST_PREVIEW_SHARE, writePreview } from '../mastering/preview.js';
import type { PreviewFile } from '../threads/task.js';
import { type FloatWav, streamOf } from './float-wav.js';

type OpeningWriter = (vocals: FloatWav, framesDone: number, integratedLufs: number) => Promise<PreviewFile | undefined>;

/** Writes the song's opening without its vocals, anew each time that more of it is separated, until it is as long as a preview may be. */
export function openingWriter(kernels: Kernels, song: FloatWav, songFrames: number, besidePath: string): OpeningWriter {
  const mostSeconds = Math.floor(Math.min(MOST_PREVIEW_SECONDS, (MOST_PREVIEW_SHARE * songFrames) / STEM_RATE_HZ));
  let writtenSeconds = 0;
  return async (vocals, framesDone, integratedLufs) => {
    // The resampler reads a little past the end.
    const seconds = Math.min(mostSeconds, Math.floor(framesDone / STEM_RATE_HZ - 0.25));
    if (seconds <= writtenSeconds) return undefined;
    writtenSeconds = seconds;
    const blocks = streamOf(kernels, framesDone, (start, frames) => {
      const backing = song.readSegment(start, framesDone, frames);
      addInto(backing, vocals.readSegment(start, framesDone, frames), -1);
      return backing;
    });
    const frames = (seconds * STEM_RATE_HZ) / MOST_PREVIEW_SHARE;
    return writePreview(kernels, { blocks, frames, sampleRateHz: STEM_RATE_HZ, integratedLufs }, besidePath);
  };
}
