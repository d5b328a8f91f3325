import { Fft, FFT_GAP_FLOATS } from '../fft.js';
import type { StereoBlock } from '../kernels/kernels.js';
import { clamp } from '../statistics.js';
import { SlowReader } from '../tape/slow-reader.js';
import type { Tape } from '../tape/tape.js';
import { movingMean } from '../voice/contour.js';
import { highestPeaks } from './highest-peaks.js';
import type { MatchKernel } from './texture.js';

export interface Match {
  /** Where the start of the part lies in the whole. Under 0, the part begins first. */
  offsetSeconds: number;
  /** How far the match stands out of all the other places, in standard deviations. */
  strength: number;
  /** Other offsets that match nearly as well, as they do where music repeats. */
  rivalsSeconds: number[];
}

const RATE_HZ = 4000;
const BAND_HZ = { from: 150, to: 1600 };
const PIECE_FRAMES = 1 << 15;
const SIZE = 2 * PIECE_FRAMES;
const MOST_PIECES = 12;
const LEVEL_REACH_FRAMES = RATE_HZ / 20;
const FADE_FRAMES = RATE_HZ / 10;
/** A match is judged against the places this near to it, since held notes make a broad swell that is no match. */
const SURROUNDINGS_FRAMES = RATE_HZ / 4;
const ECHO_FRAMES = RATE_HZ / 25;
/** This low because the repeats of an exact loop come out unequal, by where each falls in its piece. */
const RIVAL_POWER_SHARE = 0.3;

/**
 * Finds the very waves of `whole` in `part`, however faint, as when a backing track leaks into the microphone.
 * It correlates the phases alone (Knapp and Carter's phase transform), piece by piece.
 */
export function matchWaves(part: Tape, whole: Tape): Match {
  const { kernels } = part;
  const kernel = kernels.exports<MatchKernel>();
  const fft = new Fft(kernels, SIZE);
  const [partReader, wholeReader] = [part, whole].map((tape) => new SlowReader(tape, RATE_HZ, BAND_HZ.to, SIZE));
  const newSpectrum = (): StereoBlock => kernels.block(SIZE + FFT_GAP_FLOATS);
  function analyse(reader: SlowReader, piece: number, frames: number, into: StereoBlock): StereoBlock {
    reader.read(piece * PIECE_FRAMES, frames);
    const samples = reader.samples.view.subarray(0, frames);
    // Levelled, so that the pauses, where a leak is clearest, count as much as the singing.
    const powers = movingMean(
      samples.map((sample) => sample * sample),
      LEVEL_REACH_FRAMES,
    );
    into.silence(0, SIZE);
    // The ends are faded, or the cuts themselves would match, like two clicks.
    const [from, to] = [Math.max(0, -piece * PIECE_FRAMES), Math.min(frames, reader.frames - piece * PIECE_FRAMES)];
    const fade = (at: number): number => {
      const share = clamp(Math.min(at - from, to - at) / FADE_FRAMES, 0, 1);
      return share * share * (3 - 2 * share);
    };
    into.left.view.set(samples.map((sample, at) => (fade(at) * sample) / Math.sqrt(Math.abs(powers[at]) + 1e-10)));
    fft.forward(into.left, into.right);
    const [first, end] = [BAND_HZ.from, BAND_HZ.to].map((hz) => Math.round((hz * SIZE) / RATE_HZ));
    kernel.matchWhiten(into.left.pointer, into.right.pointer, SIZE, first, end);
    return into;
  }

  const [partPieces, wholePieces] = [partReader, wholeReader].map(({ frames }) => Math.ceil(frames / PIECE_FRAMES));
  const count = Math.min(MOST_PIECES, partPieces);
  const probes = Array.from({ length: count }, (_, index) => Math.floor(((index + 0.5) * partPieces) / count)).map(
    (piece) => ({ piece, spectrum: analyse(partReader, piece, PIECE_FRAMES, newSpectrum()) }),
  );
  const [heard, product] = [newSpectrum(), newSpectrum()];
  const pointers = ({ left, right }: StereoBlock): number[] => [left.pointer, right.pointer];
  const sums = kernels.block((partPieces + wholePieces + 1) * PIECE_FRAMES);
  for (let piece = -1; piece < wholePieces; piece++) {
    analyse(wholeReader, piece, SIZE, heard);
    for (const probe of probes) {
      kernel.matchCross(...pointers(heard), ...pointers(probe.spectrum), ...pointers(product), SIZE);
      fft.inverse(product.left, product.right);
      const at = 4 * (partPieces + piece - probe.piece) * PIECE_FRAMES;
      for (const side of ['left', 'right'] as const)
        kernel.matchAdd(product[side].pointer, sums[side].pointer + at, PIECE_FRAMES);
    }
  }

  const [powers, im] = [sums.left.view, sums.right.view];
  for (let at = 0; at < powers.length; at++) powers[at] = powers[at] ** 2 + im[at] ** 2;
  const peaks = highestPeaks(powers, RIVAL_POWER_SHARE, SURROUNDINGS_FRAMES);
  const [best] = peaks;
  const around = powers.subarray(Math.max(0, best - SURROUNDINGS_FRAMES), best + SURROUNDINGS_FRAMES);
  const strength = Math.sqrt(powers[best] / (around.reduce((total, power) => total + power, 1e-9) / around.length));
  // A wall's echo can be stronger than the sound that came straight, which puts the part later in the whole.
  const [offsetSeconds, ...rivalsSeconds] = peaks.map((peak) => {
    const direct = peak + powers.subarray(peak, peak + ECHO_FRAMES).findLastIndex((power) => power >= powers[peak] / 2);
    return (direct - partPieces * PIECE_FRAMES) / RATE_HZ;
  });
  for (const memory of [fft, partReader, wholeReader, heard, product, sums, ...probes.map(({ spectrum }) => spectrum)])
    memory.dispose();
  return { offsetSeconds, strength, rivalsSeconds };
}
