import { Fft } from '../fft.js';
import type { KernelArray, Kernels } from '../kernels/kernels.js';
import { silentStereo, type StereoSamples } from './segments.js';

const SIZE = 4096;
const HOP = SIZE / 4;
/** Without the Nyquist bin. */
export const BINS = SIZE / 2;
export const COLUMNS = 336;
/** One of a spectrum's four planes: left real, left imaginary, right real, right imaginary. */
export const PLANE = BINS * COLUMNS;
const LEAD_FRAMES = 1536;
const SCALE = 1 / Math.sqrt(SIZE);
/** The sum of the squared windows that cover one frame. */
const WINDOW_POWER = 1.5;
const WINDOW = Float32Array.from({ length: SIZE }, (_, at) => Math.sin((Math.PI * at) / SIZE) ** 2);

/**
 * A segment's short-time transform as Hybrid Demucs defines it. A plane holds one column (moment) after another. Both
 * channels go through one complex FFT, as its real and imaginary parts.
 */
export class SegmentStft {
  private readonly fft: Fft;
  private readonly re: KernelArray<Float32Array>;
  private readonly im: KernelArray<Float32Array>;

  constructor(kernels: Kernels) {
    this.fft = new Fft(kernels, SIZE);
    this.re = kernels.floats(SIZE);
    this.im = kernels.floats(SIZE);
  }

  forward([left, right]: StereoSamples): Float32Array {
    const spectrum = new Float32Array(4 * PLANE);
    const [re, im, last] = [this.re.view, this.im.view, left.length - 1];
    for (let column = 0; column < COLUMNS; column++) {
      for (let at = 0; at < SIZE; at++) {
        const reflected = last - Math.abs(last - Math.abs(column * HOP - LEAD_FRAMES + at));
        re[at] = WINDOW[at] * left[reflected];
        im[at] = WINDOW[at] * right[reflected];
      }
      this.fft.forward(this.re, this.im);
      for (let bin = 0, cell = column * BINS; bin < BINS; bin++, cell++) {
        const mirror = (SIZE - bin) & (SIZE - 1);
        spectrum[cell] = (SCALE / 2) * (re[bin] + re[mirror]);
        spectrum[cell + PLANE] = (SCALE / 2) * (im[bin] - im[mirror]);
        spectrum[cell + 2 * PLANE] = (SCALE / 2) * (im[bin] + im[mirror]);
        spectrum[cell + 3 * PLANE] = (SCALE / 2) * (re[mirror] - re[bin]);
      }
    }
    return spectrum;
  }

  /** As in the original, the first and last 1,536 frames lack some of their columns. `mask` scales each cell. */
  inverse(spectrum: Float32Array, frames: number, mask?: Float32Array): StereoSamples {
    const [left, right] = silentStereo(frames);
    const [re, im] = [this.re.view, this.im.view];
    for (let column = 0; column < COLUMNS; column++) {
      re[BINS] = im[BINS] = 0;
      for (let bin = 0, cell = column * BINS; bin < BINS; bin++, cell++) {
        const gain = (SCALE / WINDOW_POWER) * (mask ? mask[cell] : 1);
        const leftRe = gain * spectrum[cell];
        const rightRe = gain * spectrum[cell + 2 * PLANE];
        const leftIm = bin ? gain * spectrum[cell + PLANE] : 0;
        const rightIm = bin ? gain * spectrum[cell + 3 * PLANE] : 0;
        const mirror = (SIZE - bin) & (SIZE - 1);
        re[bin] = leftRe - rightIm;
        im[bin] = rightRe + leftIm;
        re[mirror] = leftRe + rightIm;
        im[mirror] = rightRe - leftIm;
      }
      this.fft.inverse(this.re, this.im);
      const start = column * HOP - LEAD_FRAMES;
      for (let at = Math.max(0, -start), end = Math.min(SIZE, frames - start); at < end; at++) {
        left[start + at] += WINDOW[at] * re[at];
        right[start + at] += WINDOW[at] * im[at];
      }
    }
    return [left, right];
  }
}

/** Each plane of `rows` rows, turned: a model wants one bin after another. */
export function transposePlanes(planes: Float32Array, rows: number, into: Float32Array): Float32Array {
  const rowLength = PLANE / rows;
  const TILE = 16;
  for (let plane = 0; plane < planes.length; plane += PLANE) {
    for (let tile = 0; tile < rows; tile += TILE) {
      for (let at = 0; at < rowLength; at++) {
        for (let row = tile; row < tile + TILE; row++)
          into[plane + at * rows + row] = planes[plane + row * rowLength + at];
      }
    }
  }
  return into;
}
