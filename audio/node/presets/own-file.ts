import { toDotPath } from 'zod/v4/core';
import { AudioError } from '../../core/audio-error.js';
import { describeSchemaError, presetFileSchema } from '../../core/effects/schema.js';
import { Conversion } from '../../core/presets/conversion.js';

const SETTINGS_KEYS = ['fx_chain', 'eq', 'compressor', 'reverb'];

/** Our own file, or just its `fx_settings` in either shape. Nothing is converted, so a wrong value is an error. */
export function fromOwnFile(json: unknown): Conversion | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  const isBare = !('fx_settings' in json);
  if (isBare && !SETTINGS_KEYS.some((key) => key in json)) return undefined;
  const { data, error } = presetFileSchema.safeParse(isBare ? { fx_settings: json } : json);
  if (error) {
    const [issue] = error.issues;
    const path = toDotPath(issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path);
    throw new AudioError('PRESET_FILE_INVALID', describeSchemaError(error), { path });
  }
  const conversion = new Conversion('Ullim');
  conversion.name = data.name;
  conversion.chain.push(...data.fx_settings.fx_chain);
  conversion.effects.push(
    ...conversion.chain.map(({ type }) => ({ source: type, type, fidelity: 'exact' as const, reasons: [] })),
  );
  return conversion;
}
