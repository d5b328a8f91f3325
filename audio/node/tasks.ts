import { on } from 'node:events';
import path from 'node:path';
import { SHARE_ENV, Worker } from 'node:worker_threads';
import { AudioError } from '../core/audio-error.js';
import { DIST_DIR } from './paths.js';
import type { TaskOptions } from './progress.js';
import type { AudioTaskInput, AudioTaskName, AudioTaskOutput } from './task-table.js';
import type { TaskMessage, TaskRequest } from './task-message.js';

export type { AudioTaskInput, AudioTaskName, AudioTaskOutput, TaskOptions };

/** Long enough for the next step of a job to find the thread, and no longer, since it keeps its memory. */
const SPARE_THREAD_MS = 1000;

/** A thread costs as much to start as a minute of audio does to measure, so one is kept for the next task. */
let spare: { worker: Worker; expiry: NodeJS.Timeout } | undefined;

function startThread(): Worker {
  const worker = new Worker(path.join(DIST_DIR, 'audio/node/task-worker.js'), { execArgv: [], env: SHARE_ENV });
  // While it runs a task, that task hears the error too.
  return worker.on('error', () => spare?.worker === worker && takeThread());
}

function takeThread(): Worker {
  const worker = spare?.worker ?? startThread();
  clearTimeout(spare?.expiry);
  spare = undefined;
  worker.ref();
  return worker;
}

function keepThread(worker: Worker): void {
  if (spare) return void worker.terminate();
  worker.unref();
  spare = { worker, expiry: setTimeout(() => void takeThread().terminate(), SPARE_THREAD_MS).unref() };
}

/** Starts the next task's thread now, while this one is busy with something else. */
export const prepareAudioTask = (): void => keepThread(takeThread());

/**
 * Runs a task of `task-table.ts` on a thread of its own. On abort it rejects with the signal's reason, once the task
 * has ended its ffmpeg children and removed its files. `kill` ends the thread outright, for a task that has neither.
 */
export async function runAudioTask<Name extends AudioTaskName>(
  name: Name,
  input: AudioTaskInput<Name>,
  { onProgress, onPreview, signal, kill }: TaskOptions & { kill?: AbortSignal } = {},
): Promise<AudioTaskOutput<Name>> {
  signal?.throwIfAborted();
  const worker = takeThread();
  const abort = (): void => worker.postMessage('abort' satisfies TaskRequest);
  const end = (): void => void worker.terminate();
  signal?.addEventListener('abort', abort);
  kill?.addEventListener('abort', end);
  let isReusable = false;
  try {
    worker.postMessage({ name, input } satisfies TaskRequest);
    for await (const event of on(worker, 'message', { close: ['exit'] })) {
      const [message] = event as [TaskMessage];
      if (message.type === 'progress') onProgress?.(message.stage, message.share);
      else if (message.type === 'preview') onPreview?.(message.preview);
      else if (message.type === 'done') {
        isReusable = !kill?.aborted;
        return message.output as AudioTaskOutput<Name>;
      } else if (signal?.aborted) throw signal.reason;
      else if (message.type === 'refused') throw new AudioError(message.code, message.message, message.details);
      else throw message.error;
    }
    throw new Error(`the ${name} task ended without a result`);
  } finally {
    signal?.removeEventListener('abort', abort);
    kill?.removeEventListener('abort', end);
    if (isReusable) keepThread(worker);
    else end();
  }
}
