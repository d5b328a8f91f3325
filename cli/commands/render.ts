import { type FormatId, OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { renderDawproject } from '../../audio/node/rendering/render-dawproject.js';
import { assertInputFile, assertOutputFile, blame, formatIdFor } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';

export async function renderCommand(file: string, flags: { output: string; format?: FormatId }): Promise<void> {
  assertInputFile(file);
  assertOutputFile(flags.output, [file]);
  const input = {
    path: file,
    format: OUTPUT_FORMATS[flags.format ?? formatIdFor(flags.output)],
    outputPath: flags.output,
  };
  await runAudioCommand(async (options) => {
    const { durationSeconds, loudness, clipped, lost } = await renderDawproject(input, options);
    if (clipped) console.error('ullim: the result goes past full scale and clips; turn the master down');
    return { durationSeconds, ...loudness, clipped, lost };
  }).catch((error) => blame(error, () => file));
}
