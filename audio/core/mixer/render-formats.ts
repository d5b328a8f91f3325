import { OUTPUT_FORMATS, type OutputFormat } from '../formats.js';

const mp3 = OUTPUT_FORMATS['mp3-320'];

/** The render dialog's formats and qualities. */
export const RENDER_FORMATS = {
  wav: { high: OUTPUT_FORMATS['wav-48-24'], medium: OUTPUT_FORMATS['wav-44-24'], low: OUTPUT_FORMATS['wav-44'] },
  mp3: { high: mp3, medium: { ...mp3, bitrateKbps: 192 }, low: { ...mp3, bitrateKbps: 128 } },
} as const satisfies Record<string, Record<string, OutputFormat>>;
