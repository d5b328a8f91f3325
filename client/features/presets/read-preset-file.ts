import { toDotPath } from 'zod/v4/core';
import { MAX_PRESET_BYTES, type PresetFile, presetFileSchema } from '../../../audio/core/effects/schema';
import { CodedError } from '../../api/read-error';

/** Reads Ullim's own preset file. One without a name takes the file's. */
export async function readPresetFile(file: File): Promise<PresetFile> {
  const name = file.name.normalize();
  if (file.size > MAX_PRESET_BYTES)
    throw new CodedError('PRESET_FILE_TOO_LARGE', { name, maxMb: MAX_PRESET_BYTES / 2 ** 20 });

  const text = await file.text();
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw new CodedError('PRESET_FILE_NOT_JSON', { name });
  }

  const { data, error } = presetFileSchema.safeParse(json);
  if (data) return { ...data, name: data.name || name.replace(/\.[^.]*$/, '') };
  const [issue] = error.issues;
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  throw new CodedError('PRESET_FILE_INVALID', { name, path: toDotPath(path) || 'fx_settings' });
}
