import type { StereoBlock } from './kernels/kernels.js';

/** The most frames that one `process` call may carry. */
export const MAX_BLOCK_FRAMES = 8192;

/** Allocates nothing while it processes, and its output never depends on how the stream is cut into blocks. */
export interface Processor {
  readonly latencyFrames: number;
  process(block: StereoBlock, frames: number): void;
  /** Forgets the signal, as after a seek; settings stay. */
  reset(): void;
  dispose(): void;
}
