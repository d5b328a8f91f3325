// Coding noise moves an MP3's peaks, and a few move much further than the rest. Leaving room for those would cost the
// whole song distortion, and a second encoding. They are turned down in the coded file instead.
import { type BlockStream, type Chunk, dropFrames, tapStream } from '../../core/block-stream.js';
import { dbToGain, gainToDb } from '../../core/decibels.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { type Profiled, profileStream } from '../../core/meters/profile.js';
import { TRUE_PEAK_DELAY_FRAMES, TruePeakWindow } from '../../core/meters/true-peak.js';
import { STEREO_FLOAT, unpackPcm } from '../../core/pcm.js';
import { type DecodeOptions, openAudio } from '../codecs/decode.js';
import { Ffmpeg } from '../codecs/ffmpeg.js';
import { FRAME_HEAD_BYTES, GRANULE_LENGTH, MP3_DELAY, type Mp3File, withMp3File } from '../codecs/mp3-file.js';

/** Of a file's slots. Dips in so few take under 0.03 LU. */
export const MOST_DIPPED_SHARE = 0.005;
/** The decoder's filter bank delays a granule's sound by this much, and smears it as far. */
const FILTER_BANK_DELAY = 240;
/** A dip changes the slots this near to it. */
const REACH_SLOTS = 2;
/** To decode those takes the frames this near, and before them the frames that they borrow bytes from. */
const REACH_FRAMES = 2;
const LENDING_FRAMES = 2;
const FRAMES_BEFORE = REACH_FRAMES + LENDING_FRAMES;
const EXCERPT_FRAMES = FRAMES_BEFORE + 1 + REACH_FRAMES;
/** A slot this near to an end of the file has no whole excerpt. */
const EDGE_SLOTS = 2 * FRAMES_BEFORE;

export interface MeasuredMp3 extends Profiled {
  /** The true peak of each slot: the 13 ms in which the granule of that number overlaps the one before. */
  slotPeaks: number[];
}

/** The stream as it is, while `peaks` fills. It starts `droppedFrames` into what the decoder gave. */
async function* withSlotPeaks(
  kernels: Kernels,
  source: BlockStream,
  droppedFrames: number,
  peaks: number[],
): AsyncGenerator<Chunk> {
  const window = new TruePeakWindow(kernels);
  let position = droppedFrames - FILTER_BANK_DELAY - TRUE_PEAK_DELAY_FRAMES;
  try {
    yield* tapStream(source, ({ block, frames }) => {
      window.advance(block, frames);
      for (let done = 0, count; done < frames; done += count, position += count) {
        const slot = Math.max(0, Math.floor(position / GRANULE_LENGTH));
        count = Math.min(frames - done, (slot + 1) * GRANULE_LENGTH - position);
        while (peaks.length <= slot) peaks.push(0);
        peaks[slot] = window.peak(peaks[slot], done, count);
      }
    });
    peaks.push(window.flush(peaks.pop() ?? 0));
  } finally {
    window.dispose();
  }
}

export async function measureMp3(kernels: Kernels, path: string, options: DecodeOptions): Promise<MeasuredMp3> {
  const audio = await openAudio(kernels, path, options);
  const slotPeaks: number[] = [];
  const blocks = withSlotPeaks(kernels, audio.blocks, MP3_DELAY, slotPeaks);
  return { ...(await profileStream(kernels, blocks, audio, { hearsFaults: false })), slotPeaks };
}

/** The peaks of the slots in a run of frames, less what a player leaves out at the start. */
async function slotPeaksOf(
  kernels: Kernels,
  mp3Frames: Buffer[],
  droppedFrames: number,
  signal?: AbortSignal,
): Promise<number[]> {
  const decoder = new Ffmpeg('-v error -f mp3 -i pipe:0 -f f32le pipe:1'.split(' '), signal);
  const decoded = dropFrames(unpackPcm(kernels, decoder.run([Buffer.concat(mp3Frames)]), STEREO_FLOAT), droppedFrames);
  const peaks: number[] = [];
  let frames = droppedFrames;
  for await (const chunk of withSlotPeaks(kernels, decoded, droppedFrames, peaks)) frames += chunk.frames;
  if (frames !== 2 * GRANULE_LENGTH * mp3Frames.length) throw new Error('the decoder left out a part of the MP3');
  return peaks;
}

/** Decodes only the frames around these slots, and corrects `slotPeaks`. */
async function measureAround(
  kernels: Kernels,
  file: Mp3File,
  dipped: number[],
  slotPeaks: number[],
  signal?: AbortSignal,
): Promise<void> {
  const slots = dipped.filter((slot) => slot >= EDGE_SLOTS);
  if (slots.length < dipped.length) {
    const opening = Array.from({ length: EXCERPT_FRAMES }, (_, at) => file.frame(at));
    const peaks = await slotPeaksOf(kernels, opening, MP3_DELAY, signal);
    slotPeaks.splice(0, EDGE_SLOTS + REACH_SLOTS, ...peaks.slice(0, EDGE_SLOTS + REACH_SLOTS));
  }
  if (!slots.length) return;
  const excerpts = slots.flatMap((slot) =>
    Array.from({ length: EXCERPT_FRAMES }, (_, at) => {
      const frame = file.frame((slot >> 1) - FRAMES_BEFORE + at);
      // With no side information, a frame is silent and borrows nothing, but still lends.
      return at < LENDING_FRAMES ? frame.fill(0, 4, FRAME_HEAD_BYTES) : frame;
    }),
  );
  const peaks = await slotPeaksOf(kernels, excerpts, 0, signal);
  slots.forEach((slot, index) => {
    const middle = 2 * (index * EXCERPT_FRAMES + FRAMES_BEFORE) + (slot % 2);
    for (let by = -REACH_SLOTS; by <= REACH_SLOTS; by++) slotPeaks[slot + by] = peaks[middle + by];
  });
}

/**
 * Turns the file down by 1.5 dB for the slots that pass the ceiling, with a slot's fade on either side, and gives its
 * new true peak. That is still over the ceiling where there are too many, or one is at the very end.
 */
export async function dipPeaks(
  kernels: Kernels,
  path: string,
  measured: MeasuredMp3,
  ceilingDbtp: number,
  signal?: AbortSignal,
): Promise<MeasuredMp3> {
  const { profile } = measured;
  if ((profile.analysis.truePeakDbtp ?? -Infinity) <= ceilingDbtp) return measured;
  const slotPeaks = [...measured.slotPeaks];
  const ceiling = dbToGain(ceilingDbtp);
  const isInside = (slot: number): boolean => slot < slotPeaks.length - EDGE_SLOTS;
  await withMp3File(path, async (file) => {
    // A dip can raise the peak beside it a little.
    for (const lowered = new Set<number>(); ;) {
      const slots = slotPeaks.flatMap((peak, slot) => (peak > ceiling ? [slot] : []));
      const granules = new Set(slots.flatMap((slot) => [slot - 1, slot]).filter((granule) => !lowered.has(granule)));
      const isTooMany = lowered.size + granules.size > 2 * MOST_DIPPED_SHARE * slotPeaks.length;
      if (!granules.size || isTooMany || !slots.every(isInside)) break;
      for (const granule of granules) {
        file.turnDown(granule);
        lowered.add(granule);
      }
      await measureAround(kernels, file, slots, slotPeaks, signal);
    }
    file.updateInfo();
  });
  const truePeakDbtp = gainToDb(slotPeaks.reduce((highest, peak) => Math.max(highest, peak)));
  return { ...measured, slotPeaks, profile: { ...profile, analysis: { ...profile.analysis, truePeakDbtp } } };
}
