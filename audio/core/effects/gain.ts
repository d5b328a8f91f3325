import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import { Controls } from './controls.js';
import type { Effect } from './effect.js';

export interface GainKernel {
  fxGainProcess(controls: number, left: number, right: number, frames: number): void;
  fxFade(samples: number, frames: number, position: number, direction: number, length: number): void;
  fxBlend(wet: number, dry: number, frames: number, position: number, direction: number, length: number): void;
}

export type StereoGain = [left: number, right: number];

/** A stereo gain that glides. */
export class Gain implements Effect<StereoGain> {
  readonly latencyFrames = 0;
  private readonly kernel: GainKernel;
  private readonly controls: Controls;

  constructor(kernels: Kernels, sampleRateHz: number, gains: StereoGain) {
    this.kernel = kernels.exports();
    this.controls = new Controls(kernels, sampleRateHz, gains);
  }

  update(gains: StereoGain): void {
    this.controls.glideTo(gains);
  }

  process(block: StereoBlock, frames: number): void {
    this.kernel.fxGainProcess(this.controls.pointer, block.left.pointer, block.right.pointer, frames);
  }

  reset(): void {
    this.controls.settle();
  }

  dispose(): void {
    this.controls.dispose();
  }
}

/** Multiplies a block by an S-curve that is 0 at position 0 and 1 from `lengthFrames`; its first frame is at `position`. */
export function fadeBlock(
  kernels: Kernels,
  block: StereoBlock,
  frames: number,
  position: number,
  direction: 1 | -1,
  lengthFrames: number,
): void {
  if (Math.min(position, position + direction * frames) >= lengthFrames) return;
  const { fxFade } = kernels.exports<GainKernel>();
  fxFade(block.left.pointer, frames, position, direction, lengthFrames);
  fxFade(block.right.pointer, frames, position, direction, lengthFrames);
}
