import { availableParallelism } from 'node:os';
import pLimit from 'p-limit';
import {
  type AudioTaskInput,
  type AudioTaskName,
  type AudioTaskOutput,
  runAudioTask,
} from '../../../audio/node/tasks.js';

/** Each takes a thread, a decoder and their memory; more than one a core would finish none sooner. */
export const inTurn = pLimit(availableParallelism());

/** For audio work that a request waits on, which no job queue holds back. */
export const runRequestTask = <Name extends AudioTaskName>(
  name: Name,
  input: AudioTaskInput<Name>,
): Promise<AudioTaskOutput<Name>> => inTurn(() => runAudioTask(name, input));
