import { readFile } from 'node:fs/promises';
import { calmnessOf } from '../../core/album/calmness.js';
import type { Chunk } from '../../core/block-stream.js';
import { Profiler } from '../../core/meters/profile.js';
import { SpectrumMeter } from '../../core/meters/spectrum.js';
import { EDGE_FRAMES, findCliffHz, type Survey, SURVEY_VERSION } from '../../core/release/survey.js';
import { openAudio } from '../codecs/decode.js';
import { saveWhole } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import { readProfile } from '../profiling/profile-file.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { hasLossyCodec } from './read-tags.js';

export interface SurveyInput {
  path: string;
  /** The stored profile, if there is one. */
  profilePath?: string;
  /** A profile is written here where the stored one will not do. */
  newProfilePath: string;
  maxDurationSeconds?: number;
}

function monoOf({ block }: Chunk, from: number, to: number): number[] {
  const right = block.right.view;
  // Unequal shares, so that a mix whose sides cancel is still heard.
  return Array.from(block.left.view.subarray(from, to), (left, at) => (2 * left + right[from + at]) / 3);
}

export async function surveyFile(input: SurveyInput, { signal }: TaskOptions = {}): Promise<Survey> {
  const kernels = loadKernels();
  const stored = await readProfile(input.profilePath);
  const audio = await openAudio(kernels, input.path, { maxDurationSeconds: input.maxDurationSeconds, signal });
  const { sampleRateHz } = audio;
  const profiler = stored ? undefined : new Profiler(kernels, sampleRateHz);
  const spectrum = new SpectrumMeter(kernels, sampleRateHz);
  const head: number[] = [];
  let tail: number[] = [];
  for await (const chunk of audio.blocks) {
    profiler?.listen(chunk);
    spectrum.process(chunk.block, chunk.frames);
    head.push(...monoOf(chunk, 0, Math.min(chunk.frames, EDGE_FRAMES - head.length)));
    tail = tail.concat(monoOf(chunk, Math.max(0, chunk.frames - EDGE_FRAMES), chunk.frames)).slice(-EDGE_FRAMES);
  }
  const cliffHz = findCliffHz(spectrum.powers.view.subarray(0, spectrum.powers.length / 2), sampleRateHz);
  spectrum.dispose();
  const profile = stored ?? profiler!.finish(audio).profile;
  if (!stored) await saveWhole(input.newProfilePath, JSON.stringify(profile));
  const { integratedLufs, warnings } = profile.analysis;
  return {
    ...{ version: SURVEY_VERSION, sampleRateHz, integratedLufs, cliffHz, head, tail },
    isClipped: warnings.includes('CLIPPED'),
    isLossy: await hasLossyCodec(input.path),
    calmness: calmnessOf(profile),
  };
}

export const surveyTask = defineTask(import.meta.url, surveyFile);

/** As with a profile, one that is missing or old is as good as none. */
export async function readSurvey(path: string): Promise<Survey | undefined> {
  const survey = await readFile(path, 'utf8').then(
    (json) => JSON.parse(json) as Survey,
    () => undefined,
  );
  return survey?.version === SURVEY_VERSION ? survey : undefined;
}
