import type { Kernels, StereoBlock } from '../kernels/kernels.js';

interface MixKernel {
  mixAdd(target: number, source: number, frames: number): void;
  mixPeak(samples: number, frames: number): number;
}

export function addBlock(
  kernels: Kernels,
  target: StereoBlock,
  targetOffset: number,
  source: StereoBlock,
  frames: number,
): void {
  const { mixAdd } = kernels.exports<MixKernel>();
  const offsetBytes = targetOffset * Float32Array.BYTES_PER_ELEMENT;
  mixAdd(target.left.pointer + offsetBytes, source.left.pointer, frames);
  mixAdd(target.right.pointer + offsetBytes, source.right.pointer, frames);
}

/** Linear sample peaks. */
export interface Peaks {
  left: number;
  right: number;
}

export class PeakMeter {
  private peaks: Peaks = { left: 0, right: 0 };
  private readonly kernel: MixKernel;

  constructor(kernels: Kernels) {
    this.kernel = kernels.exports();
  }

  process(block: StereoBlock, frames: number): void {
    this.peaks.left = Math.max(this.peaks.left, this.kernel.mixPeak(block.left.pointer, frames));
    this.peaks.right = Math.max(this.peaks.right, this.kernel.mixPeak(block.right.pointer, frames));
  }

  /** The highest since the last call. */
  take(): Peaks {
    const { peaks } = this;
    this.peaks = { left: 0, right: 0 };
    return peaks;
  }
}
