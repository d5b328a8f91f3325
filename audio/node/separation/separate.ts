import { fork } from 'node:child_process';
import { setPriority } from 'node:os';
import path from 'node:path';
import type { SeparationMethod } from '../../core/separation/stems.js';
import { DIST_DIR } from '../paths.js';
import { type Outcome, unwrap } from '../threads/outcome.js';
import { LOW_PRIORITY_NICENESS } from '../threads/pool.js';
import type { PreviewFile, TaskOptions } from '../threads/task.js';
import type { separateSegments, SeparationInput } from './separate-segments.js';
import { readCheckpoint, separatorKeyOf, sourcesIn } from './work-folder.js';

export type { SeparationInput };

export interface Separation {
  /** 32-bit float WAVs at 44.1 kHz, which sum to the song. */
  sources: { id: string; path: string }[];
  frames: number;
  method: SeparationMethod;
}

type SegmentsInput = Parameters<typeof separateSegments>[0];
type SegmentsOutput = Awaited<ReturnType<typeof separateSegments>>;
type SeparationMessage = Outcome<SegmentsOutput> | { stage: string; share: number } | { preview: PreviewFile };

/** Settles only once the child is gone, so that its memory is free and the caller may remove the folder. */
async function runInChild(
  input: SegmentsInput,
  { onProgress, onPreview, signal, isLowPriority }: TaskOptions,
): Promise<SegmentsOutput> {
  signal?.throwIfAborted();
  const child = fork(path.join(DIST_DIR, 'audio/node/separation/separation-process.js'), [JSON.stringify(input)], {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  if (isLowPriority && child.pid) setPriority(child.pid, LOW_PRIORITY_NICENESS);
  const kill = (): void => void child.kill('SIGKILL');
  let outcome: Outcome<SegmentsOutput> | undefined;
  child.on('message', (message: SeparationMessage) => {
    if ('stage' in message) return onProgress?.(message.stage, message.share);
    if ('preview' in message) return onPreview?.(message.preview);
    outcome = message;
    kill();
  });
  signal?.addEventListener('abort', kill);
  const ending = await new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signalName) => resolve(signalName ?? code));
  }).finally(() => signal?.removeEventListener('abort', kill));
  signal?.throwIfAborted();
  if (outcome) return unwrap(outcome);
  throw new Error(`the separator ended early (${ending}); a model needs up to 2.5 GB of memory`);
}

/** Called again on the same `workDir`, it resumes at its last segment, or returns at once if it had finished. */
export async function separateSong(input: SeparationInput, options: TaskOptions = {}): Promise<Separation> {
  options.signal?.throwIfAborted();
  const separatorKey = await separatorKeyOf(input.modelPath);
  const checkpoint = await readCheckpoint(input.workDir, separatorKey);
  if (checkpoint?.isFinished) options.onProgress?.('separating', 1);
  const { frames, sourceCount } = checkpoint?.isFinished
    ? checkpoint
    : await runInChild({ ...input, separatorKey }, options);
  return { sources: sourcesIn(input.workDir, sourceCount), frames, method: input.modelPath ? 'model' : 'signal' };
}
