import { type BlockStream, tapStream } from '../../core/block-stream.js';
import type { OutputFormat } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import type { Reductions } from '../../core/loudness/maximizer.js';
import { applyStage, type StageSettings, underCeiling } from '../../core/loudness/stage.js';
import type { Profiled } from '../../core/meters/profile.js';
import type { DecodeOptions } from '../codecs/decode.js';
import { encode } from '../codecs/encode.js';
import { encodeInHalves } from '../codecs/encode-in-halves.js';
import { resample } from '../codecs/resample.js';
import { profileRingTask } from '../profiling/profile-ring.js';
import { runTask } from '../threads/pool.js';
import { withRelay } from '../threads/relay.js';
import { dipPeaks, type MeasuredMp3, measureMp3 } from './mp3-peaks.js';

/** It only ever takes off tenths of a decibel, for a moment. */
const GUARD_RELEASE_MS = 5;

/** Where a stream goes once it is limited. */
export interface Rendering {
  kernels: Kernels;
  audioRateHz: number;
  /** The stream's length, at `audioRateHz`. */
  frames: number;
  format: OutputFormat;
  /** Given, an MP3's few peaks over it are turned down in the file. */
  dipsOverDbtp?: number;
  leadFrames?: number;
  /** Done last, at the format's rate. It must not raise a peak. */
  finish?: (blocks: BlockStream) => BlockStream;
  signal?: AbortSignal;
  onProgress?: (stage: 'rendering' | 'verifying', share: number) => void;
}

/** Resampling moves a bright peak a little, so a second limiter holds the ceiling after it. */
function atFormatRate(rendering: Rendering, limited: BlockStream, ceilingDbtp: number): BlockStream {
  const { kernels, audioRateHz, format, signal } = rendering;
  if (audioRateHz === format.sampleRateHz) return limited;
  const resampled = resample(kernels, limited, audioRateHz, format.sampleRateHz, signal);
  const guard = { inputGainDb: 0, ceilingDbtp, releaseMs: GUARD_RELEASE_MS, clipping: 0 };
  return underCeiling(kernels, resampled, format.sampleRateHz, guard);
}

/** Encodes a stream that is under the ceiling already, and measures the file. */
export async function encodeMeasured(
  rendering: Rendering,
  limited: BlockStream,
  ceilingDbtp: number,
  path: string,
): Promise<Profiled | MeasuredMp3> {
  const { kernels, audioRateHz, format, finish = (blocks) => blocks, dipsOverDbtp, signal, onProgress } = rendering;
  const blocks = finish(atFormatRate(rendering, limited, ceilingDbtp));
  const frames = (rendering.frames * format.sampleRateHz) / audioRateHz;
  const during = (stage: 'rendering' | 'verifying'): Pick<DecodeOptions, 'signal' | 'onProgress'> => ({
    signal,
    onProgress: (share) => onProgress?.(stage, share),
  });
  if (format.codec === 'mp3') {
    await encodeInHalves(kernels, blocks, format, path, { frames, ...during('rendering') });
    const measured = await measureMp3(kernels, path, during('verifying'));
    return dipsOverDbtp === undefined ? measured : dipPeaks(kernels, path, measured, dipsOverDbtp, signal);
  }
  let done = 0;
  const counted = tapStream(blocks, (chunk) => onProgress?.('rendering', Math.min(1, (done += chunk.frames) / frames)));
  // A lossless file decodes to what went in, give or take a step of dither, so it is measured on the way.
  const [profiled] = await withRelay(
    kernels,
    'listens',
    (ring) => runTask(profileRingTask, { ring, sampleRateHz: format.sampleRateHz }),
    (relay) => encode(kernels, relay(counted), format, path, signal),
  );
  onProgress?.('verifying', 0);
  return profiled;
}

/** Limits and encodes a song, and measures the file. */
export async function renderLimited(
  rendering: Rendering,
  source: BlockStream,
  settings: StageSettings,
  path: string,
): Promise<Profiled & Reductions> {
  let reductions = { limitingDb: 0, clippingDb: 0 };
  const onEnd = (taken: Reductions): void => void (reductions = taken);
  const { kernels, audioRateHz, leadFrames } = rendering;
  const limited = applyStage(kernels, source, audioRateHz, settings, { leadFrames, onEnd });
  const { profile, peaks } = await encodeMeasured(rendering, limited, settings.ceilingDbtp, path);
  return { profile, peaks, ...reductions };
}
