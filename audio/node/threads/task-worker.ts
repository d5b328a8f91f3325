import { type MessagePort, workerData } from 'node:worker_threads';
import { type Outcome, outcomeOf } from './outcome.js';
import type { Task } from './task.js';

export interface TaskRequest {
  moduleUrl: string;
  name: string;
  input: unknown;
  /** Carries the listeners' calls out, and an abort in. */
  port: MessagePort;
}

/** What a thread that stands by loads before any task comes. */
export interface Readiness {
  moduleUrls: string[];
  /** It keeps a thread of its own standing by. */
  helper?: Readiness;
}

const readiness = workerData as Readiness | undefined;
if (readiness?.helper) (await import('./pool.js')).prepareThread();
for (const moduleUrl of readiness?.moduleUrls ?? []) await import(moduleUrl);

/** Without a request, it only gets a thread started. */
export default async function serve(request: TaskRequest | null): Promise<Outcome<unknown> | null> {
  if (!request) return null;
  const { moduleUrl, name, input, port } = request;
  const abort = new AbortController();
  port.once('message', () => abort.abort());
  return outcomeOf(async () => {
    const run: Task<unknown, unknown>['run'] = (await import(moduleUrl))[name];
    return run(input, {
      signal: abort.signal,
      onProgress: (...args) => port.postMessage(['onProgress', args]),
      onPreview: (...args) => port.postMessage(['onPreview', args]),
    });
  });
}
