import path from 'node:path';
import { MessageChannel, receiveMessageOnPort, SHARE_ENV, workerData } from 'node:worker_threads';
import { Piscina } from 'piscina';
import { DIST_DIR } from '../paths.js';
import { type Outcome, unwrap } from './outcome.js';
import type { Readiness, TaskRequest } from './task-worker.js';
import type { Task, TaskListeners, TaskOptions } from './task.js';

/** A new thread loads and compiles for longer than a short task runs. An idle one keeps its memory, so it does end. */
const IDLE_THREAD_MS = 30_000;
/** Never reached: a task may wait for another that it started, so callers limit the work, not the pool. */
const MOST_THREADS = 256;
/** After an abort, a task has this long to end its ffmpeg children and remove its files. Then its thread is ended. */
const UNWIND_MS = 500;
/** Audio lies outside the heap, so only a runaway task comes near it. */
const USUAL_HEAP_MB = 1024;
/** A thread this nice gets a fifteenth of the time that an ordinary one does, while both want the same core. */
export const LOW_PRIORITY_NICENESS = 12;

type Pool = Piscina<TaskRequest | null, Outcome<unknown>>;

/** A thread's heap is fixed when it starts, and its priority can never be raised again. */
const pools = new Map<string, Pool>();

/** By the module of the task that each is kept for. */
const readyPools = new Map<string, Pool>();

const newPool = (heapMb: number, isLowPriority: boolean, readiness?: Readiness): Pool =>
  new Piscina({
    filename: path.join(DIST_DIR, 'audio/node/threads/task-worker.js'),
    minThreads: readiness ? 1 : 0,
    maxThreads: MOST_THREADS,
    idleTimeout: IDLE_THREAD_MS,
    resourceLimits: { maxOldGenerationSizeMb: heapMb },
    niceIncrement: isLowPriority ? LOW_PRIORITY_NICENESS : 0,
    // An idle thread would otherwise block, and neither reap its children nor end threads of its own.
    atomics: 'disabled',
    recordTiming: false,
    execArgv: [],
    env: SHARE_ENV,
    workerData: readiness,
  }).on('error', (error) => process.emitWarning(error));

function poolOf(heapMb = USUAL_HEAP_MB, isLowPriority = false): Pool {
  const key = `${heapMb} ${isLowPriority}`;
  const pool = pools.get(key) ?? newPool(heapMb, isLowPriority, (workerData as Readiness | undefined)?.helper);
  pools.set(key, pool);
  return pool;
}

/** For a task that a user waits on: a thread always stands by with its code loaded, and one for the tasks it starts. */
export function keepThreadReady({ moduleUrl }: Task<never, unknown>, helpers: Task<never, unknown>[]): void {
  const helper = { moduleUrls: helpers.map((task) => task.moduleUrl) };
  readyPools.set(moduleUrl, newPool(USUAL_HEAP_MB, false, { moduleUrls: [moduleUrl], helper }));
}

/** Starts the next task's thread now, while this one is busy with something else. */
export function prepareThread(): void {
  if (!poolOf().threads.length) poolOf().run(null).catch(process.emitWarning);
}

/** Runs a task on a thread of its own. After an abort it rejects with the signal's reason, once the task has stopped. */
export async function runTask<Input, Output>(
  { moduleUrl, run, bounds }: Task<Input, Output>,
  input: Input,
  options: TaskOptions = {},
): Promise<Output> {
  const { signal } = options;
  signal?.throwIfAborted();
  const { port1: port, port2 } = new MessageChannel();
  const hear = ([listener, args]: [keyof TaskListeners, unknown[]]): void =>
    void (options[listener] && Reflect.apply(options[listener], undefined, args));
  port.on('message', hear);

  const kill = new AbortController();
  let isOverdue = false;
  const timers = bounds ? [setTimeout(() => ((isOverdue = true), abort()), bounds.mostMs)] : [];
  function abort(): void {
    port.postMessage('abort');
    timers.push(setTimeout(() => kill.abort(), UNWIND_MS));
  }
  signal?.addEventListener('abort', abort);
  try {
    const request = { moduleUrl, name: run.name, input, port: port2 };
    const ready = options.isLowPriority ? undefined : readyPools.get(moduleUrl);
    const pool = ready ?? poolOf(bounds?.mostHeapMb, options.isLowPriority);
    const outcome = await pool.run(request, { signal: kill.signal, transferList: [port2] });
    // The outcome comes by another way, and may overtake the last calls.
    for (let late; (late = receiveMessageOnPort(port));) hear(late.message);
    return unwrap(outcome as Outcome<Output>);
  } catch (error) {
    signal?.throwIfAborted();
    const isOverBounds = isOverdue || (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY';
    throw bounds && isOverBounds ? bounds.refusal() : error;
  } finally {
    signal?.removeEventListener('abort', abort);
    timers.forEach(clearTimeout);
    port.close();
  }
}
