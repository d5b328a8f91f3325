import { mkdir, rm } from 'node:fs/promises';
import { AudioError } from '../../core/audio-error.js';
import { dropFrames, takeFrames } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { signalSeparator } from '../../core/separation/masks.js';
import { addInto, joinSegment, segmentStarts, type StereoSamples } from '../../core/separation/segments.js';
import { SOURCE_IDS, STEM_RATE_HZ } from '../../core/separation/stems.js';
import { SegmentStft } from '../../core/separation/stft.js';
import { decode } from '../codecs/decode.js';
import { loadKernels } from '../kernels.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { FloatWav, samplesOfChunk } from './float-wav.js';
import { openingWriter } from './opening.js';
import { SongLevelMeter } from './song-level.js';
import {
  type Checkpoint,
  checkpointPath,
  decodedSongPath,
  readCheckpoint,
  sourcesIn,
  writeCheckpoint,
} from './work-folder.js';

export interface SeparationInput {
  path: string;
  /** Null for the signal-processing separator. */
  modelPath: string | null;
  /** This song's alone. */
  workDir: string;
  /** An onnxruntime execution provider, such as `cuda`. */
  provider?: string;
  maxDurationSeconds?: number;
  /** Only this part of the song is separated. */
  passage?: { startSeconds: number; durationSeconds: number };
  /** Leaves the opening, without its vocals, in `workDir` for `onPreview` to take. It is labelled with this loudness. */
  previewLufs?: number;
}

/** Under one step of 16 bits. */
const SILENT_PEAK = 2 ** -16;

async function decodeSong(
  kernels: Kernels,
  input: SeparationInput,
  song: FloatWav,
): Promise<Pick<Checkpoint, 'frames' | 'level'>> {
  const { startSeconds = 0, durationSeconds = Infinity } = input.passage ?? {};
  const whole = decode(kernels, input.path, {
    sampleRateHz: STEM_RATE_HZ,
    maxDurationSeconds: input.maxDurationSeconds,
  });
  const fromStart = dropFrames(whole, Math.round(startSeconds * STEM_RATE_HZ));
  const meter = new SongLevelMeter();
  for await (const chunk of takeFrames(fromStart, Math.round(durationSeconds * STEM_RATE_HZ))) {
    song.write(meter.frames, samplesOfChunk(chunk));
    meter.add(samplesOfChunk(chunk));
  }
  if (meter.peak <= SILENT_PEAK) throw new AudioError('AUDIO_SILENT', 'the song is silent');
  song.flush();
  return { frames: meter.frames, level: meter.read() };
}

/** A model's sources miss the song by some 35 dB. The difference goes to `other`, where it is least out of place. */
function makeWhole(sources: StereoSamples[], segment: StereoSamples): void {
  const other = sources[SOURCE_IDS.indexOf('other')];
  other.forEach((samples, side) => samples.set(segment[side]));
  for (const source of sources) if (source !== other) addInto(other, source, -1);
}

/** onnxruntime is an optional package, which npm leaves out where its install script fails. */
const importModelSeparator = (): Promise<typeof import('./model-separator.js')> =>
  import('./model-separator.js').catch((cause: unknown) => {
    throw new Error('a model needs onnxruntime-node: install Ullim again with ONNXRUNTIME_NODE_INSTALL=skip', {
      cause,
    });
  });

/** The work of `separateSong`'s child process. It is stopped by being killed, which is safe at any point. */
export async function separateSegments(
  input: SeparationInput & { separatorKey: string },
  { onProgress, onPreview }: TaskOptions,
): Promise<Pick<Checkpoint, 'frames' | 'sourceCount'>> {
  const { workDir, modelPath, separatorKey } = input;
  const kernels = loadKernels();
  await mkdir(workDir, { recursive: true });
  const resumed = await readCheckpoint(workDir, separatorKey);
  if (resumed?.isFinished) return resumed;
  if (!resumed) await rm(checkpointPath(workDir), { force: true });
  const song = new FloatWav(decodedSongPath(workDir), 'write');
  let files: FloatWav[] = [];
  try {
    const { frames, level } = resumed ?? (await decodeSong(kernels, input, song));
    const provider = input.provider?.toLowerCase() || 'cpu';
    const separator = modelPath
      ? await (await importModelSeparator()).loadModelSeparator(kernels, modelPath, provider, level)
      : signalSeparator(new SegmentStft(kernels));
    const starts = segmentStarts(frames, separator.segmentFrames);
    let { segmentsDone, tail } = resumed ?? { segmentsDone: 0, tail: [] };
    onProgress?.('separating', segmentsDone / starts.length);
    const writeOpening = openingWriter(kernels, song, frames, decodedSongPath(workDir));

    while (segmentsDone < starts.length) {
      const start = starts[segmentsDone];
      const segment = song.readSegment(start, frames, separator.segmentFrames);
      const sources = await separator.separate(segment);
      makeWhole(sources, segment);
      const joined = joinSegment(frames, segmentsDone++, sources, tail);
      if (!files.length) {
        files = sourcesIn(workDir, sources.length).map((source) => new FloatWav(source.path, 'write'));
        for (const file of files) file.setLength(frames);
      }
      files.forEach((file, index) => file.write(start, joined.finished[index]));
      for (const file of files) file.flush();
      const isFinished = segmentsDone === starts.length;
      tail = isFinished ? [] : joined.tail;
      await writeCheckpoint(workDir, {
        separatorKey,
        frames,
        level,
        sourceCount: files.length,
        segmentsDone,
        isFinished,
        tail,
      });
      onProgress?.('separating', segmentsDone / starts.length);
      if (isFinished || input.previewLufs === undefined) continue;
      const opening = await writeOpening(files[SOURCE_IDS.indexOf('vocals')], starts[segmentsDone], input.previewLufs);
      if (opening) onPreview?.(opening);
    }
    await rm(decodedSongPath(workDir), { force: true });
    return { frames, sourceCount: files.length };
  } finally {
    for (const file of [song, ...files]) file.close();
  }
}

export const separateSegmentsTask = defineTask(import.meta.url, separateSegments);
