import { parentPort } from 'node:worker_threads';
import { failureMessageOf, type TaskMessage, type TaskRequest } from './task-message.js';
import { AUDIO_TASKS, type AudioTaskName } from './task-table.js';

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
    send(failureMessageOf(error));
  }
}

let abort: AbortController | undefined;
port.on('message', (request: TaskRequest) => {
  // The task unwinds by itself, so that it ends its ffmpeg children and removes its files.
  if (request === 'abort') return abort?.abort();
  abort = new AbortController();
  void run(request.name, request.input, abort.signal);
});
