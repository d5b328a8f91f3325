import type { StereoBlock } from '../kernels/kernels.js';

/** A track's audio at the mixer's sample rate. It may be read anywhere, and in two places at once during a jump. */
export interface TrackSource {
  readonly lengthFrames: number;
  /** Writes a range that lies inside the audio to the start of `block`, which comes silent. */
  read(startFrame: number, frames: number, block: StereoBlock): void;
}

export interface AudioWindow {
  left: Float32Array;
  right: Float32Array;
}

/** Audio that arrives in windows of one length, of which only a few are held. What is missing plays as silence. */
export class WindowedSource implements TrackSource {
  /** By index; window `i` starts at frame `i * windowFrames`. The owner adds, replaces and deletes. */
  readonly windows = new Map<number, AudioWindow>();
  /** How many frames were asked for before they had arrived. */
  missedFrames = 0;

  constructor(
    readonly lengthFrames: number,
    readonly windowFrames: number,
  ) {}

  read(startFrame: number, frames: number, block: StereoBlock): void {
    for (let done = 0; done < frames;) {
      const from = (startFrame + done) % this.windowFrames;
      const count = Math.min(frames - done, this.windowFrames - from);
      const held = this.windows.get(Math.floor((startFrame + done) / this.windowFrames));
      if (held) {
        block.left.view.set(held.left.subarray(from, from + count), done);
        block.right.view.set(held.right.subarray(from, from + count), done);
      } else {
        this.missedFrames += count;
      }
      done += count;
    }
  }
}
