import { AudioError } from '../../core/audio-error.js';
import type { Chunk } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import type { SourceWarning } from '../../core/meters/analysis.js';
import { sampleRepairer, unpackPcm } from '../../core/pcm.js';
import type { StatedLength } from './input-log.js';
import { hasAudioAfter, notAudio, openPcmSource } from './pcm-source.js';
import { resample } from './resample.js';
import type { WavHeader } from './wav.js';

const MOST_CHANNELS = 6;
const LOWEST_RATE_HZ = 8000;
const HIGHEST_RATE_HZ = 192_000;
/** Past this share of broken samples, a repair would be heard. */
const MOST_REPAIRED_SHARE = 0.01;
/** A lossy file's stated length includes the encoder's padding. */
const STATED_LENGTH_SLACK_SECONDS = 1;
/** A whole file may decode this much short of its stated length: an encoder's padding, and rounding. */
const PADDING = { frames: 4096, seconds: 0.05 };

export interface DecodeOptions {
  /** The file's own rate, if left out. */
  sampleRateHz?: number;
  maxDurationSeconds?: number;
  signal?: AbortSignal;
  /** The share of the file that has been read. */
  onProgress?: (share: number) => void;
}

export interface AudioInput {
  /** Of the file, whatever rate was asked for. */
  sampleRateHz: number;
  channels: number;
  /** Grows as `blocks` is read. */
  repairedSamples: number;
  /** Less came out than the file says it holds. Known once `blocks` is read. */
  isIncomplete: boolean;
  /** Known once `blocks` is read. */
  losses: SourceWarning[];
  /** Stereo floats. Reading to the end, or breaking off, closes the file. */
  blocks: AsyncGenerator<Chunk>;
}

export const isSupportedRate = (rateHz: number): boolean => rateHz >= LOWEST_RATE_HZ && rateHz <= HIGHEST_RATE_HZ;

function assertSupported({ channels, sampleRateHz }: WavHeader): void {
  if (channels > MOST_CHANNELS) {
    throw new AudioError('UNSUPPORTED_CHANNELS', `${channels} channels are more than 5.1`, { channels });
  }
  if (!isSupportedRate(sampleRateHz)) {
    const message = `a sample rate of ${sampleRateHz} Hz is outside 8 to 192 kHz`;
    throw new AudioError('UNSUPPORTED_SAMPLE_RATE', message, { sampleRateHz });
  }
}

function tooLong(maxDurationSeconds: number): AudioError {
  const maxMinutes = Math.round(maxDurationSeconds / 6) / 10;
  return new AudioError('AUDIO_TOO_LONG', `longer than ${maxMinutes} minutes`, { maxDurationSeconds, maxMinutes });
}

/** Opens a file by its content, never its name. Use `decode` unless you need its rate before its samples. */
export async function openAudio(kernels: Kernels, file: string, options: DecodeOptions = {}): Promise<AudioInput> {
  const { maxDurationSeconds = Infinity, signal, onProgress } = options;
  const source = await openPcmSource(file, signal);
  const { sampleRateHz, channels, encoding } = source.header;
  try {
    assertSupported(source.header);
  } catch (error) {
    await source.close();
    throw error;
  }

  async function refuseStatedLength({ seconds, guessed }: StatedLength): Promise<void> {
    const mostSeconds = maxDurationSeconds + STATED_LENGTH_SLACK_SECONDS;
    if (seconds <= mostSeconds) return;
    // A guess can be many times too long, where a variable bit rate begins with silence.
    if (!guessed || (await hasAudioAfter(file, mostSeconds, signal))) throw tooLong(maxDurationSeconds);
  }

  async function* read(): AsyncGenerator<Chunk> {
    const repair = sampleRepairer(kernels);
    let frames = 0;
    let stated: StatedLength | undefined;
    try {
      for await (const chunk of unpackPcm(kernels, source.bytes, source.header)) {
        signal?.throwIfAborted();
        frames += chunk.frames;
        if (!stated && (stated = source.statedLength())) await refuseStatedLength(stated);
        if (frames / sampleRateHz > maxDurationSeconds) throw tooLong(maxDurationSeconds);
        if (encoding === 'f32') input.repairedSamples += repair(chunk);
        if (stated) onProgress?.(Math.min(1, frames / sampleRateHz / stated.seconds));
        yield chunk;
      }
    } finally {
      await source.close();
    }
    if (!frames) throw notAudio();
    // Not by the decoder's errors, which a mere tag at the end also causes.
    input.isIncomplete = (frames + PADDING.frames) / sampleRateHz + PADDING.seconds < (source.wholeSeconds() ?? 0);
    input.losses = source.losses();
    if (input.repairedSamples > 2 * frames * MOST_REPAIRED_SHARE) {
      throw new AudioError('AUDIO_DAMAGED', 'too many samples are not numbers, or far past full scale');
    }
  }

  // Repair comes before resampling, which would smear one bad sample over its neighbours.
  const blocks = resample(kernels, read(), sampleRateHz, options.sampleRateHz ?? sampleRateHz, signal);
  const input: AudioInput = { sampleRateHz, channels, repairedSamples: 0, isIncomplete: false, losses: [], blocks };
  return input;
}

/** A file as stereo float blocks. */
export async function* decode(kernels: Kernels, file: string, options: DecodeOptions = {}): AsyncGenerator<Chunk> {
  yield* (await openAudio(kernels, file, options)).blocks;
}
