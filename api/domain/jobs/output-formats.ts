import { OUTPUT_FORMATS, type OutputFormat } from '../../../audio/core/formats.js';
import { RENDER_FORMATS } from '../../../audio/core/mixer/render-formats.js';
import type { Job } from './job.js';

/** Every tool's formats, and the two smaller MP3s that only a project's render offers. */
const JOB_FORMATS: Record<string, OutputFormat> = {
  ...OUTPUT_FORMATS,
  'mp3-192': RENDER_FORMATS.mp3.medium,
  'mp3-128': RENDER_FORMATS.mp3.low,
};

export const formatOf = (job: Job): OutputFormat => JOB_FORMATS[job.outputFormat];

export const idOfFormat = (format: OutputFormat): string =>
  Object.keys(JOB_FORMATS).find((id) => JOB_FORMATS[id] === format)!;
