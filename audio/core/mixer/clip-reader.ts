import { fadeBlock } from '../effects/gain.js';
import type { StereoBlock } from '../kernels/kernels.js';
import { addBlock } from './add-block.js';
import { countWhile } from './automation.js';
import type { MixContext } from './context.js';
import type { Region } from './layout.js';
import type { TrackSource } from './source.js';

interface FadeKernel {
  mixFadeByPower(
    left: number,
    right: number,
    frames: number,
    position: number,
    direction: number,
    length: number,
  ): void;
}

export interface PlayedRegion extends Omit<Region, 'audioId'> {
  source: TrackSource;
}

const itself = (value: number): number => value;

/** Regions by their start, which can be searched by time. */
export class Reel<Entry extends Pick<Region, 'start' | 'end'> = PlayedRegion> {
  /** For each region, the latest end up to it. */
  private readonly reaches: number[];

  constructor(readonly regions: Entry[] = []) {
    let reach = -Infinity;
    this.reaches = regions.map(({ end }) => (reach = Math.max(reach, end)));
  }

  /** No region before this index sounds at or after the frame. */
  firstAt(frame: number): number {
    return countWhile(this.reaches, frame, itself);
  }
}

interface Head {
  reel: Reel;
  position: number;
  presenceFrames: number;
}

/** Plays a track's regions. Every jump, be it a seek, a loop or an edit, is a crossfade between two heads. */
export class ClipReader {
  reel = new Reel();
  private current: Head | null = null;
  private leaving: Head[] = [];

  constructor(private readonly context: MixContext) {}

  /** Drops whatever was playing. From the very start there is no fade, so that playback is the render. */
  startAt(position: number): void {
    this.leaving = [];
    this.current = { reel: this.reel, position, presenceFrames: position === 0 ? this.context.jumpFrames : 0 };
  }

  /** Makes `position` the next frame read, and says whether that was a jump. */
  moveTo(position: number): boolean {
    const { current, reel } = this;
    if (current?.reel === reel && current.position === position) return false;
    if (current?.presenceFrames) this.leaving.push(current);
    this.current = { reel, position, presenceFrames: 0 };
    return true;
  }

  /** Passes over frames that are known to be silent. */
  skip(frames: number): void {
    this.current!.position += frames;
  }

  addTo(block: StereoBlock, offset: number, frames: number): void {
    for (const head of this.leaving) this.addHead(head, -1, block, offset, Math.min(frames, head.presenceFrames));
    if (this.leaving.length > 0) this.leaving = this.leaving.filter(({ presenceFrames }) => presenceFrames > 0);
    this.addHead(this.current!, 1, block, offset, frames);
  }

  private addHead(head: Head, direction: 1 | -1, block: StereoBlock, offset: number, frames: number): void {
    const { kernels, scratch, jumpFrames } = this.context;
    const { reel, position } = head;
    for (let index = reel.firstAt(position); reel.regions[index]?.start < position + frames; index++) {
      const region = reel.regions[index];
      const from = Math.max(position, region.start);
      const count = Math.min(position + frames, region.end) - from;
      if (count <= 0) continue;
      const skipped = from - position;
      scratch.silence(0, count);
      region.source.read(from + region.sourceOffset, count, scratch);
      this.applyFades(region, from, count);
      fadeBlock(kernels, scratch, count, head.presenceFrames + direction * skipped, direction, jumpFrames);
      addBlock(kernels, block, offset + skipped, scratch, count, region.gain);
    }
    head.position += frames;
    head.presenceFrames = Math.min(jumpFrames, head.presenceFrames + direction * frames);
  }

  private applyFades({ fades }: PlayedRegion, from: number, count: number): void {
    const { kernels, scratch } = this.context;
    for (const { zeroFrame, direction, frames, keepsPower } of fades) {
      const position = direction * (from - zeroFrame);
      if (!keepsPower) fadeBlock(kernels, scratch, count, position, direction, frames);
      else if (Math.min(position, position + direction * count) < frames) {
        const { mixFadeByPower } = kernels.exports<FadeKernel>();
        mixFadeByPower(scratch.left.pointer, scratch.right.pointer, count, position, direction, frames);
      }
    }
  }
}
