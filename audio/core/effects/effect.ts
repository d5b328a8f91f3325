import type { KernelArray, Kernels, StereoBlock } from '../kernels/kernels.js';
import type { Processor } from '../processor.js';
import { Controls } from './controls.js';

export interface Effect<Settings> extends Processor {
  /** An effect that takes a sidechain listens to `key` in place of its own input. */
  process(block: StereoBlock, frames: number, key?: StereoBlock): void;
  /** Stands in for `process` once input and output are silent. Only an effect that moves with time needs it. */
  rest?(frames: number): void;
  /** Set where it decides once in so many frames, so that a rest leaves it at the same point of that cycle. */
  readonly cycleFrames?: number;
  /** Glides to the settings; `reset` jumps there. The latency never changes. */
  update(settings: Settings): void;
  /** The deepest gain reduction since the last call, as a positive number. */
  takeReductionDb?(): number;
}

export type EffectKernel = (
  state: number,
  controls: number,
  left: number,
  right: number,
  frames: number,
  keyLeft: number,
  keyRight: number,
) => void;

export interface KernelEffectDesign<Settings> {
  kernel: EffectKernel;
  /** All zeros is the state at rest. */
  stateBytes: number;
  latencyFrames?: number;
  /** The kernel's controls, in its order. */
  toControls(settings: Settings): number[];
}

/** An effect that is one kernel, its state and its controls. */
export class KernelEffect<Settings> implements Effect<Settings> {
  readonly latencyFrames: number;
  protected readonly state: KernelArray<Float32Array>;
  protected readonly controls: Controls;

  constructor(
    kernels: Kernels,
    sampleRateHz: number,
    settings: Settings,
    private readonly design: KernelEffectDesign<Settings>,
  ) {
    this.latencyFrames = design.latencyFrames ?? 0;
    this.state = kernels.floats(Math.ceil(design.stateBytes / Float32Array.BYTES_PER_ELEMENT));
    this.controls = new Controls(kernels, sampleRateHz, design.toControls(settings));
  }

  update(settings: Settings): void {
    this.controls.glideTo(this.design.toControls(settings));
  }

  process(block: StereoBlock, frames: number, key = block): void {
    const { state, controls } = this;
    const { left, right } = block;
    this.design.kernel(
      state.pointer,
      controls.pointer,
      left.pointer,
      right.pointer,
      frames,
      key.left.pointer,
      key.right.pointer,
    );
  }

  reset(): void {
    this.state.view.fill(0);
    this.controls.settle();
  }

  dispose(): void {
    this.state.dispose();
    this.controls.dispose();
  }
}

/** The coefficient of a trapezoidal one-pole low-pass. */
export function onePoleRate(cutoffHz: number, sampleRateHz: number): number {
  const tuning = Math.tan(Math.PI * Math.min(cutoffHz / sampleRateHz, 0.47));
  return tuning / (1 + tuning);
}
