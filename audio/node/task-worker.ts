import { parentPort, workerData } from 'node:worker_threads';
import { AudioError } from '../core/audio-error.js';
import { AUDIO_TASKS, type AudioTaskName } from './task-table.js';

export type TaskMessage =
  | { type: 'progress'; stage: string; share: number }
  | { type: 'done'; output: unknown }
  | ({ type: 'refused' } & Pick<AudioError, 'code' | 'message' | 'details'>)
  | { type: 'failed'; error: unknown };

const port = parentPort!;
const send = (message: TaskMessage): void => port.postMessage(message);
const { name, input } = workerData as { name: AudioTaskName; input: never };

// The only message is "abort". The task unwinds by itself, so that it ends its ffmpeg children and removes its files.
const abort = new AbortController();
port.once('message', () => abort.abort());

try {
  const task = await AUDIO_TASKS[name]();
  const output = await task(input, {
    signal: abort.signal,
    onProgress: (stage, share) => send({ type: 'progress', stage, share }),
  });
  send({ type: 'done', output });
} catch (error) {
  if (error instanceof AudioError)
    send({ type: 'refused', code: error.code, message: error.message, details: error.details });
  else send({ type: 'failed', error });
}
