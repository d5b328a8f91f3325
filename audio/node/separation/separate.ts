import { fork } from 'node:child_process';
import path from 'node:path';
import { AudioError } from '../../core/audio-error.js';
import type { SeparationMethod } from '../../core/separation/stems.js';
import { DIST_DIR } from '../paths.js';
import type { TaskOptions } from '../progress.js';
import type { TaskMessage } from '../task-message.js';
import type { AudioTaskInput, AudioTaskOutput } from '../tasks.js';
import type { SeparationInput } from './separate-segments.js';
import { readCheckpoint, separatorKeyOf, sourcesIn } from './work-folder.js';

export type { SeparationInput };

export interface Separation {
  /** 32-bit float WAVs at 44.1 kHz, which sum to the song. */
  sources: { id: string; path: string }[];
  frames: number;
  method: SeparationMethod;
}

type Outcome = AudioTaskOutput<'separateSegments'>;

/** Settles only once the child is gone, so that its memory is free and the caller may remove the folder. */
async function runInChild(
  input: AudioTaskInput<'separateSegments'>,
  { onProgress, signal }: TaskOptions,
): Promise<Outcome> {
  signal?.throwIfAborted();
  const child = fork(path.join(DIST_DIR, 'audio/node/separation/separation-process.js'), [JSON.stringify(input)], {
    execArgv: ['--expose-gc'],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const kill = (): void => void child.kill('SIGKILL');
  let last: TaskMessage | undefined;
  child.on('message', (message: TaskMessage) => {
    if (message.type === 'progress') return onProgress?.(message.stage, message.share);
    last = message;
    kill();
  });
  signal?.addEventListener('abort', kill);
  const ending = await new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signalName) => resolve(signalName ?? code));
  }).finally(() => signal?.removeEventListener('abort', kill));
  signal?.throwIfAborted();
  if (last?.type === 'done') return last.output as Outcome;
  if (last?.type === 'refused') throw new AudioError(last.code, last.message, last.details);
  if (last?.type === 'failed') throw last.error;
  throw new Error(`the separator ended early (${ending}); a model needs 2.5 GB of memory`);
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
