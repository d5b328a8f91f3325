import { AudioError } from '../../core/audio-error.js';

export const MAX_NESTING = 100;

export const damaged = (format: string): AudioError =>
  new AudioError('PRESET_DAMAGED', `not a whole ${format} file`, { format });

export const tooComplex = (): AudioError =>
  new AudioError('PRESET_TOO_COMPLEX', `nested deeper than ${MAX_NESTING} levels, or too costly to read`, {
    maxNesting: MAX_NESTING,
  });

export const nothingToConvert = (sourceApp: string, held: string): AudioError =>
  new AudioError(
    'PRESET_NOTHING_TO_CONVERT',
    `nothing in this ${sourceApp} file converts; it holds: ${held || 'no effect'}`,
    {
      sourceApp,
      held: held || '-',
    },
  );

/** A parser's own errors say nothing that a musician can act on. */
export function parsedAs<Value>(format: string, parse: () => Value): Value {
  try {
    return parse();
  } catch (error) {
    throw error instanceof RangeError && /call stack/.test(error.message) ? tooComplex() : damaged(format);
  }
}
