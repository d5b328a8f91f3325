import { parentPort } from 'node:worker_threads';
import { AudioError } from '../core/audio-error.js';
import type { PreviewFile } from './preview.js';
import { AUDIO_TASKS, type AudioTaskName } from './task-table.js';

export type TaskRequest = { name: AudioTaskName; input: unknown } | 'abort';

export type TaskMessage =
  | { type: 'progress'; stage: string; share: number }
  | { type: 'preview'; preview: PreviewFile }
  | { type: 'done'; output: unknown }
  | ({ type: 'refused' } & Pick<AudioError, 'code' | 'message' | 'details'>)
  | { type: 'failed'; error: unknown };

const port = parentPort!;
const send = (message: TaskMessage): void => port.postMessage(message);

async function run(name: AudioTaskName, input: unknown, signal: AbortSignal): Promise<void> {
  try {
    const task = await AUDIO_TASKS[name]();
    const output = await task(input as never, {
      signal,
      onProgress: (stage, share) => send({ type: 'progress', stage, share }),
      onPreview: (preview) => send({ type: 'preview', preview }),
    });
    send({ type: 'done', output });
  } catch (error) {
    if (error instanceof AudioError)
      send({ type: 'refused', code: error.code, message: error.message, details: error.details });
    else send({ type: 'failed', error });
  }
}

let abort: AbortController | undefined;
port.on('message', (request: TaskRequest) => {
  // The task unwinds by itself, so that it ends its ffmpeg children and removes its files.
  if (request === 'abort') return abort?.abort();
  abort = new AbortController();
  void run(request.name, request.input, abort.signal);
});
