import { readFile, rm } from 'node:fs/promises';
import { limitFunction } from 'p-limit';
import { AudioError } from '../../core/audio-error.js';
import { automix, type Automix, type AutomixOptions } from '../../core/automix/automix.js';
import { styleOf } from '../../core/automix/genres.js';
import type { Role } from '../../core/automix/roles.js';
import type { ProfiledStem } from '../../core/automix/stems.js';
import { type FormatId, OUTPUT_FORMATS, type OutputFormat } from '../../core/formats.js';
import type { MasteringEngineVersion } from '../../core/mastering/engine.js';
import type { MasterReport } from '../../core/mastering/report.js';
import { MASTERING_CONTROLS } from '../../core/mastering/settings.js';
import { sum } from '../../core/statistics.js';
import { scratchPathBeside } from '../files/write-whole.js';
import { deliveryCosts } from '../mastering/deliver.js';
import { master, type MasterSource } from '../mastering/master.js';
import { profileFileTask, readProfile } from '../profiling/profile-file.js';
import { runTask } from '../threads/pool.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { renderProject } from './render-project.js';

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
  /** 1, if left out. */
  engineVersion?: MasteringEngineVersion;
  /** The reference's loudness, or else the genre's, if left out. */
  targetLufs?: number;
  reference?: MasterSource;
  formatId: FormatId;
  outputPath: string;
  peaksPath?: string;
}

export interface MixingChainReport extends Automix {
  durationSeconds: number;
  master: MasterReport;
}

const PROFILES_AT_ONCE = 2;

/** A fault of a file names its stem, as `details.name`. */
export async function profileStems(
  { stems, maxDurationSeconds }: Pick<PlanMixInput, 'stems' | 'maxDurationSeconds'>,
  { signal, onProgress }: TaskOptions,
): Promise<ProfiledStem[]> {
  let done = 0;
  const outcomes = await Promise.allSettled(
    stems.map(
      limitFunction(
        async ({ path, profilePath, peaksPath, ...stem }: StemFile) => {
          const profile = await readProfile(profilePath);
          const found =
            profile && peaksPath
              ? { profile, peaks: await readFile(peaksPath) }
              : await runTask(profileFileTask, { path, maxDurationSeconds, hearsFaults: false }, { signal });
          onProgress?.('analyzing', ++done / stems.length);
          return { ...stem, ...found };
        },
        { concurrency: PROFILES_AT_ONCE },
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

/** At the rate of most stems, so that as few as possible are resampled. */
export const mixFormatOf = (ratesHz: number[]): OutputFormat =>
  OUTPUT_FORMATS[sum(ratesHz.map((rateHz) => (rateHz % 44_100 ? -1 : 1))) >= 0 ? 'wav-44-24' : 'wav-48-24'];

export async function planMix(input: PlanMixInput, options: TaskOptions): Promise<Automix> {
  return automix(await profileStems(input, options), input);
}

/** Version 1 of the Mixing Chain, for another format of a result that it made. */
export async function mixingChain(
  input: MixingChainInput,
  { signal, onProgress }: TaskOptions,
): Promise<MixingChainReport> {
  const { engineVersion, stems, reference, formatId, outputPath, peaksPath, maxDurationSeconds } = input;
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
  const profiled = await profileStems(input, during('analyzing'));
  progress('balancing', 0);
  const mix = automix(profiled, input);

  const mixPath = scratchPathBeside(outputPath);
  try {
    const files = Object.fromEntries(
      stems.map(({ audioId, path }, index) => {
        const { durationSeconds } = profiled[index].profile.analysis;
        return [audioId, { path, kind: 'audio', durationSeconds } as const];
      }),
    );
    const order = {
      files,
      format: mixFormatOf(profiled.map(({ profile }) => profile.analysis.sampleRateHz)),
      normalize: false,
      outputPath: mixPath,
    };
    const { durationSeconds } = await renderProject({ ...order, arrangement: mix.arrangement }, during('combining'));

    const { masteringGenre, targetLufs } = styleOf(mix.genre);
    const { strength, ceilingDbtp } = MASTERING_CONTROLS;
    const settings = {
      strength: strength.default,
      ceilingDbtp: ceilingDbtp.default,
      targetLufs: input.targetLufs ?? (reference ? null : targetLufs),
    };
    const goal = reference ? { reference } : { genre: masteringGenre };
    const mastering = { engineVersion, song: { path: mixPath }, goal, settings, formatId, outputPath, peaksPath };
    // A reverb's tail may take the mix past the limit that its stems kept.
    const longest = maxDurationSeconds && Math.max(maxDurationSeconds, durationSeconds + 1);
    const report = await master({ ...mastering, maxDurationSeconds: longest }, during('mastering'));
    // The mix is a whole file even where a stem was not.
    if (profiled.some(({ profile }) => profile.analysis.warnings.includes('INCOMPLETE')))
      report.warnings = ['INCOMPLETE', ...report.warnings];
    return { ...mix, durationSeconds, master: report };
  } finally {
    await rm(mixPath, { force: true });
  }
}

export const planMixTask = defineTask(import.meta.url, planMix);
export const mixingChainTask = defineTask(import.meta.url, mixingChain);
