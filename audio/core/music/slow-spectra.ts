import { FrameSpectrum } from '../tape/frame-spectrum.js';
import { SlowReader } from '../tape/slow-reader.js';
import { secondsOf, type Tape } from '../tape/tape.js';

export const ANALYSIS_RATE_HZ = 12_000;
const BATCH_FRAMES = 48_000;

export interface SpectraOrder {
  size: number;
  perSecond: number;
  /** Which spectra. Number n is centred on n / `perSecond` seconds, and may lie outside the tape. */
  from?: number;
  to?: number;
}

/** Calls `visit` with the spectrum of the mid signal at even steps. */
export function visitSpectra(
  tape: Tape,
  { size, perSecond, from = 0, to = Math.ceil(secondsOf(tape) * perSecond) }: SpectraOrder,
  visit: (spectrum: FrameSpectrum, index: number) => void,
): void {
  const hop = ANALYSIS_RATE_HZ / perSecond;
  const reader = new SlowReader(tape, ANALYSIS_RATE_HZ, 0.42 * ANALYSIS_RATE_HZ, BATCH_FRAMES + size);
  const spectrum = new FrameSpectrum(tape.kernels, size);
  try {
    for (let first = from; first < to; first += BATCH_FRAMES / hop) {
      reader.read(first * hop - size / 2, BATCH_FRAMES + size);
      for (let index = first; index < Math.min(to, first + BATCH_FRAMES / hop); index++) {
        spectrum.analyse(reader.samples.pointer + 4 * (index - first) * hop);
        visit(spectrum, index);
      }
    }
  } finally {
    reader.dispose();
    spectrum.dispose();
  }
}

/** Calls `visit` for each peak that has `leastRise` times the power of the bins three away, with its place between bins. */
export function visitPeaks(
  powers: Float32Array,
  [fromBin, toBin]: number[],
  leastRise: number,
  visit: (bin: number, power: number) => void,
): void {
  for (let bin = Math.ceil(fromBin); bin < toBin; bin++) {
    const power = powers[bin];
    if (power <= powers[bin - 1] || power < powers[bin + 1]) continue;
    if (power < leastRise * Math.sqrt(powers[bin - 3] * powers[bin + 3]) + 1e-7) continue;
    const [below, above] = [Math.log(powers[bin - 1] / power + 1e-12), Math.log(powers[bin + 1] / power + 1e-12)];
    visit(bin + (below - above) / (2 * (below + above)), power);
  }
}
