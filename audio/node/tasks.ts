import path from 'node:path';
import { Worker } from 'node:worker_threads';
import { AudioError } from '../core/audio-error.js';
import { DIST_DIR } from './paths.js';
import type { TaskOptions } from './progress.js';
import type { AudioTaskInput, AudioTaskName, AudioTaskOutput } from './task-table.js';
import type { TaskMessage } from './task-worker.js';

export type { AudioTaskInput, AudioTaskName, AudioTaskOutput, TaskOptions };

/**
 * Runs a task of `task-table.ts` on a thread of its own. On abort it rejects with the signal's reason, once the task
 * has ended its ffmpeg children and removed its files. `kill` ends the thread outright, for a task that has neither.
 */
export async function runAudioTask<Name extends AudioTaskName>(
  name: Name,
  input: AudioTaskInput<Name>,
  { onProgress, signal, kill }: TaskOptions & { kill?: AbortSignal } = {},
): Promise<AudioTaskOutput<Name>> {
  signal?.throwIfAborted();
  const worker = new Worker(path.join(DIST_DIR, 'audio/node/task-worker.js'), {
    workerData: { name, input },
    execArgv: [],
  });
  const abort = (): void => worker.postMessage('abort');
  signal?.addEventListener('abort', abort);
  kill?.addEventListener('abort', () => void worker.terminate());
  try {
    return await new Promise((resolve, reject) => {
      worker.on('error', reject);
      worker.on('exit', () => reject(new Error(`the ${name} task ended without a result`)));
      worker.on('message', (message: TaskMessage) => {
        if (message.type === 'progress') onProgress?.(message.stage, message.share);
        else if (message.type === 'done') resolve(message.output as AudioTaskOutput<Name>);
        else if (signal?.aborted) reject(signal.reason);
        else if (message.type === 'refused') reject(new AudioError(message.code, message.message, message.details));
        else reject(message.error);
      });
    });
  } finally {
    signal?.removeEventListener('abort', abort);
    void worker.terminate();
  }
}
