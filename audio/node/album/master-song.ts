import { cutSecondsOf } from '../../core/album/album.js';
import { toneDistanceDb, toneOf } from '../../core/album/common-tone.js';
import { type SongEnd, type SongEnds, withEnds } from '../../core/album/ends.js';
import { fitTone } from '../../core/album/fit-tone.js';
import { planAlone, type SongRecipe } from '../../core/album/plan.js';
import { type BlockStream, dropFrames, takeFrames, tapStream } from '../../core/block-stream.js';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import type { CostGrade } from '../../core/loudness/cost.js';
import { offsetRemover } from '../../core/mastering/dc-offset.js';
import { assertMasterable } from '../../core/mastering/masterable.js';
import type { Loudness } from '../../core/meters/analysis.js';
import { type AudioProfile, loudnessOf, profileStream } from '../../core/meters/profile.js';
import { type Silences, silencesOf } from '../../core/release/survey.js';
import { tenth } from '../../core/statistics.js';
import { applyTone } from '../../core/tone/apply.js';
import { decode } from '../codecs/decode.js';
import { saveWhole } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import { afterTone, masterable, workingRateHz } from '../mastering/analyze.js';
import { deliverMaster } from '../mastering/deliver-master.js';
import { deliveryCosts } from '../mastering/deliver.js';
import { matchInstrumental } from '../mastering/instrumental.js';
import type { MasterSource } from '../mastering/master-input.js';
import { profileFile, readProfile } from '../profiling/profile-file.js';
import { prepareThread } from '../threads/pool.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { renderBridge } from './bridge.js';

interface Output {
  outputPath: string;
  peaksPath?: string;
}

export interface SongOrder extends Output {
  recipe: SongRecipe;
  /** By source. */
  files: Record<string, MasterSource>;
  instrumentalOutput: Output;
  maxDurationSeconds?: number;
}

/** Of the delivered files, as measured. */
export interface SongReport {
  durationSeconds: number;
  targetLufs: number;
  after: Loudness;
  instrumental: Loudness | null;
  stoppedShort: boolean;
  costGrade: CostGrade;
  /** How far it lay from the album's tone, and how far it lies now. */
  toneBeforeDb: number;
  toneAfterDb: number;
  silences: Silences;
}

/** A cut in mid-wave would click. */
const DECLICK_SECONDS = 0.005;

export async function masterSong(order: SongOrder, { signal, onProgress }: TaskOptions = {}): Promise<SongReport> {
  prepareThread();
  const { recipe, files, outputPath, maxDurationSeconds } = order;
  const { cut, bridgeIn, bridgeOut, targetLufs, ceilingDbtp } = recipe;
  const kernels = loadKernels();
  const format = OUTPUT_FORMATS[recipe.formatId];
  const progress = stagedProgress({ analyzing: 1, matching: 1, ...deliveryCosts(format) }, onProgress);
  const profileOf = async (role: 'song' | 'reference', source: string): Promise<AudioProfile> =>
    masterable(role, await readProfile(files[source].profilePath), () =>
      profileFile({ path: files[source].path, maxDurationSeconds }, { signal }),
    );
  const whole = await profileOf('song', recipe.source);
  const reference = recipe.reference ? await profileOf('reference', recipe.reference) : null;
  const { durationSeconds: fileSeconds, sampleRateHz: fileRateHz } = whole.analysis;
  assertMasterable({ ...whole.analysis, durationSeconds: cutSecondsOf(cut, fileSeconds) });

  const sourceRateHz = workingRateHz(fileRateHz, format.sampleRateHz);
  const frameAt = (seconds: number): number => Math.round(Math.min(seconds, fileSeconds) * sourceRateHz);
  const [firstFrame, endFrame] = [frameAt(cut.startSeconds), frameAt(cut.endSeconds ?? Infinity)];
  const isCutShort = endFrame < frameAt(Infinity);
  const trimmed = (blocks: BlockStream): BlockStream =>
    takeFrames(dropFrames(blocks, firstFrame), endFrame - firstFrame);
  const open = (onProgress?: (share: number) => void): BlockStream =>
    trimmed(decode(kernels, files[recipe.source].path, { sampleRateHz: sourceRateHz, signal, onProgress }));
  const facts = { sampleRateHz: sourceRateHz, channels: 2, repairedSamples: 0 };
  const song =
    firstFrame || isCutShort ? await masterable('song', undefined, () => profileStream(kernels, open(), facts)) : whole;

  const plan = await fitTone(kernels, () => open((share) => progress('analyzing', share)), {
    ...{ song, alone: planAlone(song, recipe, reference) },
    ...{ goal: recipe.tone, strength: recipe.strength, sampleRateHz: sourceRateHz },
  });
  const toned = (blocks: BlockStream): BlockStream => applyTone(kernels, blocks, sourceRateHz, plan);

  const toFrames = (seconds: number): number => Math.round(seconds * format.sampleRateHz);
  const frames = Math.round(((endFrame - firstFrame) * format.sampleRateHz) / sourceRateHz);
  const fade = (seconds: number, isCut: boolean): SongEnd =>
    Math.min(frames, toFrames(Math.max(seconds, isCut ? DECLICK_SECONDS : 0)));
  const faded: SongEnds = {
    frames,
    start: fade(cut.fadeInSeconds, firstFrame > 0 || bridgeIn !== null),
    end: fade(cut.fadeOutSeconds, isCutShort || cut.gapSeconds > 0 || bridgeOut !== null),
    gapFrames: toFrames(cut.gapSeconds),
  };
  const pathOf = (source: string): string => files[source].path;
  const joined: SongEnds = {
    ...faded,
    start: bridgeIn ? (await renderBridge(kernels, bridgeIn, recipe, pathOf, signal))[1] : faded.start,
    end: bridgeOut ? (await renderBridge(kernels, bridgeOut, recipe, pathOf, signal))[0] : faded.end,
  };

  const instrumental = recipe.instrumental && { ...files[recipe.instrumental], ...order.instrumentalOutput };
  const songFile = { song: files[recipe.source], maxDurationSeconds };
  const matched =
    instrumental && (await matchInstrumental(kernels, songFile, instrumental, whole, { sourceRateHz, signal }));
  const source = tapStream(
    open((share) => progress('matching', share)),
    offsetRemover(kernels, song),
  );
  const delivery = await deliverMaster(kernels, toned(source), {
    ...{ format, sourceRateHz, outputPath, ceilingDbtp, signal, onProgress: progress },
    ...afterTone(song, plan, recipe),
    finish: (blocks) => withEnds(kernels, blocks, joined),
    instrumental: matched
      ? {
          outputPath: matched.outputPath,
          open: () => toned(trimmed(matched.open())),
          finish: (blocks) => withEnds(kernels, blocks, faded),
        }
      : undefined,
  });
  await saveWhole(order.peaksPath, delivery.peaks);
  if (delivery.instrumental) await saveWhole(order.instrumentalOutput.peaksPath, delivery.instrumental.peaks);
  return {
    durationSeconds: delivery.profile.analysis.durationSeconds,
    targetLufs,
    after: loudnessOf(delivery.profile),
    instrumental: delivery.instrumental ? loudnessOf(delivery.instrumental.profile) : null,
    stoppedShort: delivery.stoppedShort,
    costGrade: delivery.loudness.cost.grade,
    toneBeforeDb: tenth(toneDistanceDb(toneOf(song), recipe.tone)),
    toneAfterDb: tenth(toneDistanceDb(toneOf(delivery.profile), recipe.tone)),
    silences: silencesOf(delivery.peaks),
  };
}

export const masterSongTask = defineTask(import.meta.url, masterSong);
