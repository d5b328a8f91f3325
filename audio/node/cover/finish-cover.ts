// The part of a cover that its controls change: tuning, mixing and mastering.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { arrangeCover } from '../../core/cover/arrange.js';
import { type CoverControls, tuningOfTake } from '../../core/cover/plan.js';
import { type FormatId, OUTPUT_FORMATS, type OutputFormat } from '../../core/formats.js';
import type { MasterBus } from '../../core/mastering/recipe.js';
import type { Loudness } from '../../core/meters/analysis.js';
import { loudnessOf } from '../../core/meters/profile.js';
import { createArrangement, MASTER_CEILING_DBTP, trackOfAudio } from '../../core/mixer/arrangement.js';
import { unpackMelody } from '../../core/voice/melody.js';
import type { TuningReport } from '../../core/voice/settings.js';
import { decode, openAudio } from '../codecs/decode.js';
import { withTapes } from '../files/disk-tape.js';
import { saveWhole } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import { deliver } from '../mastering/deliver.js';
import { fitMasterBus } from '../mastering/master-bus.js';
import { master } from '../mastering/master.js';
import { renderProject } from '../rendering/render-project.js';
import type { TrackFile } from '../rendering/track-feed.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { tuneTape } from '../voice/treat-vocal.js';
import { writeTape } from '../voice/write-audio.js';
import type { PreparedCover } from './prepare-cover.js';

export interface FinishCoverInput extends PreparedCover {
  controls: CoverControls;
  /** From an earlier run. It is kept, so that a change sounds in the file as it did on the page. */
  bus?: MasterBus;
  formatId: FormatId;
  folder: string;
  outputPath: string;
  peaksPath?: string;
}

export interface FinishedCover {
  durationSeconds: number;
  loudness: Loudness;
  bus: MasterBus;
  /** For each take, cleaned and tuned. */
  voicePaths: string[];
  tuning: TuningReport[];
}

/** A backing track is mastered already, so the tone is only nudged. */
const MASTERING_STRENGTH = 0.25;

async function tuneTake(
  input: FinishCoverInput,
  index: number,
  outputPath: string,
  signal?: AbortSignal,
): Promise<TuningReport> {
  const kernels = loadKernels();
  const take = input.takes[index];
  const melody = unpackMelody(await readFile(take.melodyPath));
  return withTapes(kernels, outputPath, signal, async (record) => {
    const { blocks, sampleRateHz } = await openAudio(kernels, take.path, { signal });
    const tuned = await tuneTape(
      await record(blocks, sampleRateHz),
      melody,
      tuningOfTake(input.plan, input.controls, index),
      record,
    );
    await writeTape(tuned.tape, { outputPath }, signal);
    return tuned.report;
  });
}

export async function finishCover(
  input: FinishCoverInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<FinishedCover> {
  const { plan, controls, folder, outputPath, peaksPath } = input;
  const format: OutputFormat = OUTPUT_FORMATS[input.formatId];
  const isMp3 = format.codec === 'mp3';
  const costs = {
    tuning: plan.takes.length,
    blending: input.bus ? 0 : 3,
    mastering: input.bus ? 0 : 3,
    rendering: input.bus ? 3 : 1.5,
    encoding: isMp3 ? 6 : 0,
  };
  const progress = stagedProgress(costs, onProgress);
  const during = (stage: keyof typeof costs, from = 0, to = 1): TaskOptions => ({
    signal,
    onProgress: (_, share) => progress(stage, from + share * (to - from)),
  });

  const voicePaths = plan.takes.map((_, index) => path.join(folder, `voice-${index}.wav`));
  const tuning: TuningReport[] = [];
  for (const [index, voicePath] of voicePaths.entries()) {
    progress('tuning', index / voicePaths.length);
    tuning.push(await tuneTake(input, index, voicePath, signal));
  }
  const audio = { backing: 'backing', voices: voicePaths.map((_, index) => `voice-${index}`) };
  const files: Record<string, TrackFile> = { backing: { path: input.backingPath, kind: 'audio' } };
  audio.voices.forEach((id, index) => (files[id] = { path: voicePaths[index], kind: 'audio' }));
  const [mixPath, masterPath] = ['mix.wav', 'master.wav'].map((name) => path.join(folder, name));

  async function designBus(): Promise<MasterBus> {
    const formatId = plan.sampleRateHz === 44_100 ? 'wav-44-24' : 'wav-48-24';
    const arrangement = arrangeCover(plan, controls, audio);
    await renderProject(
      { arrangement, files, format: OUTPUT_FORMATS[formatId], normalize: false, outputPath: mixPath },
      during('blending'),
    );
    const settings = { strength: MASTERING_STRENGTH, targetLufs: plan.targetLufs, ceilingDbtp: MASTER_CEILING_DBTP };
    const order = {
      song: { path: mixPath },
      goal: { genre: 'pop' as const },
      settings,
      formatId,
      outputPath: masterPath,
    } as const;
    const { recipe } = await master({ ...order, engineVersion: 2, keepsRecipe: true }, during('mastering', 0, 0.6));
    return (await fitMasterBus({ path: mixPath, recipe: recipe! }, during('mastering', 0.6, 1))).bus;
  }

  const bus = input.bus ?? (await designBus());
  const premixed = createArrangement([trackOfAudio('mix', { id: 'mix' })], bus);
  const order =
    !input.bus && format.sampleRateHz === plan.sampleRateHz
      ? { arrangement: premixed, files: { mix: { path: mixPath, kind: 'audio' as const } }, normalize: false }
      : { arrangement: arrangeCover(plan, controls, audio, bus), files, normalize: false };
  const target = isMp3
    ? { format: OUTPUT_FORMATS['wav-44-24'], outputPath: masterPath }
    : { format, outputPath, peaksPath };
  const { durationSeconds, loudness } = await renderProject({ ...order, ...target }, during('rendering'));
  const finished = { durationSeconds, loudness: loudness!, bus, voicePaths, tuning };
  if (!isMp3) return finished;

  // Encoding moves the peaks, so an MP3 is limited once more, to the same loudness.
  const kernels = loadKernels();
  const { profile, peaks } = await deliver(kernels, decode(kernels, masterPath, { signal }), {
    format,
    outputPath,
    targetLufs: finished.loudness.integratedLufs,
    ceilingDbtp: MASTER_CEILING_DBTP,
    signal,
    onProgress: (stage, share) => progress('encoding', stage === 'rendering' ? 0.85 * share : 0.85 + 0.15 * share),
  });
  await saveWhole(peaksPath, peaks);
  return { ...finished, loudness: loudnessOf(profile) };
}

export const finishCoverTask = defineTask(import.meta.url, finishCover);
