import { accessSync, constants, existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { AudioError } from '../audio/core/audio-error.js';
import { DEFAULT_FORMAT_ID, FORMAT_IDS, type FormatId, OUTPUT_FORMATS } from '../audio/core/formats.js';
import { UsageError } from './usage-error.js';

function assertAccess(file: string, mode: number, complaint: string): void {
  try {
    accessSync(file, mode);
  } catch {
    throw new UsageError(`${file}: ${complaint}`);
  }
}

export function assertInputFile(file: string): void {
  if (!existsSync(file)) throw new UsageError(`${file}: no such file`);
  if (!statSync(file).isFile()) throw new UsageError(`${file}: not a file`);
  assertAccess(file, constants.R_OK, 'no permission to read it');
}

export function assertOutputFile(file: string, inputs: string[]): void {
  const folder = path.dirname(file);
  if (!file || file.endsWith(path.sep)) throw new UsageError('the output needs a file name');
  if (!existsSync(folder) || !statSync(folder).isDirectory()) throw new UsageError(`${folder}: no such folder`);
  assertAccess(folder, constants.W_OK, 'no permission to write there');
  if (!existsSync(file)) return;
  const existing = statSync(file);
  if (!existing.isFile()) throw new UsageError(`${file}: not a file`);
  if (inputs.map((input) => statSync(input)).some(({ dev, ino }) => dev === existing.dev && ino === existing.ino)) {
    throw new UsageError(`${file}: the output would replace an input`);
  }
}

/** The first format that has the file's extension. */
export function formatIdFor(file: string): FormatId {
  const extension = path.extname(file).slice(1).toLowerCase();
  return FORMAT_IDS.find((id) => OUTPUT_FORMATS[id].extension === extension) ?? DEFAULT_FORMAT_ID;
}

/** Puts the file's name in front of what is wrong with it. */
export function blame(error: unknown, fileOf: (error: AudioError) => string): never {
  throw error instanceof AudioError ? new UsageError(`${fileOf(error)}: ${error.message}`) : error;
}
