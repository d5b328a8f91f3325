import type { ImportedPreset } from '../../core/presets/import-report.js';
import { runAudioTask } from '../tasks.js';
import type { PresetUpload } from './import-preset.js';
import { tooComplex } from './refusals.js';

/** A real preset takes a small part of this. A binary plist can refer to itself in ways that take for ever. */
const MOST_IMPORT_MS = 15_000;

export async function importPresetInThread(upload: PresetUpload): Promise<ImportedPreset> {
  const kill = AbortSignal.timeout(MOST_IMPORT_MS);
  return runAudioTask('importPreset', upload, { kill }).catch((error: unknown) => {
    throw kill.aborted ? tooComplex() : error;
  });
}
