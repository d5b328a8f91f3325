import path from 'node:path';
import type { JobResult } from '../../api/domain/jobs/lifecycle.js';
import type { FormatId } from '../../audio/core/formats.js';
import type { MasterReport } from '../../audio/core/mastering/report.js';
import { safeFileName } from '../../audio/node/files/safe-name.js';
import { mixingChainTask, type StemFile } from '../../audio/node/rendering/automix.js';
import { type JoinedSides, joinSidesTask, withSidesJoined } from '../../audio/node/rendering/join-sides.js';
import { type SessionChainInput, sessionChainTask } from '../../audio/node/session/session-chain.js';
import { runTask } from '../../audio/node/threads/pool.js';
import { choicesOf, type MixingChainJob } from '../automix/automix-job.js';
import { AutomixResolver } from '../automix/resolver.js';
import { stemFileOf, storeStem } from '../automix/stem-file.js';
import { briefly, type JobModule, type JobRun } from '../common/job-run.js';
import { MasterReportResolver } from '../common/master-report-resolver.js';
import { INSTRUMENTAL_STEM, versionSuffixOf } from '../common/masters.js';
import { outputFilesOf, storeOutput } from '../common/output.js';
import { MixingChainResolver, StemRoleResolver } from './resolver.js';

/** Each is stored as audio of its own, so that the mix can be opened in the editor. */
async function storeJoinedSides(run: JobRun<MixingChainJob>, stems: StemFile[]): Promise<(JoinedSides & StemFile)[]> {
  const order = { stems, outputPath: path.join(run.scratchDir, 'joined') };
  const stored = [];
  for (const pair of await runTask(joinSidesTask, order, briefly(run))) {
    const audioId = await storeStem(run, `${pair.name}.wav`, pair.path);
    stored.push({ ...pair, ...(await stemFileOf(run, audioId)) });
  }
  return stored;
}

type Order = Pick<
  SessionChainInput,
  'stems' | 'engineVersion' | 'genre' | 'reference' | 'formatId' | 'outputPath' | 'peaksPath'
>;

async function storeMasters(
  run: JobRun<MixingChainJob>,
  master: MasterReport,
  durationSeconds: number,
): Promise<{ outputId: string; instrumentalOutputId?: string }> {
  const suffix = await versionSuffixOf(run, master);
  const output = { title: run.job.title, durationSeconds };
  const inst = master.instrumental && {
    stem: INSTRUMENTAL_STEM,
    suffix: ` (Inst.)${suffix}`,
    loudness: master.instrumental.after,
  };
  return {
    outputId: await storeOutput(run, { ...output, suffix, loudness: master.after }),
    instrumentalOutputId: inst && (await storeOutput(run, { ...output, ...inst })),
  };
}

async function withVersion1(run: JobRun<MixingChainJob>, order: Order): Promise<JobResult> {
  const { durationSeconds, master, ...mix } = await runTask(
    mixingChainTask,
    { ...order, keepsBalance: Boolean(run.job.input.keepsBalance) },
    run,
  );
  return { outputId: (await storeMasters(run, master, durationSeconds)).outputId, report: { mix, master } };
}

/** Cleaned vocals and the mix before mastering are stored too, for the editor and for listening. */
async function withVersion2(
  run: JobRun<MixingChainJob>,
  order: Order,
  joined: (JoinedSides & StemFile)[],
): Promise<JobResult> {
  const { input, title, versionNumber } = run.job;
  const instrumental = input.hasInstrumental ? outputFilesOf(run, INSTRUMENTAL_STEM) : undefined;
  const task = { ...order, ...choicesOf(input), instrumental, workDir: run.scratchDir };
  const { mix, master, durationSeconds, unmasteredPath, cleaned } = await runTask(sessionChainTask, task, run);
  const { outputId, instrumentalOutputId } = await storeMasters(run, master, durationSeconds);
  const unmasteredId = await storeStem(
    run,
    safeFileName(title, { ending: ` (mix, v${versionNumber}).wav` }),
    unmasteredPath,
  );
  const extraAudioIds = [unmasteredId, ...(instrumentalOutputId ? [instrumentalOutputId] : [])];
  const clips = mix.arrangement.tracks.flatMap((track) => track.clips);
  for (const { audioId, path } of cleaned) {
    const { name } = mix.stems.find((stem) => stem.audioId === audioId)!;
    const cleanedId = await storeStem(run, safeFileName(name, { ending: ' (clean).wav' }), path);
    clips.find((clip) => clip.audioId === audioId)!.audioId = cleanedId;
    extraAudioIds.push(cleanedId);
  }
  // A revision names a stem by the upload that the user gave.
  for (const stem of mix.stems)
    stem.audioId = joined.find(({ audioId }) => audioId === stem.audioId)?.audioIds[0] ?? stem.audioId;
  return { outputId, extraAudioIds, report: { mix, master, unmasteredId, instrumentalOutputId } };
}

export const mixingChain: JobModule<MixingChainJob> = {
  resolvers: [MixingChainResolver, StemRoleResolver, AutomixResolver, MasterReportResolver],
  async work(run) {
    const { input, referenceId, outputFormat } = run.job;
    const given = await Promise.all(
      input.stems.map(async (stem) => ({ ...stem, ...(await stemFileOf(run, stem.audioId)) })),
    );
    // Release 0.1.0 mixed the sides as two stems, and another format of its result must sound the same.
    const joined = input.engineVersion ? await storeJoinedSides(run, given) : [];
    const order = {
      stems: withSidesJoined(given, joined),
      engineVersion: input.engineVersion,
      genre: input.genre,
      reference: referenceId ? await run.open(referenceId) : undefined,
      formatId: outputFormat as FormatId,
      ...outputFilesOf(run),
    };
    const { extraAudioIds = [], ...result } = await (input.mixVersion
      ? withVersion2(run, order, joined)
      : withVersion1(run, order));
    return { ...result, extraAudioIds: [...extraAudioIds, ...joined.map(({ audioId }) => audioId)] };
  },
};
