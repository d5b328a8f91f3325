// What can be asked of one file: its key and tempo, whether it is a voice, and that voice's melody.
import { findIn } from '../../core/cover/align.js';
import type { Examined } from '../../core/cover/doubts.js';
import { heard } from '../../core/music/match-music.js';
import { hearMusic, type MusicFacts } from '../../core/music/music-facts.js';
import type { Tape } from '../../core/tape/tape.js';
import { melodyOf, packMelody } from '../../core/voice/melody.js';
import { type SingingFacts, singingFactsOf } from '../../core/voice/singing-facts.js';
import { trackPitch } from '../../core/voice/track-pitch.js';
import { openAudio } from '../codecs/decode.js';
import { withTapes } from '../files/disk-tape.js';
import { loadKernels } from '../kernels.js';
import { defineTask, type TaskOptions } from '../threads/task.js';

export interface ExamineInput {
  path: string;
  /** The file is kept beside this while it is read. */
  besidePath: string;
  maxDurationSeconds?: number;
}

function onTape<Result>(
  input: ExamineInput,
  { signal }: TaskOptions,
  use: (tape: Tape) => Result | Promise<Result>,
  kernels = loadKernels(),
): Promise<Result> {
  return withTapes(kernels, input.besidePath, signal, async (record) => {
    const audio = await openAudio(kernels, input.path, { maxDurationSeconds: input.maxDurationSeconds, signal });
    return use(await record(audio.blocks, audio.sampleRateHz));
  });
}

const singingOf = (tape: Tape): SingingFacts => singingFactsOf(trackPitch(tape));

export function findMusicFacts(input: ExamineInput, options: TaskOptions = {}): Promise<MusicFacts> {
  return onTape(input, options, (tape) => hearMusic(tape));
}

export function findSingingFacts(input: ExamineInput, options: TaskOptions = {}): Promise<SingingFacts> {
  return onTape(input, options, singingOf);
}

export function examine(input: ExamineInput, options: TaskOptions = {}): Promise<Examined> {
  return onTape(input, options, (tape) => ({ music: hearMusic(tape), singing: singingOf(tape) }));
}

export function findMelody(input: ExamineInput, options: TaskOptions = {}): Promise<Uint8Array> {
  return onTape(input, options, (tape) => packMelody(melodyOf(tape, trackPitch(tape))));
}

/** Where `part` starts in `whole`. */
export function findPlace(
  { part, whole }: { part: ExamineInput; whole: ExamineInput },
  options: TaskOptions = {},
): Promise<ReturnType<typeof findIn>> {
  return onTape(part, options, (partTape) =>
    onTape(whole, options, (wholeTape) => findIn(heard(partTape), heard(wholeTape)), partTape.kernels),
  );
}

export const findPlaceTask = defineTask(import.meta.url, findPlace);
export const findMusicFactsTask = defineTask(import.meta.url, findMusicFacts);
export const findSingingFactsTask = defineTask(import.meta.url, findSingingFacts);
export const examineTask = defineTask(import.meta.url, examine);
export const findMelodyTask = defineTask(import.meta.url, findMelody);
