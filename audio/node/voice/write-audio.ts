import { type BlockStream, tapStream } from '../../core/block-stream.js';
import { dbToGain, gainToDb } from '../../core/decibels.js';
import { type FormatId, OUTPUT_FORMATS, type OutputFormat } from '../../core/formats.js';
import { PeakMeter } from '../../core/meters/peak-meter.js';
import { playTape, type Tape } from '../../core/tape/tape.js';
import { gainRider } from '../../core/tone/density.js';
import { encode } from '../codecs/encode.js';
import { resample } from '../codecs/resample.js';

export interface AudioOrder {
  /** If left out, a 24-bit WAV at the input's own rate. */
  formatId?: FormatId;
  outputPath: string;
}

/** Room for what an encoder or a resampler adds to the peaks. */
const CHANGED_PEAK = 10 ** (-0.5 / 20);

export const formatFor = ({ formatId }: AudioOrder, sampleRateHz: number): OutputFormat =>
  formatId ? OUTPUT_FORMATS[formatId] : { ...OUTPUT_FORMATS['wav-48-24'], sampleRateHz };

/** Calls `onProgress` as a stream of that many frames goes by. */
export function withProgress(source: BlockStream, frames: number, onProgress: (share: number) => void): BlockStream {
  let done = 0;
  return tapStream(source, (chunk) => onProgress(Math.min(1, (done += chunk.frames) / frames)));
}

/** Writes a tape at `gainDb`, or lower if it would clip, and gives how much lower. */
export async function writeTape(
  tape: Tape,
  { gainDb: wantedDb = 0, ...order }: AudioOrder & { gainDb?: number },
  signal?: AbortSignal,
  onProgress: (share: number) => void = () => {},
): Promise<number> {
  const { kernels, sampleRateHz } = tape;
  const meter = new PeakMeter(kernels);
  for (const { block, frames } of playTape(tape)) meter.process(block, frames);
  const peak = dbToGain(wantedDb) * Math.max(...Object.values(meter.take()));
  const loweredDb = peak > 1 ? Math.floor(10 * gainToDb(CHANGED_PEAK / peak)) / 10 : 0;
  const gainDb = wantedDb + loweredDb;
  const played = withProgress(playTape(tape), tape.frames, onProgress);
  const fitted = gainDb ? tapStream(played, gainRider(kernels, sampleRateHz, [gainDb])) : played;
  const format = formatFor(order, sampleRateHz);
  await encode(
    kernels,
    resample(kernels, fitted, sampleRateHz, format.sampleRateHz, signal),
    format,
    order.outputPath,
    signal,
  );
  return loweredDb;
}
