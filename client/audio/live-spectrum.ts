import { powerToDb } from '../../audio/core/decibels';
import { Fft } from '../../audio/core/fft';
import type { Kernels, StereoBlock } from '../../audio/core/kernels/kernels';
import { frequencyAt, LIVE_SPECTRUM_HZ } from './live';

const FRAMES = 4096;
const HANN = Float32Array.from({ length: FRAMES }, (_, frame) => Math.sin((Math.PI * frame) / FRAMES) ** 2);
/** Makes the bands of a full-scale sine on both sides sum to 0 dB. */
const POWER_SCALE = 8 / (3 * FRAMES ** 2);

/** The spectrum of the last 85 ms or so, for a worklet: `process` every block, and `read` for each report. */
export class LiveSpectrum {
  private readonly fft: Fft;
  private readonly ring: StereoBlock;
  private readonly scratch: StereoBlock;
  private readonly edgeBins: number[];
  private readonly levelsDb = new Float32Array(LIVE_SPECTRUM_HZ.length);
  private head = 0;

  constructor(kernels: Kernels, sampleRateHz: number) {
    this.fft = new Fft(kernels, FRAMES);
    this.ring = kernels.block(FRAMES);
    this.scratch = kernels.block(FRAMES);
    const bands = this.levelsDb.length;
    // Bin n spans n ± 0.5, so half a bin is added to make it span n to n + 1.
    this.edgeBins = Array.from(
      { length: bands + 1 },
      (_, edge) => (frequencyAt(edge / bands) * FRAMES) / sampleRateHz + 0.5,
    );
  }

  process(block: StereoBlock, frames: number): void {
    for (let done = 0; done < frames;) {
      const count = Math.min(frames - done, FRAMES - this.head);
      this.ring.copyFrom(block, done, this.head, count);
      this.head = (this.head + count) % FRAMES;
      done += count;
    }
  }

  /** The array is reused by the next call. */
  read(): Float32Array {
    const { ring, scratch, head, edgeBins, levelsDb } = this;
    const [left, right, re, im] = [ring.left.view, ring.right.view, scratch.left.view, scratch.right.view];
    for (let frame = 0; frame < FRAMES; frame++) {
      re[frame] = HANN[frame] * left[(head + frame) % FRAMES];
      im[frame] = HANN[frame] * right[(head + frame) % FRAMES];
    }
    // With left as the real part and right as the imaginary, a bin and its mirror hold the power of both sides.
    this.fft.forward(scratch.left, scratch.right);
    for (let band = 0; band < levelsDb.length; band++) {
      let power = 0;
      for (let bin = Math.floor(edgeBins[band]); bin < edgeBins[band + 1]; bin++) {
        const share = Math.min(bin + 1, edgeBins[band + 1]) - Math.max(bin, edgeBins[band]);
        power += share * (re[bin] ** 2 + im[bin] ** 2 + re[FRAMES - bin] ** 2 + im[FRAMES - bin] ** 2);
      }
      levelsDb[band] = powerToDb(power * POWER_SCALE);
    }
    return levelsDb;
  }
}
