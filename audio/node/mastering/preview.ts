import { type BlockStream, takeFrames, tapStream } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { LevelMeter } from '../../core/meters/level-meter.js';
import { packPcm } from '../../core/pcm.js';
import { resample } from '../codecs/resample.js';
import { writeBytes } from '../files/write-bytes.js';
import { scratchPathBeside } from '../files/write-whole.js';
import type { PreviewFile } from '../threads/task.js';

/** The browser's own rate. */
const PREVIEW_RATE_HZ = 48_000;
/** Long enough for the slowest format to be finished before it runs out. */
export const MOST_PREVIEW_SECONDS = 30;
/** A job can be cancelled for a refund after its preview, so that must never be most of the song. */
export const MOST_PREVIEW_SHARE = 0.5;
/** The resampler rings where its input is cut, so the cut comes this much later. */
const RUN_ON_SECONDS = 0.1;

export const previewSecondsOf = (songSeconds: number): number =>
  Math.floor(Math.min(MOST_PREVIEW_SECONDS, MOST_PREVIEW_SHARE * songSeconds));

export interface PlannedMaster {
  blocks: BlockStream;
  frames: number;
  sampleRateHz: number;
  integratedLufs: number;
  mostSeconds?: number;
}

/** Writes into the folder of `besidePath`. A master that is silent, or under two seconds, gets none. */
export async function writePreview(
  kernels: Kernels,
  { blocks, frames, sampleRateHz, integratedLufs, mostSeconds = MOST_PREVIEW_SECONDS }: PlannedMaster,
  besidePath: string,
  signal?: AbortSignal,
): Promise<PreviewFile | undefined> {
  const durationSeconds = Math.min(mostSeconds, previewSecondsOf(frames / sampleRateHz));
  if (!durationSeconds || !Number.isFinite(integratedLufs)) return undefined;
  const opening = takeFrames(blocks, Math.round((durationSeconds + RUN_ON_SECONDS) * sampleRateHz));
  const resampled = resample(kernels, opening, sampleRateHz, PREVIEW_RATE_HZ, signal);
  const meter = new LevelMeter(kernels, PREVIEW_RATE_HZ);
  const measured = tapStream(takeFrames(resampled, durationSeconds * PREVIEW_RATE_HZ), (chunk) =>
    meter.process(chunk.block, chunk.frames),
  );
  const path = scratchPathBeside(besidePath);
  await writeBytes(packPcm(kernels, measured, 'f32'), path);
  const { peaks } = meter.read();
  meter.dispose();
  return { path, durationSeconds, integratedLufs, peaks };
}
