import { startOfLargestRun, sum } from '../statistics.js';
import { ANALYSIS_RATE_HZ, visitPeaks } from './slow-spectra.js';

const PARTIALS_HZ = [300, 4000];
/** In spectra, which are 10 ms apart. */
const SPAN = 5;
const GLIDE_CENTS = { least: 18, most: 200 };
const LEAST_PARTIALS = 4;
const AGREEMENT = 0.25;
/** About a verse, so that a song which is mostly instrumental still shows its singer. */
const STRETCH = 2000;

/**
 * Hears a voice in a mix. Keys, frets and synthesisers hold their pitch, whereas a voice is always on the move, with all
 * its partials together. A violin or a bent guitar string can pass for one.
 */
export class GlideCounter {
  private partials: number[][] = [];
  /** For each spectrum, 1 or 0. */
  private readonly gliding: number[] = [];

  listen(powers: Float32Array, size: number): void {
    const next: number[][] = [];
    const glides: number[] = [];
    let earlier = 0;
    const bins = PARTIALS_HZ.map((hz) => (hz * size) / ANALYSIS_RATE_HZ);
    visitPeaks(powers, bins, 6, (bin) => {
      const reach = 0.3 + bin / 50;
      while (this.partials[earlier]?.[0] < bin - reach) earlier++;
      const path = this.partials[earlier]?.[0] <= bin + reach ? [bin, ...this.partials[earlier].slice(0, SPAN)] : [bin];
      next.push(path);
      if (path.length <= SPAN) return;
      const cents = 1200 * Math.log2(bin / path[SPAN]);
      const isSteady = path.every((place, at) => !at || (path[at - 1] - place) * cents > 0);
      if (isSteady && Math.abs(cents) > GLIDE_CENTS.least && Math.abs(cents) < GLIDE_CENTS.most) glides.push(cents);
    });
    this.partials = next;
    const agrees = (cents: number): boolean =>
      glides.filter((other) => Math.abs(other / cents - 1) < AGREEMENT).length >= LEAST_PARTIALS;
    this.gliding.push(Number(glides.some(agrees)));
  }

  /** Of the 20 seconds that have the most. */
  get share(): number {
    const start = startOfLargestRun(this.gliding, Math.min(STRETCH, this.gliding.length));
    return sum(this.gliding.slice(start, start + STRETCH)) / STRETCH;
  }
}
