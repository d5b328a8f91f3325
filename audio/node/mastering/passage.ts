import { type BlockStream, type Chunk, dropFrames, takeFrames, tapStream } from '../../core/block-stream.js';
import { fadeBlock } from '../../core/effects/gain.js';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import type { GradedCost } from '../../core/loudness/cost.js';
import { applyStage } from '../../core/loudness/stage.js';
import { offsetRemover } from '../../core/mastering/dc-offset.js';
import type { Loudness } from '../../core/meters/analysis.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../../core/meters/loudness-history.js';
import { type AudioProfile, loudnessOf } from '../../core/meters/profile.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { startOfLargestRun } from '../../core/statistics.js';
import { applyTone } from '../../core/tone/apply.js';
import { planTone } from '../../core/tone/plan.js';
import { decode } from '../codecs/decode.js';
import { saveWhole } from '../files/write-whole.js';
import { loadKernels } from '../kernels.js';
import { readProfile } from '../profiling/profile-file.js';
import { prepareThread } from '../threads/pool.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { afterTone, analyze, workingRateHz } from './analyze.js';
import { FormatPlan, SHORT_LU } from './format-plan.js';
import { encodeMeasured } from './limited-render.js';
import type { MasterInput } from './master-input.js';
import { withPlanner } from './spooled-song.js';

/** `settings` holds the character and the loudness to be heard. */
export type PassageInput = Pick<MasterInput, 'song' | 'goal' | 'settings' | 'formatId' | 'outputPath' | 'peaksPath'>;

export interface PassageReport {
  /** Where the passage lies in the song. It is the same for every character and loudness. */
  startSeconds: number;
  durationSeconds: number;
  /** Of the passage's file. Matching levels takes the difference of two passages' `integratedLufs`. */
  loudness: Loudness;
  /** What the whole master would reach and cost, as forecast. */
  masterLufs: number;
  stoppedShort: boolean;
  cost: GradedCost;
}

const PASSAGE_SECONDS = 15;
/** The loudness stage forgets how it began within this time. */
const RUN_IN_SECONDS = 1;
/** So that the passage loops without a click. */
const FADE_SECONDS = 0.01;

const loudestStartSeconds = ({ stepPowers }: AudioProfile): number =>
  startOfLargestRun(stepPowers, PASSAGE_SECONDS * LOUDNESS_STEPS_PER_SECOND) / LOUDNESS_STEPS_PER_SECOND;

function faded(kernels: Kernels, source: BlockStream, totalFrames: number, fadeFrames: number): BlockStream {
  let position = 0;
  return tapStream(takeFrames(source, totalFrames), ({ block, frames }: Chunk) => {
    fadeBlock(kernels, block, frames, position, 1, fadeFrames);
    fadeBlock(kernels, block, frames, totalFrames - position, -1, fadeFrames);
    position += frames;
  });
}

/** The loudest part of the master that the current engine would make, for choosing settings by ear. */
export async function masterPassage(input: PassageInput, { signal }: TaskOptions = {}): Promise<PassageReport> {
  prepareThread();
  const format = OUTPUT_FORMATS[input.formatId];
  const [song, goal] = await analyze(input, await readProfile(input.song.profilePath), { signal });
  const tone = planTone(song, goal, input.settings);
  const rateHz = workingRateHz(song.analysis.sampleRateHz, format.sampleRateHz);
  const kernels = loadKernels();
  // The drive depends on the whole song, so all of it goes through the tone stage, which is quick.
  const decoded = decode(kernels, input.song.path, { sampleRateHz: rateHz, signal });
  const toned = applyTone(kernels, tapStream(decoded, offsetRemover(kernels, song)), rateHz, tone);
  const order = {
    format,
    sourceRateHz: rateHz,
    outputPath: input.outputPath,
    ceilingDbtp: input.settings.ceilingDbtp,
    ...afterTone(song, tone, input.settings),
    signal,
  };
  return withPlanner(kernels, toned, order, async (planner, audio) => {
    const plan = await FormatPlan.choose(planner, order);
    const { settings } = plan.current;
    const startSeconds = loudestStartSeconds(song);
    const startFrame = Math.round(startSeconds * rateHz);
    const frames = Math.min(PASSAGE_SECONDS * rateHz, audio.frames - startFrame);
    // From a whole block, so that the stage's hops fall where they do in the master.
    const runInFrame =
      MAX_BLOCK_FRAMES * Math.floor(Math.max(0, startFrame - RUN_IN_SECONDS * rateHz) / MAX_BLOCK_FRAMES);
    const source = audio.replay(kernels, undefined, runInFrame);
    const staged = applyStage(kernels, source, rateHz, settings, { startSeconds: runInFrame / rateHz });
    const passage = faded(kernels, dropFrames(staged, startFrame - runInFrame), frames, FADE_SECONDS * rateHz);
    const rendering = { kernels, audioRateHz: rateHz, frames, format, signal };
    const { profile, peaks } = await encodeMeasured(rendering, passage, settings.ceilingDbtp, input.outputPath);
    await saveWhole(input.peaksPath, peaks);
    return {
      startSeconds,
      durationSeconds: frames / rateHz,
      loudness: loudnessOf(profile),
      masterLufs: Number.isFinite(plan.lufs) ? plan.lufs : loudnessOf(profile).integratedLufs,
      stoppedShort: plan.lufs < tone.targetLufs - SHORT_LU,
      cost: await planner.costOf(plan.current),
    };
  });
}

export const passageTask = defineTask(import.meta.url, masterPassage);
