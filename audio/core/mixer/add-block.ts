import type { Kernels, StereoBlock } from '../kernels/kernels.js';

interface MixKernel {
  mixAddScaled(target: number, source: number, frames: number, gain: number): void;
}

export function addBlock(
  kernels: Kernels,
  target: StereoBlock,
  targetOffset: number,
  source: StereoBlock,
  frames: number,
  gain = 1,
): void {
  const { mixAddScaled } = kernels.exports<MixKernel>();
  const offsetBytes = targetOffset * Float32Array.BYTES_PER_ELEMENT;
  mixAddScaled(target.left.pointer + offsetBytes, source.left.pointer, frames, gain);
  mixAddScaled(target.right.pointer + offsetBytes, source.right.pointer, frames, gain);
}
