import { readFile, rm } from 'node:fs/promises';
import { limitFunction } from 'p-limit';
import { AudioError } from '../core/audio-error.js';
import { type Automix, automix, type AutomixOptions, type StemSurvey } from '../core/automix/automix.js';
import { MIXING_GENRES } from '../core/automix/genres.js';
import type { Role } from '../core/automix/roles.js';
import { type FormatId, OUTPUT_FORMATS } from '../core/formats.js';
import type { Survey } from '../core/mastering/profile.js';
import type { MasterReport } from '../core/mastering/report.js';
import { MASTERING_CONTROLS } from '../core/mastering/settings.js';
import { sum } from '../core/statistics.js';
import { deliveryCosts } from './deliver.js';
import { readProfile, surveyFile } from './inspect.js';
import { master, type MasterSource } from './master.js';
import { stagedProgress, type TaskOptions } from './progress.js';
import { renderProject } from './render-project.js';
import { runAudioTask } from './tasks.js';
import { scratchPathBeside } from './write-whole.js';

export interface StemFile {
  audioId: string;
  name: string;
  role?: Role | null;
  path: string;
  /** With both of an upload's stored analyses, the file is not read for them. */
  profilePath?: string;
  peaksPath?: string;
}

export interface PlanMixInput extends AutomixOptions {
  stems: StemFile[];
  maxDurationSeconds?: number;
}

export interface MixingChainInput extends PlanMixInput {
  reference?: MasterSource;
  formatId: FormatId;
  outputPath: string;
  peaksPath?: string;
}

export interface MixingChainReport extends Automix {
  durationSeconds: number;
  master: MasterReport;
}

const SURVEYS_AT_ONCE = 2;

export const survey = (
  input: { path: string; maxDurationSeconds?: number },
  { signal }: TaskOptions,
): Promise<Survey> => surveyFile(input.path, { maxDurationSeconds: input.maxDurationSeconds, signal });

/** A fault of a file names its stem, as `details.name`. */
async function surveyStems(
  { stems, maxDurationSeconds }: PlanMixInput,
  { signal, onProgress }: TaskOptions,
): Promise<StemSurvey[]> {
  let done = 0;
  const outcomes = await Promise.allSettled(
    stems.map(
      limitFunction(
        async ({ path, profilePath, peaksPath, ...stem }: StemFile) => {
          const profile = await readProfile(profilePath);
          const found =
            profile && peaksPath
              ? { profile, peaks: await readFile(peaksPath) }
              : await runAudioTask('survey', { path, maxDurationSeconds }, { signal });
          onProgress?.('analyzing', ++done / stems.length);
          return { ...stem, ...found };
        },
        { concurrency: SURVEYS_AT_ONCE },
      ),
    ),
  );
  return outcomes.map((outcome, index) => {
    if (outcome.status === 'fulfilled') return outcome.value;
    const error: unknown = outcome.reason;
    throw error instanceof AudioError
      ? new AudioError(error.code, error.message, { ...error.details, name: stems[index].name })
      : error;
  });
}

export async function planMix(input: PlanMixInput, options: TaskOptions): Promise<Automix> {
  return automix(await surveyStems(input, options), input);
}

/** Stems to a master: an automatic mix, rendered by the editor's mixer, then AI Mastering. */
export async function mixingChain(
  input: MixingChainInput,
  { signal, onProgress }: TaskOptions,
): Promise<MixingChainReport> {
  const { stems, reference, formatId, outputPath, peaksPath, maxDurationSeconds } = input;
  const format = OUTPUT_FORMATS[formatId];
  const costs = {
    analyzing: stems.length * (stems[0].profilePath ? 0.02 : 0.5),
    balancing: 0.2,
    combining: stems.length,
    mastering: 2 + sum(Object.values(deliveryCosts(format))),
  };
  const progress = stagedProgress(costs, onProgress);
  const during = (stage: keyof typeof costs): TaskOptions => ({
    signal,
    onProgress: (_, share) => progress(stage, share),
  });
  progress('analyzing', 0);
  const surveys = await surveyStems(input, during('analyzing'));
  progress('balancing', 0);
  const mix = automix(surveys, input);

  const mixPath = scratchPathBeside(outputPath);
  try {
    const files = Object.fromEntries(
      stems.map(({ audioId, path }, index) => {
        const { durationSeconds } = surveys[index].profile.analysis;
        return [audioId, { path, kind: 'audio', durationSeconds } as const];
      }),
    );
    // At the rate of most stems, so that as few as possible are resampled.
    const isMostly44 = sum(surveys.map(({ profile }) => (profile.analysis.sampleRateHz % 44_100 ? -1 : 1))) >= 0;
    const order = {
      files,
      format: OUTPUT_FORMATS[isMostly44 ? 'wav-44-24' : 'wav-48-24'],
      normalize: false,
      outputPath: mixPath,
    };
    const { durationSeconds } = await renderProject({ ...order, arrangement: mix.arrangement }, during('combining'));

    const { masteringGenre, targetLufs } = MIXING_GENRES[mix.genre];
    const { strength, ceilingDbtp } = MASTERING_CONTROLS;
    const settings = {
      strength: strength.default,
      ceilingDbtp: ceilingDbtp.default,
      targetLufs: reference ? null : targetLufs,
    };
    const goal = reference ? { reference } : { genre: masteringGenre };
    const mastering = { song: { path: mixPath }, goal, settings, formatId, outputPath, peaksPath };
    // A reverb's tail may take the mix past the limit that its stems kept.
    const longest = maxDurationSeconds && Math.max(maxDurationSeconds, durationSeconds + 1);
    const report = await master({ ...mastering, maxDurationSeconds: longest }, during('mastering'));
    // The mix is a whole file even where a stem was not.
    if (surveys.some(({ profile }) => profile.analysis.warnings.includes('INCOMPLETE')))
      report.warnings = ['INCOMPLETE', ...report.warnings];
    return { ...mix, durationSeconds, master: report };
  } finally {
    await rm(mixPath, { force: true });
  }
}
