import { readFile } from 'node:fs/promises';
import type { AudioAnalysis } from '../core/analysis.js';
import { type AudioProfile, PROFILE_VERSION, type Survey, surveyStream } from '../core/mastering/profile.js';
import { type DecodeOptions, openAudio } from './decode.js';
import { loadKernels } from './kernels.js';
import { stagedProgress, type TaskOptions } from './progress.js';
import { saveWhole } from './write-whole.js';

export interface InspectInput {
  path: string;
  maxDurationSeconds: number;
  peaksPath?: string;
  profilePath?: string;
}

export async function surveyFile(path: string, options: Omit<DecodeOptions, 'sampleRateHz'> = {}): Promise<Survey> {
  const kernels = loadKernels();
  const input = await openAudio(kernels, path, options);
  return surveyStream(kernels, input.blocks, input);
}

export async function profileFile(input: InspectInput, { signal, onProgress }: TaskOptions): Promise<AudioProfile> {
  const progress = stagedProgress({ analyzing: 1 }, onProgress);
  const { profile, peaks } = await surveyFile(input.path, {
    maxDurationSeconds: input.maxDurationSeconds,
    signal,
    onProgress: (share) => progress('analyzing', share),
  });
  await saveWhole(input.peaksPath, peaks);
  await saveWhole(input.profilePath, JSON.stringify(profile));
  progress('analyzing', 1);
  return profile;
}

export async function inspect(input: InspectInput, options: TaskOptions): Promise<AudioAnalysis> {
  return (await profileFile(input, options)).analysis;
}

/** A stored profile is only a saving of time, so one that is missing, broken or old is as good as none. */
export async function readProfile(path: string | undefined): Promise<AudioProfile | undefined> {
  if (path === undefined) return undefined;
  try {
    const profile = JSON.parse(await readFile(path, 'utf8')) as AudioProfile;
    return profile.version === PROFILE_VERSION ? profile : undefined;
  } catch {
    return undefined;
  }
}
