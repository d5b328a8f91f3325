import { AudioError } from '../core/audio-error.js';
import type { PreviewFile } from './preview.js';
import type { AudioTaskName } from './task-table.js';

export type TaskRequest = { name: AudioTaskName; input: unknown } | 'abort';

export type TaskMessage =
  | { type: 'progress'; stage: string; share: number }
  | { type: 'preview'; preview: PreviewFile }
  | { type: 'done'; output: unknown }
  | ({ type: 'refused' } & Pick<AudioError, 'code' | 'message' | 'details'>)
  | { type: 'failed'; error: unknown };

/** An error loses its class and fields on its way to the parent, so a refusal travels as plain data. */
export const failureMessageOf = (error: unknown): TaskMessage =>
  error instanceof AudioError
    ? { type: 'refused', code: error.code, message: error.message, details: error.details }
    : { type: 'failed', error };
