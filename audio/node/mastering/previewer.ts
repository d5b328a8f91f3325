import { applyStage, type StageSettings } from '../../core/loudness/stage.js';
import type { BlockSpool } from '../files/spool.js';
import type { TaskListeners } from '../threads/task.js';
import type { FormatPlan } from './format-plan.js';
import type { Rendering } from './limited-render.js';
import { MOST_PREVIEW_SECONDS, previewSecondsOf, writePreview } from './preview.js';

/** Of the first preview. They play while the rest is made. */
const HEAD_START_SECONDS = 5;

/** Gives a function that shows a plan's opening, unless that is the plan last shown. */
export function previewer(
  { kernels, audioRateHz, signal }: Rendering,
  audio: BlockSpool,
  { outputPath, onPreview }: Pick<TaskListeners, 'onPreview'> & { outputPath: string },
): (plan: FormatPlan) => Promise<void> {
  let shown: StageSettings | undefined;
  return async ({ current: { settings }, lufs }) => {
    if (!onPreview || settings === shown) return;
    const hasHeadStart = !shown && previewSecondsOf(audio.frames / audioRateHz) === MOST_PREVIEW_SECONDS;
    shown = settings;
    for (const mostSeconds of hasHeadStart ? [HEAD_START_SECONDS, undefined] : [undefined]) {
      const blocks = applyStage(kernels, audio.replay(kernels), audioRateHz, settings);
      const planned = { blocks, frames: audio.frames, sampleRateHz: audioRateHz, integratedLufs: lufs, mostSeconds };
      const preview = await writePreview(kernels, planned, outputPath, signal);
      if (preview) onPreview(preview);
    }
  };
}
