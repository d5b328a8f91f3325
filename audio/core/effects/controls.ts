import type { KernelArray, Kernels } from '../kernels/kernels.js';

/** How long any change takes to be heard in full. */
export const GLIDE_SECONDS = 0.03;
const HEADER = 4;

/** Numbers that a kernel reads, and moves to their targets frame by frame; see assembly/controls.ts. */
export class Controls {
  readonly pointer: number;
  private readonly bank: KernelArray<Float32Array>;
  private readonly row: number;
  private readonly glideFrames: number;

  constructor(kernels: Kernels, sampleRateHz: number, initial: readonly number[]) {
    this.row = Math.ceil(initial.length / 4) * 4;
    this.glideFrames = Math.round(GLIDE_SECONDS * sampleRateHz);
    this.bank = kernels.floats(HEADER + 3 * this.row);
    this.pointer = this.bank.pointer;
    this.bank.view[1] = this.row * Float32Array.BYTES_PER_ELEMENT;
    this.bank.view.set(initial, HEADER + this.row);
    this.settle();
  }

  glideTo(targets: readonly number[]): void {
    const { row, glideFrames } = this;
    const bank = this.bank.view;
    if (targets.every((target, index) => Math.fround(target) === bank[HEADER + row + index])) return;
    bank.set(targets, HEADER + row);
    for (let at = HEADER; at < HEADER + row; at++) bank[at + 2 * row] = (bank[at + row] - bank[at]) / glideFrames;
    bank[0] = glideFrames;
  }

  /** Jumps to the targets. */
  settle(): void {
    this.bank.view.copyWithin(HEADER, HEADER + this.row, HEADER + 2 * this.row)[0] = 0;
  }

  dispose(): void {
    this.bank.dispose();
  }
}
