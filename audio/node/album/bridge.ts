// Two songs that run into each other have their own gain and EQ, and each file ends where a filter needs the other.
// So the join is rendered once more in one piece, the same by both, and each song fades over to its half of that.
import type { Planes } from '../../core/album/ends.js';
import type { Bridge, SongRecipe } from '../../core/album/plan.js';
import {
  type BlockStream,
  type Chunk,
  dropFrames,
  processStream,
  silence,
  takeFrames,
} from '../../core/block-stream.js';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { underCeiling } from '../../core/loudness/stage.js';
import { LoudnessMeter } from '../../core/meters/loudness-meter.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { MidSideEq } from '../../core/tone/mid-side-eq.js';
import { decode } from '../codecs/decode.js';
import { resample } from '../codecs/resample.js';

/** On each side of the join. The filters have settled well within it. */
const CONTEXT_SECONDS = 1;
const CROSSFADE_SECONDS = 0.25;
const RELEASE_MS = 30;
/** Louder masters are clipped as well as limited, and a limiter alone would make the join dip. */
const CLIPPED_FROM_LUFS = -13;
const CLIPPING = 0.72;
/** Neither song can lower the bridge's ceiling by itself, so it must pass at once. */
const ROOM_DB = { lossless: 0.15, mp3: 1.8 };
const MOST_TRIES = 6;

/** The last `frames` of a stream, with silence in front where it is shorter. */
async function lastFrames(source: BlockStream, frames: number): Promise<Planes> {
  const rings: Planes = [new Float32Array(frames), new Float32Array(frames)];
  let at = 0;
  for await (const chunk of source) {
    for (let done = 0; done < chunk.frames;) {
      const count = Math.min(chunk.frames - done, frames - at);
      [chunk.block.left, chunk.block.right].forEach(({ view }, side) =>
        rings[side].set(view.subarray(done, done + count), at),
      );
      done += count;
      at = (at + count) % frames;
    }
  }
  return rings.map((ring) => ring.map((_, frame) => ring[(at + frame) % frames])) as Planes;
}

function* streamOf(kernels: Kernels, ...parts: Planes[]): Generator<Chunk> {
  const block = kernels.block(MAX_BLOCK_FRAMES);
  try {
    for (const [left, right] of parts) {
      for (let from = 0; from < left.length; from += MAX_BLOCK_FRAMES) {
        block.left.view.set(left.subarray(from, from + MAX_BLOCK_FRAMES));
        block.right.view.set(right.subarray(from, from + MAX_BLOCK_FRAMES));
        yield { block, frames: Math.min(MAX_BLOCK_FRAMES, left.length - from) };
      }
    }
  } finally {
    block.dispose();
  }
}

function truePeakOf(kernels: Kernels, planes: Planes, sampleRateHz: number): number {
  const meter = new LoudnessMeter(kernels, sampleRateHz);
  for (const { block, frames } of streamOf(kernels, planes)) meter.process(block, frames);
  meter.finish();
  meter.dispose();
  return meter.truePeakDbtp;
}

/** The bridge's two halves, at the format's rate: the end of the first song, and the start of the second. */
export async function renderBridge(
  kernels: Kernels,
  bridge: Bridge,
  { formatId, ceilingDbtp }: Pick<SongRecipe, 'formatId' | 'ceilingDbtp'>,
  pathOf: (source: string) => string,
  signal?: AbortSignal,
): Promise<[Planes, Planes]> {
  const { before, after, sampleRateHz } = bridge;
  const format = OUTPUT_FORMATS[formatId];
  const open = (source: string): BlockStream => decode(kernels, pathOf(source), { sampleRateHz, signal });
  const context = CONTEXT_SECONDS * sampleRateHz;
  async function* opening(): AsyncGenerator<Chunk> {
    yield* dropFrames(open(after.source), Math.round(after.startSeconds * sampleRateHz));
    yield* silence(kernels, context);
  }
  const ending = takeFrames(open(before.source), Math.round((before.endSeconds ?? Infinity) * sampleRateHz));
  const raw = streamOf(
    kernels,
    await lastFrames(ending, context),
    await lastFrames(takeFrames(opening(), context), context),
  );
  const eq = new MidSideEq(kernels, sampleRateHz, bridge);
  const join = CONTEXT_SECONDS * format.sampleRateHz;
  const resampled = resample(kernels, processStream(kernels, raw, eq), sampleRateHz, format.sampleRateHz, signal);
  const toned = await lastFrames(resampled, 2 * join).finally(() => eq.dispose());

  const mostDbtp = ceilingDbtp - ROOM_DB[format.codec === 'mp3' ? 'mp3' : 'lossless'];
  const clipping = bridge.targetLufs > CLIPPED_FROM_LUFS ? CLIPPING : 0;
  const settings = { inputGainDb: bridge.gainDb, ceilingDbtp: mostDbtp, releaseMs: RELEASE_MS, clipping };
  const reach = CROSSFADE_SECONDS * format.sampleRateHz;
  for (let tries = 1; ; tries++) {
    const limited = await lastFrames(
      underCeiling(kernels, streamOf(kernels, toned), format.sampleRateHz, settings),
      2 * join,
    );
    const part = (from: number, to: number): Planes => limited.map((plane) => plane.subarray(from, to)) as Planes;
    const halves: [Planes, Planes] = [part(join - reach, join), part(join, join + reach)];
    // A file that stops in mid-wave reads a higher true peak there than the wave has.
    const overDb = Math.max(...halves.map((half) => truePeakOf(kernels, half, format.sampleRateHz))) - mostDbtp;
    if (overDb <= 0.05 || tries === MOST_TRIES) return halves;
    settings.ceilingDbtp -= tries * overDb;
  }
}
