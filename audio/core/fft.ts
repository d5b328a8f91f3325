import type { KernelArray, Kernels } from './kernels/kernels.js';

interface FftKernel {
  fftPrepare(plan: number, size: number): void;
  fftForward(plan: number, size: number, re: number, im: number): void;
}

/** Arrays allocated this much longer than the transform share the cache better. */
export const FFT_GAP_FLOATS = 272;

/** An in-place complex FFT. `size` is a power of two, 16 or more. */
export class Fft {
  /** What other kernels pass to `fftForward`. */
  readonly plan: KernelArray<Float32Array>;
  private readonly kernel: FftKernel;

  constructor(
    kernels: Kernels,
    readonly size: number,
  ) {
    this.kernel = kernels.exports<FftKernel>();
    this.plan = kernels.floats(6 * size + 2 * FFT_GAP_FLOATS);
    this.kernel.fftPrepare(this.plan.pointer, size);
  }

  forward(re: KernelArray<Float32Array>, im: KernelArray<Float32Array>): void {
    this.kernel.fftForward(this.plan.pointer, this.size, re.pointer, im.pointer);
  }

  /** Unscaled: a round trip multiplies by `size`. */
  inverse(re: KernelArray<Float32Array>, im: KernelArray<Float32Array>): void {
    this.forward(im, re);
  }

  dispose(): void {
    this.plan.dispose();
  }
}
