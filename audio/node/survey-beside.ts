import { setTimeout as sleep } from 'node:timers/promises';
import type { BlockStream, Chunk } from '../core/block-stream.js';
import { type Survey, surveyStream } from '../core/mastering/profile.js';
import { MAX_BLOCK_FRAMES } from '../core/processor.js';
import { loadKernels } from './kernels.js';
import { runAudioTask } from './tasks.js';

/** Enough to keep the writer going while the reader's thread starts. */
const SLOTS = 128;
/** `counters` holds each slot's frames, then these. A slot of no frames ends the stream. */
const WRITTEN = SLOTS;
const READ = SLOTS + 1;

/** A ring of blocks in memory that two threads share. */
interface Ring {
  samples: Float32Array;
  counters: Int32Array;
  sampleRateHz: number;
}

const sideOf = ({ samples }: Ring, turn: number, side: number): Float32Array =>
  samples.subarray((2 * (turn % SLOTS) + side) * MAX_BLOCK_FRAMES).subarray(0, MAX_BLOCK_FRAMES);

/** The reader's end, run as a task. */
export function surveyRing(ring: Ring): Promise<Survey> {
  const { counters, sampleRateHz } = ring;
  const kernels = loadKernels();
  const block = kernels.block(MAX_BLOCK_FRAMES);
  function* read(): Generator<Chunk> {
    for (let turn = 0; ; turn++) {
      while (Atomics.load(counters, WRITTEN) === turn) Atomics.wait(counters, WRITTEN, turn);
      const frames = counters[turn % SLOTS];
      if (!frames) return;
      block.left.view.set(sideOf(ring, turn, 0));
      block.right.view.set(sideOf(ring, turn, 1));
      Atomics.store(counters, READ, turn + 1);
      yield { block, frames };
    }
  }
  return surveyStream(kernels, read(), { sampleRateHz, channels: 2, repairedSamples: 0 });
}

/** Hands the stream to `consume`, and measures it on another core meanwhile. */
export async function surveyBeside(
  source: BlockStream,
  sampleRateHz: number,
  consume: (source: BlockStream) => Promise<unknown>,
): Promise<Survey> {
  const counters = new Int32Array(new SharedArrayBuffer(4 * (SLOTS + 2)));
  const ring = {
    samples: new Float32Array(new SharedArrayBuffer(8 * SLOTS * MAX_BLOCK_FRAMES)),
    counters,
    sampleRateHz,
  };
  const survey = runAudioTask('surveyRing', ring);
  let readerFailed = false;
  survey.catch(() => (readerFailed = true));
  let turn = 0;
  function publish(frames: number): void {
    counters[turn % SLOTS] = frames;
    Atomics.store(counters, WRITTEN, ++turn);
    Atomics.notify(counters, WRITTEN);
  }
  async function* shared(): AsyncGenerator<Chunk> {
    for await (const chunk of source) {
      // One slot stays free for the end mark.
      while (turn - Atomics.load(counters, READ) >= SLOTS - 1) await (readerFailed ? survey : sleep(5));
      sideOf(ring, turn, 0).set(chunk.block.left.view.subarray(0, chunk.frames));
      sideOf(ring, turn, 1).set(chunk.block.right.view.subarray(0, chunk.frames));
      if (chunk.frames) publish(chunk.frames);
      yield chunk;
    }
  }
  try {
    await consume(shared());
  } finally {
    publish(0);
  }
  return survey;
}
