import { percentiles } from '../statistics.js';
import type { FrameSpectrum } from '../tape/frame-spectrum.js';
import type { Tape } from '../tape/tape.js';
import { type Contour, CONTOUR_STEPS_PER_SECOND, hzToPitch, movingMean, stepsIn, sungSpans } from './contour.js';

/** Under this a recording has been cut or gated, and says nothing of the room. */
const SILENT_POWER = 1e-11;
const FRAME_REACH_STEPS = stepsIn(0.025);
const MOST_FRAMES = 300;
const LEAST_PAUSE_STEPS = stepsIn(0.1);
/** Pauses are the steps within this of the quietest. */
const PAUSE_SPREAD = 2;
const LEAST_PAUSE_DEPTH = 4;
/** A bin of noise spends half its time under 0.69 of its mean power, and a fifth under 0.22. */
const MEAN_OVER_MEDIAN = 1 / 0.69;
const MEAN_OVER_FIFTH = 1 / 0.22;
/** Wider than the harmonics of a voice lie apart. */
const HARMONIC_REACH_HZ = 400;

const MAINS_PITCHES = [100, 120, 150, 180].map(hzToPitch);
const HUM_SEMITONES = 0.25;
/** This far from the singer's usual pitch, a sound that is faint or under any singer's range leaked in. */
const STRAY = { semitones: 14, faintShare: 1 / 100, bassPitch: hzToPitch(82) };

/** The contour without what only mains hum, or a leaking backing track, sang. */
export function onlyVoice({ pitches, powers }: Contour): Contour {
  const [loud] = percentiles(powers, 0.98);
  const levels = movingMean(powers, FRAME_REACH_STEPS);
  const isHum = (pitch: number, step: number): boolean =>
    levels[step] < loud / 30 && MAINS_PITCHES.some((mains) => Math.abs(pitch - mains) < HUM_SEMITONES);
  const [usual] = percentiles(
    pitches.filter((pitch, step) => pitch && levels[step] > loud / 10),
    0.5,
  );
  const isStray = (pitch: number, step: number): boolean =>
    Math.abs(pitch - usual) > STRAY.semitones && (levels[step] < STRAY.faintShare * loud || pitch < STRAY.bassPitch);
  const kept = pitches.map((pitch, step) =>
    pitch && (isHum(pitch, step) || (usual && isStray(pitch, step))) ? 0 : pitch,
  );
  for (const { start, end } of sungSpans(kept))
    if (end - start < LEAST_PAUSE_STEPS && (pitches[start - 1] || pitches[end])) kept.fill(0, start, end);
  return { pitches: kept, powers };
}

/** For each bin, the power that it stays under in this share of the frames at those steps. */
function usualPowers(tape: Tape, spectrum: FrameSpectrum, steps: number[], share: number): Float32Array {
  const count = Math.min(MOST_FRAMES, steps.length);
  const block = tape.kernels.block(spectrum.size);
  const byBin = Array.from({ length: spectrum.bins }, () => new Float32Array(count));
  for (let index = 0; index < count; index++) {
    const seconds = steps[Math.floor((index * steps.length) / count)] / CONTOUR_STEPS_PER_SECOND;
    tape.read(block, Math.round(seconds * tape.sampleRateHz) - spectrum.size / 2, spectrum.size);
    spectrum.analyse(block.left.pointer, block.right.pointer);
    const powers = spectrum.powers.view;
    byBin.forEach((values, bin) => (values[index] = powers[bin]));
  }
  block.dispose();
  return Float32Array.from(byBin, (values) => percentiles(values, share)[0]);
}

/**
 * The power of the steady noise in each bin, hum included. It is measured in the pauses. Steady noise lies under the
 * singing too, so whatever does not, such as a breath, is not counted.
 */
export function measureNoise(tape: Tape, spectrum: FrameSpectrum, { pitches, powers }: Contour): Float32Array {
  const levels = movingMean(powers, FRAME_REACH_STEPS);
  const cuts = movingMean(
    powers.map((power) => Number(power < SILENT_POWER)),
    FRAME_REACH_STEPS,
  );
  const singing = movingMean(pitches, FRAME_REACH_STEPS);
  const sounding = [...powers.keys()].filter((step) => cuts[step] === 0);
  const unsung = sounding.filter((step) => singing[step] < 1e-3);
  const levelAt = (steps: number[], share: number): number =>
    percentiles(
      steps.map((step) => levels[step]),
      share,
    )[0];
  const quiet = PAUSE_SPREAD * levelAt(unsung, 0.15);
  const pauses = unsung.filter((step) => levels[step] <= quiet);

  const ever = usualPowers(tape, spectrum, sounding, 0.2).map((power) => power * MEAN_OVER_FIFTH);
  if (pauses.length >= LEAST_PAUSE_STEPS && LEAST_PAUSE_DEPTH * quiet < levelAt(sounding, 0.95)) {
    const inPauses = usualPowers(tape, spectrum, pauses, 0.5);
    return inPauses.map((power, bin) => Math.min(power * MEAN_OVER_MEDIAN, 2 * ever[bin]));
  }
  // With no pause, the noise shows only between the harmonics.
  const reach = Math.ceil((HARMONIC_REACH_HZ * spectrum.size) / tape.sampleRateHz);
  return ever.map((_, bin) => Math.min(...ever.subarray(Math.max(0, bin - reach), bin + reach + 1)));
}
