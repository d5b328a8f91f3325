import { mkdir, rm } from 'node:fs/promises';
import path from 'node:path';
import { AudioError } from '../../core/audio-error.js';
import { type BlockStream, processStream, tapStream } from '../../core/block-stream.js';
import { dbToGain } from '../../core/decibels.js';
import { Gain } from '../../core/effects/gain.js';
import { tailFadeSeconds } from '../../core/effects/tail.js';
import type { OutputFormat } from '../../core/formats.js';
import type { Loudness } from '../../core/meters/analysis.js';
import { LoudnessMeter } from '../../core/meters/loudness-meter.js';
import { loudnessOf, type Profiled, Profiler } from '../../core/meters/profile.js';
import { type Arrangement, MASTER_CEILING_DBTP } from '../../core/mixer/arrangement.js';
import { stemsExtent } from '../../core/mixer/measure.js';
import { partsToRender, type StemChoice } from '../../core/mixer/render-parts.js';
import { clipToFormat } from '../../core/overflow.js';
import { encode } from '../codecs/encode.js';
import { BlockSpool } from '../files/spool.js';
import { saveWhole, scratchPathBeside } from '../files/write-whole.js';
import { writeZip, type ZipEntry } from '../files/zip.js';
import { loadKernels } from '../kernels.js';
import { ceilingRoomDb } from '../mastering/ceiling-room.js';
import { deliver, deliveryCosts } from '../mastering/deliver.js';
import { stagedProgress } from '../threads/progress.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { mixdown, type MixdownOrder, withMixdown } from './mixdown.js';
import { prepareAudios, type TrackFile } from './track-feed.js';

export interface RenderProjectInput extends StemChoice {
  arrangement: Arrangement;
  /** By audio id. */
  files: Record<string, TrackFile>;
  format: OutputFormat;
  normalize: boolean;
  outputPath: string;
  /** For a mix. */
  peaksPath?: string;
  profilePath?: string;
}

export interface RenderReport {
  durationSeconds: number;
  /** What normalising added. Stems share one gain, which also keeps them from clipping. */
  gainDb: number;
  /** Null for stems. */
  loudness: Loudness | null;
  clipped: boolean;
  /** The entries of the ZIP. */
  stemNames: string[];
}

type Order = Omit<MixdownOrder, 'onProgress'> & { folder: string };
type Part = ReturnType<typeof partsToRender>[number];
type Progress = (stage: string, share: number) => void;
type Outcome = Omit<RenderReport, 'durationSeconds'>;

/** A track costs about a third of what reading and equalising a file does for a master. */
const TRACK_COST = 0.35;

async function truePeakDbtp({ kernels, sampleRateHz }: Order, blocks: BlockStream): Promise<number> {
  const meter = new LoudnessMeter(kernels, sampleRateHz);
  for await (const { block, frames } of blocks) meter.process(block, frames);
  meter.finish();
  meter.dispose();
  return meter.truePeakDbtp;
}

const normalizingGainDb = (peakDbtp: number, format: OutputFormat): number =>
  Number.isFinite(peakDbtp) ? MASTER_CEILING_DBTP - ceilingRoomDb(format) - peakDbtp : 0;

const amplified = ({ kernels, sampleRateHz }: Order, blocks: BlockStream, gainDb: number): BlockStream =>
  processStream(kernels, blocks, new Gain(kernels, sampleRateHz, [dbToGain(gainDb), dbToGain(gainDb)]));

async function renderMix(
  input: RenderProjectInput,
  { arrangement }: Part,
  order: Order,
  progress: Progress,
): Promise<Outcome> {
  const { kernels, sampleRateHz, signal } = order;
  const { format, normalize, outputPath } = input;
  const mix = new BlockSpool(outputPath);
  try {
    const peakDbtp = await withMixdown(
      arrangement,
      { ...order, onProgress: (share) => progress('mixing', share) },
      (mixed) =>
        truePeakDbtp(
          order,
          tapStream(mixed, (chunk) => mix.add(chunk)),
        ),
    );
    const gainDb = normalize ? normalizingGainDb(peakDbtp, format) : 0;
    let profiled: Profiled;
    if (format.codec === 'mp3' && (normalize || arrangement.master.limiter)) {
      // Encoding moves peaks, so only a checked delivery keeps the ceiling.
      const delivery = {
        format,
        outputPath,
        targetLufs: null,
        ceilingDbtp: MASTER_CEILING_DBTP,
        signal,
        onProgress: progress,
      };
      profiled = await deliver(kernels, amplified(order, mix.replay(kernels), gainDb), delivery);
    } else {
      const profiler = new Profiler(kernels, sampleRateHz);
      const blocks = amplified(
        order,
        mix.replay(kernels, (share) => progress('rendering', share)),
        gainDb,
      );
      const clipped = tapStream(blocks, ({ block, frames }) => clipToFormat(kernels, block, frames, format));
      await encode(kernels, tapStream(clipped, profiler.listen), format, outputPath, signal);
      profiled = profiler.finish({ sampleRateHz, channels: 2, repairedSamples: 0 });
    }
    await saveWhole(input.peaksPath, profiled.peaks);
    if (input.profilePath) await saveWhole(input.profilePath, JSON.stringify(profiled.profile));
    progress('verifying', 1);
    return { gainDb, loudness: loudnessOf(profiled.profile), clipped: peakDbtp + gainDb > 0, stemNames: [] };
  } finally {
    mix.close();
  }
}

async function renderStems(
  { format, normalize, outputPath }: RenderProjectInput,
  parts: Part[],
  order: Order,
  progress: Progress,
): Promise<Outcome> {
  const { kernels, folder, signal } = order;
  const stem = (stage: 'mixing' | 'rendering', index: number): BlockStream =>
    mixdown(parts[index].arrangement, {
      ...order,
      onProgress: (share) => progress(stage, (index + share) / parts.length),
    });

  let peakDbtp = -Infinity;
  for (const index of parts.keys()) peakDbtp = Math.max(peakDbtp, await truePeakDbtp(order, stem('mixing', index)));
  const gainDb = normalize || peakDbtp > 0 ? normalizingGainDb(peakDbtp, format) : 0;

  const entries: ZipEntry[] = [];
  for (const [index, { name }] of parts.entries()) {
    const number = String(index + 1).padStart(2, '0');
    entries.push({ name: `${number} ${name}`, extension: format.extension, path: path.join(folder, number) });
    await encode(kernels, amplified(order, stem('rendering', index), gainDb), format, entries[index].path, signal);
  }
  progress('packing', 0);
  const stemNames = await writeZip(entries, outputPath, signal);
  progress('packing', 1);
  return { gainDb, loudness: null, clipped: false, stemNames };
}

/** A project as one file, or as aligned stems: from frame 0 until the last tail has ended. */
export async function renderProject(
  input: RenderProjectInput,
  { signal, onProgress }: TaskOptions = {},
): Promise<RenderReport> {
  const kernels = loadKernels();
  const { stems, format, files } = input;
  const { sampleRateHz } = format;
  const parts = partsToRender(input.arrangement, input);
  const tracks = parts.flatMap(({ arrangement }) => arrangement.tracks);
  const toDecode = Object.values(files).filter((file) => file?.kind === 'audio').length;
  const costs: Record<string, number> = stems
    ? { mixing: parts.length, rendering: parts.length * deliveryCosts(format).rendering, packing: 0.4 * parts.length }
    : { mixing: TRACK_COST * tracks.length, ...deliveryCosts(format) };
  const progress = stagedProgress<string>({ decoding: TRACK_COST * toDecode, ...costs }, onProgress);
  const folder = scratchPathBeside(input.outputPath);
  await mkdir(folder);
  try {
    const preparation = { kernels, sampleRateHz, folder, signal };
    const audios = await prepareAudios(tracks, files, {
      ...preparation,
      onProgress: (share) => progress('decoding', share),
    });
    const { clipsEndFrame, tailsEndFrame } = stemsExtent(
      parts.map(({ arrangement }) => arrangement),
      (audioId) => audios.get(audioId)!.lengthFrames,
      sampleRateHz,
    );
    if (tailsEndFrame === 0) throw new AudioError('NOTHING_AUDIBLE', 'no track is audible');
    const fadeFrames = tailFadeSeconds((tailsEndFrame - clipsEndFrame) / sampleRateHz) * sampleRateHz;
    const order = { ...preparation, audios, frames: tailsEndFrame, fadeFrames };
    const outcome = await (stems
      ? renderStems(input, parts, order, progress)
      : renderMix(input, parts[0], order, progress));
    return { durationSeconds: tailsEndFrame / sampleRateHz, ...outcome };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export const renderProjectTask = defineTask(import.meta.url, renderProject);
