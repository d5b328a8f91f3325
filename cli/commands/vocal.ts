import type { FormatId } from '../../audio/core/formats.js';
import type { Key } from '../../audio/core/music/key.js';
import { cleaningAt, DEFAULT_TUNING_STRENGTH, type TuningSettings } from '../../audio/core/voice/settings.js';
import { treatVocal } from '../../audio/node/voice/treat-vocal.js';
import { assertInputFile, assertOutputFile, blame, formatIdFor } from '../audio-files.js';
import { runAudioCommand } from '../audio-run.js';

export interface VocalFlags {
  key?: Key;
  tune?: number;
  hard?: boolean;
  clean: number;
  output: string;
  format?: FormatId;
  maxMinutes: number;
}

export const tuningOf = ({ key, tune, hard = false }: VocalFlags): TuningSettings => ({
  strength: tune ?? (hard ? 1 : DEFAULT_TUNING_STRENGTH),
  isHard: hard,
  key: key ?? null,
});

export async function vocalCommand(file: string, flags: VocalFlags): Promise<void> {
  assertInputFile(file);
  assertOutputFile(flags.output, [file]);
  const input = {
    path: file,
    cleaning: cleaningAt(flags.clean),
    tuning: tuningOf(flags),
    formatId: flags.format ?? formatIdFor(flags.output),
    outputPath: flags.output,
    maxDurationSeconds: 60 * flags.maxMinutes,
  };
  await runAudioCommand((options) => treatVocal(input, options)).catch((error) => blame(error, () => file));
}
