// Noise, level, sibilants and plosives are all gains on one short-time spectrum, so one pass does the four.
import type { Chunk } from '../block-stream.js';
import { dbToGain, powerToDb } from '../decibels.js';
import { clamp, tenth } from '../statistics.js';
import { FrameSpectrum, type SpectrumKernel } from '../tape/frame-spectrum.js';
import type { Tape } from '../tape/tape.js';
import { type Contour, pitchToHz, stepsIn } from './contour.js';
import { measureNoise, onlyVoice } from './noise.js';
import { planLevelling } from './phrases.js';
import type { CleaningReport, CleaningSettings } from './settings.js';

interface RepairKernel {
  voiceNoiseGains(powers: number, noise: number, earlier: number, gains: number, bins: number, least: number): void;
  voiceShelf(gains: number, bins: number, edge: number, full: number, gain: number): void;
}

const FRAME_SECONDS = 0.043;
const MOST_NOISE_CUT_DB = 22;
/** Noise is taken to be this much stronger than measured, or its own peaks would come through as a twinkle. */
const NOISE_MARGIN = 1.5;
/** The allowed levels are against the singing around them. */
const SIBILANT = { edgeHz: 3200, fullHz: 4500, leastShare: 0.35, allowedDb: -16, mostCutDb: 9 };
const PLOSIVE = { highestHz: 170, underNoteHz: 50, noteReachSeconds: 0.25, allowedDb: -15, mostCutDb: 24 };
/** A cut this deep is counted in the report. */
const COUNTED_DB = 3;

/** Counts the times that a cut begins. */
function cutCounter(): { count: number; hear(cutDb: number): void } {
  let wasCutting = false;
  return {
    count: 0,
    hear(cutDb) {
      if (cutDb >= COUNTED_DB && !wasCutting) this.count++;
      wasCutting = cutDb >= (wasCutting ? 1 : COUNTED_DB);
    },
  };
}

/** The top of the band that the voice leaves free around a step. */
function underVoiceHz(pitches: Float32Array, step: number): number {
  const reach = stepsIn(PLOSIVE.noteReachSeconds);
  let lowest = Infinity;
  for (let at = step - reach; at <= step + reach; at++) if (pitches[at] > 0) lowest = Math.min(lowest, pitches[at]);
  return Math.min(PLOSIVE.highestHz, pitchToHz(lowest) - PLOSIVE.underNoteHz);
}

/** The tape cleaned, with its length and timing. `onReport` is called at the end. */
export function* cleanVoice(
  tape: Tape,
  heard: Contour,
  settings: CleaningSettings,
  onReport?: (report: CleaningReport) => void,
): Generator<Chunk> {
  const { kernels, sampleRateHz } = tape;
  const kernel = kernels.exports<RepairKernel & SpectrumKernel>();
  const spectrum = new FrameSpectrum(kernels, 2 ** Math.round(Math.log2(FRAME_SECONDS * sampleRateHz)));
  const { size, bins } = spectrum;
  const hop = size / 4;
  const binAt = (hz: number): number => clamp((hz * size) / sampleRateHz, 0, bins);
  const [noise, earlier, gains] = [0, 0, 0].map(() => kernels.floats(bins + 4));
  const [input, sum, output] = [size, size, hop].map((frames) => kernels.block(frames));
  const powerOf = ({ pointer }: { pointer: number }, fromHz = 0, toHz = Infinity): number =>
    spectrum.powerScale * kernel.spectrumTotal(pointer, Math.round(binAt(fromHz)), Math.round(binAt(toHz))) + 1e-20;
  try {
    const contour = onlyVoice(heard);
    const measured = measureNoise(tape, spectrum, contour);
    noise.view.set(measured.map((power) => NOISE_MARGIN * power));
    const noisePower = powerOf(noise) / NOISE_MARGIN;
    const { gainsDb, voiceDb, spreadBeforeDb, spreadAfterDb } = planLevelling(contour, noisePower, settings.level);
    const [sibilants, plosives] = [cutCounter(), cutCounter()];
    const pauses = { before: 0, after: 0 };
    const leastGain = dbToGain(-settings.noise * MOST_NOISE_CUT_DB);

    for (let start = hop - size; start < tape.frames; start += hop) {
      const step = clamp(stepsIn((start + size / 2) / sampleRateHz), 0, gainsDb.length - 1);
      tape.read(input, start, size);
      spectrum.analyse(input.left.pointer, input.right.pointer);
      const { powers } = spectrum;
      kernel.voiceNoiseGains(powers.pointer, noise.pointer, earlier.pointer, gains.pointer, bins, leastGain);
      const overNoise = (fromHz: number, toHz = Infinity): number =>
        Math.max(1e-20, powerOf(powers, fromHz, toHz) - powerOf(noise, fromHz, toHz));
      const excessDb = (power: number, { allowedDb, mostCutDb }: typeof PLOSIVE | typeof SIBILANT): number =>
        clamp(powerToDb(power) - voiceDb[step] - allowedDb, 0, mostCutDb);

      const [whole, treble] = [powerOf(powers), overNoise(SIBILANT.fullHz)];
      const hissing = clamp(treble / whole / SIBILANT.leastShare, 0, 1) ** 2;
      const sibilantDb = settings.sibilance * hissing * excessDb(treble, SIBILANT);
      if (sibilantDb > 0.01)
        kernel.voiceShelf(gains.pointer, bins, binAt(SIBILANT.edgeHz), binAt(SIBILANT.fullHz), dbToGain(-sibilantDb));
      sibilants.hear(sibilantDb);

      const freeHz = underVoiceHz(contour.pitches, step);
      const plosiveDb = settings.plosives * excessDb(overNoise(0, freeHz), PLOSIVE);
      if (plosiveDb > 0.01)
        kernel.voiceShelf(gains.pointer, bins, binAt(freeHz) + 1, binAt(freeHz) - 1, dbToGain(-plosiveDb));
      plosives.hear(plosiveDb);

      spectrum.addTo(sum, gains, dbToGain(gainsDb[step]));
      output.copyFrom(sum, 0, 0, hop);
      sum.copyFrom(sum, hop, 0, size - hop);
      sum.silence(size - hop, size);
      if (whole < 1.2 * noisePower) {
        const [factors, bands] = [gains.view, powers.view];
        for (let bin = 0; bin < bins; bin++) pauses.after += spectrum.powerScale * bands[bin] * factors[bin] ** 2;
        pauses.before += whole;
      }
      if (start >= 0) yield { block: output, frames: Math.min(hop, tape.frames - start) };
    }
    onReport?.({
      noiseFloorDbfs: noisePower > 1e-10 ? tenth(powerToDb(noisePower / 2)) : null,
      noiseCutDb: noisePower > 1e-10 && pauses.after ? Math.max(0, tenth(powerToDb(pauses.before / pauses.after))) : 0,
      spreadBeforeDb: tenth(spreadBeforeDb),
      spreadAfterDb: tenth(spreadAfterDb),
      sibilants: sibilants.count,
      plosives: plosives.count,
    });
  } finally {
    for (const memory of [spectrum, noise, earlier, gains, input, sum, output]) memory.dispose();
  }
}
