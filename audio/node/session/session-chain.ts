import path from 'node:path';
import pLimit from 'p-limit';
import {
  mixSession,
  type SessionMix,
  type SessionOptions,
  withoutVocals,
} from '../../core/automix/session/mix-session.js';
import { type FormatId, OUTPUT_FORMATS } from '../../core/formats.js';
import type { MasteringEngineVersion } from '../../core/mastering/engine.js';
import type { MasterReport } from '../../core/mastering/report.js';
import { type Arrangement, isBus } from '../../core/mixer/arrangement.js';
import { sum } from '../../core/statistics.js';
import { cleaningAt } from '../../core/voice/settings.js';
import { deliveryCosts } from '../mastering/deliver.js';
import { master } from '../mastering/master.js';
import { mixFormatOf, profileStems, type StemFile } from '../rendering/automix.js';
import { renderProject } from '../rendering/render-project.js';
import { runTask } from '../threads/pool.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { treatVocalTask } from '../voice/treat-vocal.js';
import { masteringOf, type SessionGoal } from './mastering-goal.js';

export interface SessionChainInput extends SessionOptions, SessionGoal {
  engineVersion?: MasteringEngineVersion;
  stems: StemFile[];
  formatId: FormatId;
  outputPath: string;
  peaksPath?: string;
  /** None is written unless the mix has both vocals and something else. */
  instrumental?: { outputPath: string; peaksPath?: string };
  /** An existing folder, in which the report's files are left. */
  workDir: string;
  maxDurationSeconds?: number;
}

export interface SessionChainReport {
  mix: SessionMix;
  master: MasterReport;
  durationSeconds: number;
  unmasteredPath: string;
  /** Vocals without their noise. The mix plays these in place of the audio of the same id. */
  cleaned: { audioId: string; path: string }[];
}

const CLEANED_AT_ONCE = 2;

function removeNoise(
  mix: SessionMix,
  { stems, workDir }: SessionChainInput,
  signal?: AbortSignal,
): Promise<SessionChainReport['cleaned']> {
  const noisy = mix.stems.filter(({ steps }) => steps.some(({ type }) => type === 'deNoised'));
  return pLimit(CLEANED_AT_ONCE).map(noisy, async ({ audioId }, at) => {
    const outputPath = path.join(workDir, `cleaned-${at}`);
    const order = {
      path: stems.find((stem) => stem.audioId === audioId)!.path,
      outputPath,
      cleaning: { ...cleaningAt(0), noise: 1 },
    };
    const { gainDb } = await runTask(treatVocalTask, order, { signal });
    // A file that went over full scale was turned down to be written.
    for (const clip of mix.arrangement.tracks.flatMap(({ clips }) => clips))
      if (clip.audioId === audioId) clip.gainDb -= gainDb;
    return { audioId, path: outputPath };
  });
}

/** Stems to a master: an automatic mix, rendered by the editor's mixer, then AI Mastering. */
export async function sessionChain(
  input: SessionChainInput,
  { signal, onProgress }: TaskOptions,
): Promise<SessionChainReport> {
  const { engineVersion, stems, formatId, outputPath, peaksPath, workDir } = input;
  const versions = input.instrumental ? 2 : 1;
  const costs = {
    analyzing: stems.length * (stems[0].profilePath ? 0.02 : 0.5),
    balancing: 0.5,
    combining: 0.6 * versions * stems.length,
    mastering: 2 + versions * sum(Object.values(deliveryCosts(OUTPUT_FORMATS[formatId]))),
  };
  const progress = stagedProgress(costs, onProgress);
  const during = (stage: keyof typeof costs, part = 0, parts = 1): TaskOptions => ({
    signal,
    onProgress: (_, share) => progress(stage, (part + share) / parts),
  });
  progress('analyzing', 0);
  const profiled = await profileStems(input, during('analyzing'));
  const analyses = profiled.map(({ profile }) => profile.analysis);
  progress('balancing', 0);
  const mix = mixSession(profiled, { ...input, removesNoise: true });
  const cleaned = await removeNoise(mix, input, signal);

  const files = Object.fromEntries(
    stems.map((stem, at) => {
      const { path } = cleaned.find(({ audioId }) => audioId === stem.audioId) ?? stem;
      return [stem.audioId, { path, kind: 'audio', durationSeconds: analyses[at].durationSeconds } as const];
    }),
  );
  const format = mixFormatOf(analyses.map(({ sampleRateHz }) => sampleRateHz));
  async function render(
    arrangement: Arrangement,
    part: number,
  ): Promise<{ path: string; profilePath: string; durationSeconds: number }> {
    const [outputPath, profilePath] = ['mix', 'profile'].map((name) => path.join(workDir, `${name}-${part}`));
    const order = { arrangement, files, format, normalize: false, outputPath, profilePath };
    return { ...(await renderProject(order, during('combining', part, versions))), path: outputPath, profilePath };
  }
  const song = await render(mix.arrangement, 0);
  const backing = withoutVocals(mix.arrangement);
  const hasBoth = new Set(backing.tracks.filter((track) => !isBus(track)).map(({ mute }) => mute)).size === 2;
  const instrumental =
    input.instrumental && hasBoth
      ? { ...(await render(backing, 1)), ...input.instrumental, isAligned: true }
      : undefined;

  const mastering = { ...masteringOf(mix, input), engineVersion, song, instrumental, formatId, outputPath, peaksPath };
  const report = await master({ ...mastering, maxDurationSeconds: input.maxDurationSeconds }, during('mastering'));
  // The mix is a whole file even where a stem was not.
  if (analyses.some(({ warnings }) => warnings.includes('INCOMPLETE')))
    report.warnings = ['INCOMPLETE', ...report.warnings];
  return { mix, master: report, durationSeconds: song.durationSeconds, unmasteredPath: song.path, cleaned };
}

export const sessionChainTask = defineTask(import.meta.url, sessionChain);
