import type { Kernels, StereoBlock } from '../kernels/kernels.js';
import type { Loop } from './loop.js';
import type { TrackSource } from './source.js';

/** Short enough to keep the attack of a downbeat. */
export const JUMP_SECONDS = 0.004;

/** What the parts of one mixer share. */
export interface MixContext {
  kernels: Kernels;
  sampleRateHz: number;
  loop: Loop | null;
  /** By audio id. */
  sources: Map<string, TrackSource>;
  /** For use within one call. */
  scratch: StereoBlock;
  jumpFrames: number;
  glideFrames: number;
}
