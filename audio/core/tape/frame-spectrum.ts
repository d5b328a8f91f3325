import { Fft, FFT_GAP_FLOATS } from '../fft.js';
import type { KernelArray, Kernels, StereoBlock } from '../kernels/kernels.js';

export interface SpectrumKernel {
  spectrumWindow(from: number, window: number, to: number, size: number): void;
  spectrumPowers(re: number, im: number, size: number, powers: number): void;
  spectrumScale(part: number, size: number, gains: number, scale: number): void;
  spectrumAdd(frame: number, window: number, sum: number, size: number): void;
  spectrumTotal(values: number, from: number, to: number): number;
}

/** The sum of a Hann window's square, over frames that overlap by three quarters. */
const OVERLAP_GAIN = 1.5;

/** The spectrum of one frame at a time, and the way back to sound. */
export class FrameSpectrum {
  /** Of left and right together, from 0 Hz to half the sample rate. */
  readonly powers: KernelArray<Float32Array>;
  readonly bins: number;
  /** Turns a sum of `powers` into the mean of left² + right². */
  readonly powerScale: number;
  private readonly kernel: SpectrumKernel;
  private readonly fft: Fft;
  private readonly window: KernelArray<Float32Array>;
  private readonly frame: StereoBlock;

  constructor(
    kernels: Kernels,
    readonly size: number,
  ) {
    this.kernel = kernels.exports<SpectrumKernel>();
    this.bins = size / 2 + 1;
    this.powerScale = 16 / (3 * size * size);
    this.fft = new Fft(kernels, size);
    this.frame = kernels.block(size + FFT_GAP_FLOATS);
    this.powers = kernels.floats(this.bins + 4);
    this.window = kernels.floats(size);
    this.window.view.set(Float32Array.from({ length: size }, (_, at) => Math.sin((Math.PI * at) / size) ** 2));
  }

  /** Takes the addresses of the samples. A mono signal has no `right`. */
  analyse(left: number, right?: number): void {
    const { kernel, frame, window, size } = this;
    kernel.spectrumWindow(left, window.pointer, frame.left.pointer, size);
    if (right === undefined) frame.right.view.fill(0);
    else kernel.spectrumWindow(right, window.pointer, frame.right.pointer, size);
    this.fft.forward(frame.left, frame.right);
    kernel.spectrumPowers(frame.left.pointer, frame.right.pointer, size, this.powers.pointer);
  }

  /** Adds the frame to `sum`, with a gain for each bin. Frames must follow each other by a quarter of their size. */
  addTo(sum: StereoBlock, gains: KernelArray<Float32Array>, gain: number): void {
    const { kernel, frame, window, size } = this;
    for (const { pointer } of [frame.left, frame.right])
      kernel.spectrumScale(pointer, size, gains.pointer, gain / (OVERLAP_GAIN * size));
    this.fft.inverse(frame.left, frame.right);
    kernel.spectrumAdd(frame.left.pointer, window.pointer, sum.left.pointer, size);
    kernel.spectrumAdd(frame.right.pointer, window.pointer, sum.right.pointer, size);
  }

  dispose(): void {
    for (const memory of [this.fft, this.frame, this.powers, this.window]) memory.dispose();
  }
}
