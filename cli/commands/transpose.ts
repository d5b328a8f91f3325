import type { FormatId } from '../../audio/core/formats.js';
import { transpose } from '../../audio/node/voice/transpose.js';
import { assertInputFile, assertOutputFile, blame, formatIdFor } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';

interface TransposeFlags {
  semitones: number;
  output: string;
  format?: FormatId;
  maxMinutes: number;
}

export async function transposeCommand(file: string, flags: TransposeFlags): Promise<void> {
  assertInputFile(file);
  assertOutputFile(flags.output, [file]);
  const input = {
    path: file,
    semitones: flags.semitones,
    formatId: flags.format ?? formatIdFor(flags.output),
    outputPath: flags.output,
    maxDurationSeconds: 60 * flags.maxMinutes,
  };
  await runAudioCommand((options) => transpose(input, options)).catch((error) => blame(error, () => file));
}
