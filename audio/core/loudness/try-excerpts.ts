import { type Chunk, takeFrames } from '../block-stream.js';
import { createKWeighting } from '../meters/k-weighting.js';
import { LOUDNESS_STEPS_PER_SECOND } from '../meters/loudness-history.js';
import { type BandPowers, SpectrumMeter } from '../meters/spectrum.js';
import { pointersAt } from './fixed-eq.js';
import type { StepRange } from './outline.js';
import { type StageSettings, type StoredSong, underCeiling, withSlowGain } from './stage.js';

interface WeightingKernel {
  kWeightedEnergy(filter: number, left: number, right: number, frames: number): number;
}

export interface ExcerptOrder {
  settings: StageSettings;
  excerpts: StepRange[];
  /** The spectra to take. */
  hears: ('before' | 'after')[];
}

export interface TriedExcerpts {
  /** K-weighted, for each step, after the stage. */
  powers: number[];
  before?: BandPowers;
  after?: BandPowers;
}

/** Played before each excerpt and not counted, so that the stage has settled. */
export const RUN_IN_STEPS = 1;

const runInOf = ({ from }: StepRange): number => Math.min(from, RUN_IN_STEPS);

/** The excerpts end to end, each after its run-in, with their slow gain. */
async function* joinExcerpts(
  { kernels, sampleRateHz, replay }: StoredSong,
  settings: Pick<StageSettings, 'slowGainsDb'>,
  excerpts: StepRange[],
): AsyncGenerator<Chunk> {
  const stepFrames = sampleRateHz / LOUDNESS_STEPS_PER_SECOND;
  for (const excerpt of excerpts) {
    const from = excerpt.from - runInOf(excerpt);
    const part = takeFrames(replay(from * stepFrames), (excerpt.to - from) * stepFrames);
    yield* withSlowGain(kernels, part, sampleRateHz, settings, from / LOUDNESS_STEPS_PER_SECOND);
  }
}

/** The spectrum of the excerpts, before the stage. */
async function spectrumOf(song: StoredSong, excerpts: StepRange[]): Promise<BandPowers> {
  const meter = new SpectrumMeter(song.kernels, song.sampleRateHz);
  for await (const { block, frames } of joinExcerpts(song, { slowGainsDb: [] }, excerpts)) meter.process(block, frames);
  const bands = meter.read();
  meter.dispose();
  return bands;
}

/** The K-weighted power of each step of the excerpts, after the stage. `spectrum` hears them too. */
async function tryPowers(
  song: StoredSong,
  settings: StageSettings,
  excerpts: StepRange[],
  spectrum?: SpectrumMeter,
): Promise<number[]> {
  const { kernels, sampleRateHz } = song;
  const { kWeightedEnergy } = kernels.exports<WeightingKernel>();
  const stepFrames = sampleRateHz / LOUDNESS_STEPS_PER_SECOND;
  const filter = createKWeighting(kernels, sampleRateHz);
  const powers: number[] = [];
  let position = 0;
  const joined = joinExcerpts(song, settings, excerpts);
  for await (const { block, frames } of underCeiling(kernels, joined, sampleRateHz, settings)) {
    spectrum?.process(block, frames);
    for (let done = 0; done < frames;) {
      const step = Math.floor(position / stepFrames);
      const count = Math.min(frames - done, (step + 1) * stepFrames - position);
      powers[step] =
        (powers[step] ?? 0) + kWeightedEnergy(filter.pointer, ...pointersAt(block, done), count) / stepFrames;
      done += count;
      position += count;
    }
  }
  filter.dispose();
  let next = 0;
  return excerpts.flatMap((excerpt) => {
    const first = next + runInOf(excerpt);
    return powers.slice(first, (next = first + excerpt.to - excerpt.from));
  });
}

export async function tryExcerpts(
  song: StoredSong,
  { settings, excerpts, hears }: ExcerptOrder,
): Promise<TriedExcerpts> {
  const meter = hears.includes('after') ? new SpectrumMeter(song.kernels, song.sampleRateHz) : undefined;
  const powers = await tryPowers(song, settings, excerpts, meter);
  const after = meter?.read();
  meter?.dispose();
  return { powers, after, before: hears.includes('before') ? await spectrumOf(song, excerpts) : undefined };
}
