import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { designRows, type Filter, type Method } from './filter.js';

type Transform = (
  left: number,
  right: number,
  hop: number,
  size: number,
  twiddles: number,
  points: number,
  spare: number,
) => number;

interface SpectralKernel {
  mixedRadixTwiddles(twiddles: number, size: number): void;
  spectralDesign(gains: number, bins: number, size: number, rows: number, rowTaps: number): void;
  spectralFilter(from: number, fromSize: number, to: number, toSize: number, gains: number, bins: number): void;
  spectralAnalyse: Transform;
  spectralSynthesise: Transform;
}

const LANES = 4;
/** Every period whose factors are small divides this, up to the 2,560 frames between 11,025 and 192,000 Hz. */
const SMOOTH_PERIODS = 2 ** 9 * 3 ** 2 * 5 * 7 ** 2;
const LONGEST_PERIOD_FRAMES = 2560;
/** A transform loses one row of frames, so it is this many rows long. */
const ROWS_PER_TRANSFORM = 8;
/** Of the bandwidth: the filter's slope has ended by here. */
const SLOPE_END = 1.1;

/** True between any two of the usual rates. */
export const suitsSpectral = ({ up, down }: Filter): boolean =>
  [up, down].every((frames) => frames <= LONGEST_PERIOD_FRAMES && SMOOTH_PERIODS % frames === 0);

/** The same filter by FFT, several times quicker than tap by tap. */
export function spectralMethod(kernels: Kernels, filter: Filter): Method {
  const kernel = kernels.exports<SpectralKernel>();
  const { up, down, rowTaps, bandwidth } = filter;
  const lostPeriods = Math.ceil(rowTaps / down);
  const periods = 2 ** Math.ceil(Math.log2(ROWS_PER_TRANSFORM * lostPeriods));
  const [from, to] = [down, up].map((frames) => {
    const twiddles = kernels.floats(2 * periods * frames);
    kernel.mixedRadixTwiddles(twiddles.pointer, periods * frames);
    return { size: periods * frames, hop: (periods - lostPeriods) * frames, twiddles };
  });
  const [one, other] = [0, 1].map(() => kernels.floats(2 * LANES * Math.max(from.size, to.size)));
  const bins = Math.ceil((SLOPE_END * bandwidth * from.size) / 2);
  const gains = kernels.floats(2 * bins);
  const rows = designRows(kernels, filter, 2);
  kernel.spectralDesign(gains.pointer, bins, from.size, rows.pointer, rowTaps);
  rows.dispose();

  const transform = (
    step: Transform,
    { left, right }: StereoBlock,
    side: typeof from,
    points: number,
    spare: number,
  ): number => step(left.pointer, right.pointer, side.hop, side.size, side.twiddles.pointer, points, spare);
  return {
    periods: LANES * (periods - lostPeriods),
    run(input, output) {
      const spectrum = transform(kernel.spectralAnalyse, input, from, one.pointer, other.pointer);
      const filtered = spectrum === one.pointer ? other.pointer : one.pointer;
      kernel.spectralFilter(spectrum, from.size, filtered, to.size, gains.pointer, bins);
      transform(kernel.spectralSynthesise, output, to, filtered, spectrum);
    },
    dispose: () => [from.twiddles, to.twiddles, one, other, gains].forEach((array) => array.dispose()),
  };
}
