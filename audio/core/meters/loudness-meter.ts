import { gainToDb } from '../decibels.js';
import { createKWeighting, K_WEIGHTING_STATE_INDEX } from './k-weighting.js';
import type { KernelArray, Kernels, StereoBlock } from '../kernels/kernels.js';
import { LOUDNESS_STEPS_PER_SECOND, LoudnessHistory } from './loudness-history.js';
import type { Processor } from '../processor.js';
import { TruePeakWindow } from './true-peak.js';

interface WeightingKernel {
  kWeightedEnergy(filter: number, left: number, right: number, frames: number): number;
}

/** A BS.1770-4 meter in fixed memory. It leaves the block as it is, and silence reads −Infinity. */
export class LoudnessMeter extends LoudnessHistory implements Processor {
  readonly latencyFrames = 0;
  private readonly kernel: WeightingKernel;
  private readonly filter: KernelArray<Float64Array>;
  private readonly window: TruePeakWindow;
  private step = 0;
  private stepFrames = 0;
  private stepEnergy = 0;
  private peak = 0;

  /** `onStep` hears the K-weighted power of each 100 ms. */
  constructor(
    kernels: Kernels,
    private readonly sampleRateHz: number,
    private readonly onStep?: (power: number) => void,
  ) {
    super();
    this.kernel = kernels.exports<WeightingKernel>();
    this.filter = createKWeighting(kernels, sampleRateHz);
    this.window = new TruePeakWindow(kernels);
  }

  process(block: StereoBlock, frames: number): void {
    this.window.advance(block, frames);
    this.peak = this.window.peak(this.peak);
    this.weigh(block, frames);
  }

  /** For the loudness alone, which is quicker. */
  weigh(block: StereoBlock, frames: number): void {
    for (let done = 0; done < frames;) {
      const length = this.startOfStep(this.step + 1) - this.startOfStep(this.step);
      const count = Math.min(frames - done, length - this.stepFrames);
      const left = block.left.pointer + 4 * done;
      this.stepEnergy += this.kernel.kWeightedEnergy(this.filter.pointer, left, block.right.pointer + 4 * done, count);
      this.stepFrames += count;
      done += count;
      if (this.stepFrames < length) break;
      this.addStep(this.stepEnergy / length);
      this.onStep?.(this.stepEnergy / length);
      this.step++;
      this.stepFrames = this.stepEnergy = 0;
    }
  }

  /** Call at the end of a file, so that the true peak covers its last few frames. */
  finish(): void {
    this.peak = this.window.flush(this.peak);
  }

  /** The highest since the last reset. */
  get truePeakDbtp(): number {
    return gainToDb(this.peak);
  }

  override reset(): void {
    super.reset();
    this.filter.view.fill(0, K_WEIGHTING_STATE_INDEX);
    this.window.reset();
    this.step = this.stepFrames = this.stepEnergy = this.peak = 0;
  }

  dispose(): void {
    this.filter.dispose();
    this.window.dispose();
  }

  private startOfStep(step: number): number {
    return Math.round((step * this.sampleRateHz) / LOUDNESS_STEPS_PER_SECOND);
  }
}
