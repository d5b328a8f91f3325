import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { dropFrames, takeFrames } from '../../core/block-stream.js';
import { powerToDb } from '../../core/decibels.js';
import { demoMix } from '../../core/demo/demo-mix.js';
import type { DemoPart } from '../../core/demo/score.js';
import { CHECKED_PARTS, LEAST_CHECK_GAIN_DB, type ModelCheck } from '../../core/separation/model-check.js';
import { STEM_RATE_HZ } from '../../core/separation/stems.js';
import { tenth } from '../../core/statistics.js';
import { loadKernels } from '../kernels.js';
import { runTask } from '../threads/pool.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { FloatWav, interleaved, samplesOfChunk } from './float-wav.js';
import { separateSong } from './separate.js';

/** In the verse, where every instrument plays, and as long as one segment of SCNet. */
const PASSAGE = { startFrame: 6 * STEM_RATE_HZ, frames: 11 * STEM_RATE_HZ };

/** Writes `song.wav`, and a true stem for each checked part. */
export async function writeDemoStems(folder: string): Promise<void> {
  const kernels = loadKernels();
  const files: [string, DemoPart[]?][] = [
    ['song'],
    ...CHECKED_PARTS.map((part): [string, DemoPart[]] => [part, [part]]),
  ];
  for (const [name, parts] of files) {
    const file = new FloatWav(path.join(folder, `${name}.wav`), 'write');
    try {
      let written = 0;
      file.setLength(PASSAGE.frames);
      for await (const chunk of takeFrames(
        dropFrames(demoMix(kernels, STEM_RATE_HZ, parts), PASSAGE.startFrame),
        PASSAGE.frames,
      )) {
        file.write(written, samplesOfChunk(chunk));
        written += chunk.frames;
      }
    } finally {
      file.close();
    }
  }
}

const writeDemoStemsTask = defineTask(import.meta.url, writeDemoStems);

function readPassage(filePath: string): Float32Array {
  const file = new FloatWav(filePath, 'read');
  try {
    return interleaved(file.readSegment(0, PASSAGE.frames, PASSAGE.frames));
  } finally {
    file.close();
  }
}

function sdrDb(truth: Float32Array, estimate: Float32Array): number {
  const energy = truth.reduce((total, sample) => total + sample ** 2, 0);
  return tenth(powerToDb(energy / truth.reduce((total, sample, at) => total + (sample - estimate[at]) ** 2, 0)));
}

interface CheckOrder {
  modelPath: string;
  provider?: string;
  /** Made, and removed again. */
  workDir: string;
}

/** Separates the demo song with the model and without, and compares both with the song's true stems. */
export async function checkModel(
  { modelPath, provider, workDir }: CheckOrder,
  options: TaskOptions = {},
): Promise<ModelCheck> {
  async function scoresOf(name: string, model: string | null): Promise<number[]> {
    const order = {
      path: path.join(workDir, 'song.wav'),
      modelPath: model,
      provider,
      workDir: path.join(workDir, name),
    };
    await separateSong(order, { ...options, onProgress: undefined });
    return CHECKED_PARTS.map((part) =>
      sdrDb(readPassage(path.join(workDir, `${part}.wav`)), readPassage(path.join(order.workDir, `${part}.wav`))),
    );
  }
  await mkdir(workDir, { recursive: true });
  try {
    await runTask(writeDemoStemsTask, workDir, options);
    const [withModel, without] = [await scoresOf('model', modelPath), await scoresOf('signal', null)];
    const parts = CHECKED_PARTS.map((stem, at) => ({ stem, modelDb: withModel[at], signalDb: without[at] }));
    return {
      isPassed: parts.every(({ modelDb, signalDb }) => modelDb - signalDb >= LEAST_CHECK_GAIN_DB),
      parts,
      error: null,
    };
  } catch (error) {
    options.signal?.throwIfAborted();
    return { isPassed: false, parts: [], error: (error as Error).message };
  } finally {
    await rm(workDir, { recursive: true, force: true });
  }
}
