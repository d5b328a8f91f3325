import { type BlockStream, type Chunk, dropFrames, silence, takeFrames, tapStream } from '../../core/block-stream.js';
import { gainToDb } from '../../core/decibels.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { offsetRemover } from '../../core/mastering/dc-offset.js';
import { assertCovers, comparedPart, fitInstrumental } from '../../core/mastering/instrumental-fit.js';
import type { InstrumentalReport } from '../../core/mastering/report.js';
import type { AudioProfile } from '../../core/meters/profile.js';
import { decode } from '../codecs/decode.js';
import { profileFile, readProfile } from '../profiling/profile-file.js';
import { masterable } from './analyze.js';
import type { InstrumentalOrder, MasterInput } from './master-input.js';

interface RampKernel {
  rampCopy(from: number, to: number, frames: number, first: number, step: number): void;
}

export interface MatchedInstrumental {
  outputPath: string;
  report: Omit<InstrumentalReport, 'after'>;
  /** With the song's rate, timing and length, and at the level that it has in the song. */
  open(): BlockStream;
}

async function readMid(source: BlockStream, fromFrame: number, frames: number): Promise<Float32Array> {
  const mid = new Float32Array(frames);
  let filled = 0;
  for await (const chunk of takeFrames(dropFrames(source, fromFrame), frames)) {
    const [left, right] = [chunk.block.left.view, chunk.block.right.view];
    // Unequal shares, so that a mix whose sides cancel is still heard.
    for (let frame = 0; frame < chunk.frames; frame++) mid[filled++] = left[frame] + 0.5 * right[frame];
  }
  return mid;
}

/** Finds how an instrumental lies against its song, or refuses it. */
export async function matchInstrumental(
  kernels: Kernels,
  { song: { path: songPath }, maxDurationSeconds }: Pick<MasterInput, 'song' | 'maxDurationSeconds'>,
  { path, profilePath, outputPath, isAligned }: InstrumentalOrder,
  song: AudioProfile,
  { sourceRateHz: sampleRateHz, signal }: { sourceRateHz: number; signal?: AbortSignal },
): Promise<MatchedInstrumental> {
  const profile = await masterable('instrumental', await readProfile(profilePath), () =>
    profileFile({ path, maxDurationSeconds, hearsFaults: false }, { signal }),
  );
  const centred = (file: string, its: AudioProfile): BlockStream =>
    tapStream(decode(kernels, file, { sampleRateHz, signal }), offsetRemover(kernels, its));
  const { fromFrame, frames } = comparedPart(profile, sampleRateHz);
  const { offsetFrames, gain } = isAligned
    ? { offsetFrames: 0, gain: 1 }
    : fitInstrumental(
        kernels,
        await readMid(centred(songPath, song), fromFrame, frames),
        await readMid(centred(path, profile), fromFrame, frames),
        sampleRateHz,
      );
  const offsetSeconds = offsetFrames / sampleRateHz;
  if (!isAligned) assertCovers(song, profile, offsetSeconds);

  const { durationSeconds, sampleRateHz: songRateHz } = song.analysis;
  const songFrames = Math.round((Math.round(durationSeconds * songRateHz) * sampleRateHz) / songRateHz);
  const { rampCopy } = kernels.exports<RampKernel>();
  async function* padded(): AsyncGenerator<Chunk> {
    yield* silence(kernels, -offsetFrames);
    yield* dropFrames(centred(path, profile), Math.max(0, offsetFrames));
    yield* silence(kernels, songFrames);
  }
  function matchLevel({ block, frames }: Chunk): void {
    for (const { pointer } of [block.left, block.right]) rampCopy(pointer, pointer, frames, gain, 0);
  }
  return {
    outputPath,
    report: { offsetSeconds, levelMatchDb: Math.round(100 * gainToDb(Math.abs(gain))) / 100 },
    open: () => tapStream(takeFrames(padded(), songFrames), matchLevel),
  };
}
