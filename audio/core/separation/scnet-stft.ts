import { Fft } from '../fft.js';
import type { KernelArray, Kernels } from '../kernels/kernels.js';
import { silentStereo, type StereoSamples } from './segments.js';

const SIZE = 4096;
const HOP = SIZE / 4;
/** 11 s. */
export const SCNET_SEGMENT_FRAMES = 485_100;
/** With the Nyquist bin. */
export const SCNET_BINS = SIZE / 2 + 1;
/** The network needs an even number, so a segment is padded with silence until it has one. */
export const SCNET_COLUMNS = 476;
export const SCNET_PLANE = SCNET_BINS * SCNET_COLUMNS;
const LAST_PADDED_FRAME = (SCNET_COLUMNS - 1) * HOP - 1;
const SCALE = 1 / Math.sqrt(SIZE);

/**
 * A segment's short-time transform as SCNet defines it: centred, and with no window. A spectrum is four planes (left
 * real, left imaginary, right real, right imaginary), each one bin after another. Both channels share one complex FFT.
 */
export class ScnetStft {
  private readonly fft: Fft;
  private readonly re: KernelArray<Float32Array>;
  private readonly im: KernelArray<Float32Array>;

  constructor(kernels: Kernels) {
    this.fft = new Fft(kernels, SIZE);
    this.re = kernels.floats(SIZE);
    this.im = kernels.floats(SIZE);
  }

  forward([left, right]: StereoSamples): Float32Array {
    const spectrum = new Float32Array(4 * SCNET_PLANE);
    const [re, im] = [this.re.view, this.im.view];
    for (let column = 0; column < SCNET_COLUMNS; column++) {
      for (let at = 0; at < SIZE; at++) {
        const reflected = LAST_PADDED_FRAME - Math.abs(LAST_PADDED_FRAME - Math.abs(column * HOP - SIZE / 2 + at));
        const isPadding = reflected >= SCNET_SEGMENT_FRAMES;
        re[at] = isPadding ? 0 : left[reflected];
        im[at] = isPadding ? 0 : right[reflected];
      }
      this.fft.forward(this.re, this.im);
      for (let bin = 0, cell = column; bin < SCNET_BINS; bin++, cell += SCNET_COLUMNS) {
        const mirror = (SIZE - bin) & (SIZE - 1);
        spectrum[cell] = (SCALE / 2) * (re[bin] + re[mirror]);
        spectrum[cell + SCNET_PLANE] = (SCALE / 2) * (im[bin] - im[mirror]);
        spectrum[cell + 2 * SCNET_PLANE] = (SCALE / 2) * (im[bin] + im[mirror]);
        spectrum[cell + 3 * SCNET_PLANE] = (SCALE / 2) * (re[mirror] - re[bin]);
      }
    }
    return spectrum;
  }

  inverse(spectrum: Float32Array, gain = 1): StereoSamples {
    const [left, right] = silentStereo(SCNET_SEGMENT_FRAMES);
    const [re, im] = [this.re.view, this.im.view];
    for (let column = 0; column < SCNET_COLUMNS; column++) {
      for (let bin = 0, cell = column; bin < SCNET_BINS; bin++, cell += SCNET_COLUMNS) {
        const mirror = (SIZE - bin) & (SIZE - 1);
        // A real signal has no imaginary part at 0 Hz or at Nyquist, whatever a network says.
        const leftIm = mirror === bin ? 0 : spectrum[cell + SCNET_PLANE];
        const rightIm = mirror === bin ? 0 : spectrum[cell + 3 * SCNET_PLANE];
        const leftRe = spectrum[cell];
        const rightRe = spectrum[cell + 2 * SCNET_PLANE];
        re[bin] = leftRe - rightIm;
        im[bin] = rightRe + leftIm;
        re[mirror] = leftRe + rightIm;
        im[mirror] = rightRe - leftIm;
      }
      this.fft.inverse(this.re, this.im);
      const start = column * HOP - SIZE / 2;
      for (let at = Math.max(0, -start), end = Math.min(SIZE, SCNET_SEGMENT_FRAMES - start); at < end; at++) {
        left[start + at] += re[at];
        right[start + at] += im[at];
      }
    }
    for (let at = 0; at < SCNET_SEGMENT_FRAMES; at++) {
      const hop = Math.floor(at / HOP);
      const columns = Math.min(hop + 2, SCNET_COLUMNS - 1) - Math.max(hop - 1, 0) + 1;
      left[at] *= (gain * SCALE) / columns;
      right[at] *= (gain * SCALE) / columns;
    }
    return [left, right];
  }
}
