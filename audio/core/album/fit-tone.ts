import type { BlockStream } from '../block-stream.js';
import type { Kernels } from '../kernels/kernels.js';
import type { AudioProfile } from '../meters/profile.js';
import { SpectrumMeter } from '../meters/spectrum.js';
import { clamp } from '../statistics.js';
import { applyTone } from '../tone/apply.js';
import type { TonePlan } from '../tone/plan.js';
import { type Tone, toneOf, towardTone } from './common-tone.js';

const MOST_MISS_DB = 6;

interface ToneFit {
  song: AudioProfile;
  /** Its plan, were it mastered alone. */
  alone: TonePlan;
  goal: Tone;
  strength: number;
  sampleRateHz: number;
}

/**
 * `towardTone`, tried once on the song and aimed again by what it missed. A profile cannot tell how much a dynamic
 * repair will take, nor what a steep curve does to a note at the edge of a band.
 */
export async function fitTone(kernels: Kernels, open: () => BlockStream, fit: ToneFit): Promise<TonePlan> {
  const { song, alone, goal, strength, sampleRateHz } = fit;
  const tried = towardTone(song, alone, goal, strength);
  if (!strength) return tried;
  const meter = new SpectrumMeter(kernels, sampleRateHz);
  try {
    for await (const { block, frames } of applyTone(kernels, open(), sampleRateHz, tried)) meter.process(block, frames);
    const [expected, heard] = [toneOf(song, tried), toneOf({ ...song, bands: meter.read() })];
    const missDb = (band: number): number =>
      clamp((heard[band] ?? 0) - (expected[band] ?? 0), -MOST_MISS_DB, MOST_MISS_DB);
    const aim = goal.map((level, band) => (level === null ? null : level - missDb(band)));
    return towardTone(song, alone, aim, strength);
  } finally {
    meter.dispose();
  }
}
