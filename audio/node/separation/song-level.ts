import type { StereoSamples } from '../../core/separation/segments.js';

/** Of the mono sum, which is what SCNet's song is normalised by. */
export interface SongLevel {
  mean: number;
  deviation: number;
}

/** The sum vanishes where the channels are out of phase, so it counts as no less than this share of the sides. */
const LEAST_SIDE_SHARE = 0.25;

export class SongLevelMeter {
  frames = 0;
  peak = 0;
  private total = 0;
  private midEnergy = 0;
  private sideEnergy = 0;

  add([left, right]: StereoSamples): void {
    for (let at = 0; at < left.length; at++) {
      const mid = (left[at] + right[at]) / 2;
      this.total += mid;
      this.midEnergy += mid * mid;
      this.sideEnergy += (left[at] - mid) ** 2;
      this.peak = Math.max(this.peak, Math.abs(left[at]), Math.abs(right[at]));
    }
    this.frames += left.length;
  }

  read(): SongLevel {
    const mean = this.total / this.frames;
    const variance = Math.max(
      this.midEnergy / this.frames - mean ** 2,
      (LEAST_SIDE_SHARE * this.sideEnergy) / this.frames,
    );
    return { mean, deviation: Math.sqrt(variance) || 1 };
  }
}
