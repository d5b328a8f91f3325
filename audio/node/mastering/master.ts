import { type BlockStream, processStream, tapStream } from '../../core/block-stream.js';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { deepestDb } from '../../core/loudness/slow-gain.js';
import { offsetRemover } from '../../core/mastering/dc-offset.js';
import { recipeOf } from '../../core/mastering/recipe.js';
import { instrumentalWarningsOf, type MasterReport, referenceWarningsOf } from '../../core/mastering/report.js';
import { spectraOf } from '../../core/mastering/spectra.js';
import { planMaster } from '../../core/mastering/v1/plan.js';
import { type AudioProfile, loudnessOf } from '../../core/meters/profile.js';
import { applyTone } from '../../core/tone/apply.js';
import { gainRider } from '../../core/tone/density.js';
import { MidSideEq } from '../../core/tone/mid-side-eq.js';
import { curvesWithNotches, type MasteringGoal, planTone } from '../../core/tone/plan.js';
import type { Shaping } from '../../core/tone/toward-reference.js';
import { decode } from '../codecs/decode.js';
import { saveWhole } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import { readProfile } from '../profiling/profile-file.js';
import { keepThreadReady, prepareThread } from '../threads/pool.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { afterTone, analyze, workingRateHz } from './analyze.js';
import { deliverMaster, type MasterOrder } from './deliver-master.js';
import { deliver, type Delivery, deliveryCosts } from './deliver.js';
import { matchInstrumental } from './instrumental.js';
import { lentExcerptsTask } from './lent-song.js';
import type { MasterInput } from './master-input.js';
import { spoolRingTask } from './spool-ring.js';

export type { InstrumentalOrder, MasterInput, MasterSource } from './master-input.js';

/** What either engine starts from. */
interface Mastering {
  kernels: Kernels;
  input: MasterInput;
  song: AudioProfile;
  goal: MasteringGoal;
  /** The song at the working rate, without its offset. */
  source: BlockStream;
  order: Omit<MasterOrder, 'targetLufs' | 'earlier'>;
}

const orderFor = ({ input, song, order }: Mastering, plan: Shaping): MasterOrder => ({
  ...order,
  ...afterTone(song, plan, input.settings),
});

async function reportOf(
  { input, song, goal }: Mastering,
  plan: Shaping,
  { profile, peaks, stoppedShort, limitingDb }: Delivery,
): Promise<MasterReport> {
  await saveWhole(input.peaksPath, peaks);
  return {
    before: loudnessOf(song),
    after: loudnessOf(profile),
    reference: 'reference' in goal ? loudnessOf(goal.reference) : null,
    targetLufs: plan.targetLufs,
    ceilingDbtp: input.settings.ceilingDbtp,
    stoppedShort,
    widthBeforeDb: song.widthDb,
    widthAfterDb: song.widthDb === null ? null : profile.widthDb,
    compressionDb: deepestDb(plan.densityGainsDb),
    limitingDb,
    spectra: spectraOf(song, plan, profile),
    warnings: song.analysis.warnings,
  };
}

/** Masters made with it must keep their sound. */
async function withVersion1(mastering: Mastering): Promise<MasterReport> {
  const { kernels, input, song, goal, source, order } = mastering;
  const plan = planMaster(song, goal, input.settings);
  const equalised = processStream(kernels, source, new MidSideEq(kernels, order.sourceRateHz, plan.curves));
  const matched = tapStream(equalised, gainRider(kernels, order.sourceRateHz, plan.densityGainsDb));
  return reportOf(mastering, plan, await deliver(kernels, matched, orderFor(mastering, plan)));
}

async function withVersion2(mastering: Mastering): Promise<MasterReport> {
  const { kernels, input, song, goal, source, order } = mastering;
  const plan = planTone(song, goal, input.settings);
  const toned = (blocks: BlockStream): BlockStream => applyTone(kernels, blocks, order.sourceRateHz, plan);
  const matched = input.instrumental && (await matchInstrumental(kernels, input, input.instrumental, song, order));
  const delivery = await deliverMaster(kernels, toned(source), {
    ...orderFor(mastering, plan),
    insistsOnLoudness: input.insistsOnLoudness,
    instrumental: matched && { outputPath: matched.outputPath, open: () => toned(matched.open()) },
  });
  const report: MasterReport = {
    engineVersion: 2,
    ...(await reportOf(mastering, { ...plan, curves: curvesWithNotches(plan) }, delivery)),
    ...plan.account,
    loudness: delivery.loudness,
    ...(input.keepsRecipe && { recipe: recipeOf(plan, delivery.stage, delivery.profile) }),
    referenceWarnings: 'reference' in goal ? referenceWarningsOf(loudnessOf(goal.reference)) : [],
  };
  if (!matched || !delivery.instrumental) return report;
  await saveWhole(input.instrumental?.peaksPath, delivery.instrumental.peaks);
  const after = loudnessOf(delivery.instrumental.profile);
  const instrumentalWarnings = instrumentalWarningsOf(report.after, after);
  return { ...report, instrumental: { ...matched.report, after }, instrumentalWarnings };
}

/** AI Mastering, file to file. */
export async function master(
  input: MasterInput,
  { signal, onProgress, onPreview }: TaskOptions = {},
): Promise<MasterReport> {
  prepareThread();
  onProgress?.('analyzing', 0);
  const format = OUTPUT_FORMATS[input.formatId];
  const storedSong = await readProfile(input.song.profilePath);
  const progress = stagedProgress(
    { analyzing: storedSong ? 0.02 : 1, matching: 1, ...deliveryCosts(format) },
    onProgress,
  );
  const [song, goal] = await analyze(input, storedSong, {
    signal,
    onProgress: (_, share) => progress('analyzing', share),
  });

  progress('matching', 0);
  const sourceRateHz = workingRateHz(song.analysis.sampleRateHz, format.sampleRateHz);
  const kernels = loadKernels();
  const decoded = decode(kernels, input.song.path, {
    sampleRateHz: sourceRateHz,
    signal,
    onProgress: (share) => progress('matching', share),
  });
  const order = {
    format,
    sourceRateHz,
    outputPath: input.outputPath,
    ceilingDbtp: input.settings.ceilingDbtp,
    signal,
    onProgress: progress,
    onPreview: input.hasPreview ? onPreview : undefined,
  };
  const mastering = { kernels, input, song, goal, source: tapStream(decoded, offsetRemover(kernels, song)), order };
  return input.engineVersion === 2 ? withVersion2(mastering) : withVersion1(mastering);
}

export const masterTask = defineTask(import.meta.url, master);

/** For a worker. Starting the threads would be a third of the wait for a master's first sound. */
export const standByForMasters = (): void => keepThreadReady(masterTask, [spoolRingTask, lentExcerptsTask]);
