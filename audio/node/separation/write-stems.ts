import { appendFile, mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { joinSegment, segmentStarts, type StereoSamples } from '../../core/separation/segments.js';
import { planStems } from '../../core/separation/stem-plan.js';
import { packStems, sharedGainDb } from '../../core/separation/stem-rounding.js';
import {
  REST_STEMS,
  type SeparationMethod,
  STEM_RATE_HZ,
  STEM_SETS,
  type StemCount,
  type StemId,
} from '../../core/separation/stems.js';
import { SegmentStft } from '../../core/separation/stft.js';
import { stereoWavHeader } from '../codecs/wav.js';
import { Spool } from '../files/spool.js';
import { scratchPathBeside } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { FloatWav, interleaved } from './float-wav.js';
import { resampleStem, type SongAtItsRate, subtractFromSong } from './song-rate.js';

export interface StemsInput {
  /** As `separateSong` left them. */
  sources: { id: string; path: string }[];
  frames: number;
  method: SeparationMethod;
  count: StemCount;
  bitDepth: 16 | 24;
  outputDir: string;
  /** With it, the stems get the song's own sample rate. */
  song?: SongAtItsRate;
}

export interface StemsOutput {
  /** The stems sum to the song times this gain. */
  gainDb: number;
  sampleRate: number;
  stems: { id: StemId; path: string; isEstimated: boolean }[];
}

const WRITE_FRAMES = 1 << 17;

function levelsOf(stems: Float32Array[]): { stemPeak: number; songEnergy: number } {
  const song = new Float32Array(stems[0].length);
  let stemPeak = 0;
  for (const samples of stems) {
    for (let at = 0; at < song.length; at++) {
      song[at] += samples[at];
      stemPeak = Math.max(stemPeak, Math.abs(samples[at]));
    }
  }
  return { stemPeak, songEnergy: song.reduce((total, sample) => total + sample * sample, 0) };
}

/** Two passes, since the gain depends on the loudest stem's peak. The files appear together or not at all. */
export async function writeStems(input: StemsInput, { onProgress, signal }: TaskOptions = {}): Promise<StemsOutput> {
  const { sources, frames, count, bitDepth, outputDir } = input;
  const sourceIds = sources.map(({ id }) => id);
  const kernels = loadKernels();
  const song = input.song?.sampleRateHz === STEM_RATE_HZ ? undefined : input.song;
  const sampleRate = song?.sampleRateHz ?? STEM_RATE_HZ;
  const plan = planStems(new SegmentStft(kernels), sourceIds, count);
  const stems = STEM_SETS[count].map((id) => ({
    id,
    path: path.join(outputDir, `${id}.wav`),
    isEstimated: input.method === 'signal' || plan.estimated.includes(id),
  }));
  const costs = { split: plan.estimated.length ? 6 : 1, resample: song ? 3 : 0, write: 1 };
  const report = stagedProgress(costs, (_, share) => onProgress?.('splitting', share));
  async function reach(stage: keyof typeof costs, share: number): Promise<void> {
    report(stage, share);
    await setImmediate(); // An abort arrives as a message.
    signal?.throwIfAborted();
  }

  await mkdir(outputDir, { recursive: true });
  const scratchPaths = stems.map((stem) => scratchPathBeside(stem.path));
  const files: FloatWav[] = [];
  const spools: Spool[] = [];
  try {
    for (const source of sources) files.push(new FloatWav(source.path, 'read'));
    for (const stem of stems) spools.push(new Spool(stem.path));
    let [stemPeak, songEnergy] = [0, 0];
    const measure = (samples: Float32Array[]): void => {
      const levels = levelsOf(samples);
      stemPeak = Math.max(stemPeak, levels.stemPeak);
      songEnergy += levels.songEnergy;
    };
    let tail: StereoSamples[] = [];
    const starts = segmentStarts(frames);
    for (const [index, start] of starts.entries()) {
      await reach('split', index / starts.length);
      const segments = Object.fromEntries(files.map((file, at) => [sourceIds[at], file.readSegment(start, frames)]));
      const joined = joinSegment(frames, index, plan.split(segments), tail);
      tail = joined.tail;
      const finished = joined.finished.map(interleaved);
      finished.forEach((samples, at) => spools[at].append(samples));
      if (!song) measure(finished);
    }

    let outputFrames = frames;
    if (song) {
      const restAt = STEM_SETS[count].indexOf(REST_STEMS[count]);
      for (const [at, stem] of stems.entries()) {
        await reach('resample', at / stems.length);
        const [atWorkingRate] = spools.splice(at, 1, new Spool(stem.path));
        try {
          if (at !== restAt) await resampleStem(kernels, atWorkingRate, frames, spools[at], sampleRate, signal);
        } finally {
          atWorkingRate.close();
        }
      }
      outputFrames = await subtractFromSong(
        kernels,
        song,
        spools.toSpliced(restAt, 1),
        spools[restAt],
        measure,
        signal,
      );
    }

    const gainDb = sharedGainDb(stemPeak, Math.sqrt(songEnergy / (2 * outputFrames)), bitDepth);
    const header = stereoWavHeader(sampleRate, bitDepth, (outputFrames * bitDepth) / 4);
    for (const file of scratchPaths) await writeFile(file, header);
    for (let start = 0; start < outputFrames; start += WRITE_FRAMES) {
      await reach('write', start / outputFrames);
      const floats = spools.map(() => new Float32Array(2 * Math.min(WRITE_FRAMES, outputFrames - start)));
      spools.forEach((spool, at) => spool.read(floats[at], 2 * start));
      for (const [at, bytes] of packStems(floats, gainDb, bitDepth).entries())
        await appendFile(scratchPaths[at], bytes);
    }
    for (const [at, stem] of stems.entries()) await rename(scratchPaths[at], stem.path);
    report('write', 1);
    return { gainDb, sampleRate, stems };
  } finally {
    for (const file of [...files, ...spools]) file.close();
    for (const file of scratchPaths) await rm(file, { force: true });
  }
}

export const writeStemsTask = defineTask(import.meta.url, writeStems);
