import { PLAYBACK_RATE_HZ, WINDOW_FRAMES, windowOf } from './pcm';

/** Starts, stops, seeks and switches all take this long, so that none of them clicks. */
export const FADE_FRAMES = PLAYBACK_RATE_HZ / 100;

class Track {
  readonly windows = new Map<number, Float32Array>();
  gain = 0;
  targetGain = 0;

  constructor(readonly frames: number) {}

  has(frame: number): boolean {
    return frame >= this.frames || this.windows.has(windowOf(frame));
  }
}

/** Plays the sum of several sources on one playhead. It knows no browser, and allocates nothing as it renders. */
export class Deck {
  frame = 0;
  isPlaying = false;
  private readonly tracks: Track[];
  private readonly frames: number;
  private fadeFrame = 0;
  private gainFramesLeft = 0;
  private seekFrame: number | null = null;

  constructor(sourceFrames: number[]) {
    this.tracks = sourceFrames.map((frames) => new Track(frames));
    this.frames = Math.max(...sourceFrames);
  }

  get isSeeking(): boolean {
    return this.seekFrame !== null;
  }

  get hasEnded(): boolean {
    return !this.isSeeking && this.frame >= this.frames;
  }

  /** It is putting out sound, if only a fade. */
  get isSounding(): boolean {
    return this.fadeFrame > 0;
  }

  /** It should be playing, but audio has not arrived. */
  get isWaiting(): boolean {
    return this.isPlaying && !this.hasAudio();
  }

  put(source: number, index: number, samples: Float32Array): void {
    this.tracks[source].windows.set(index, samples);
  }

  drop(source: number, index: number): void {
    this.tracks[source].windows.delete(index);
  }

  seek(frame: number): void {
    this.seekFrame = frame;
  }

  /** The ramp is linear, which holds the level steady between two versions of one song. */
  setGains(gains: number[]): void {
    this.tracks.forEach((track, source) => (track.targetGain = gains[source]));
    this.gainFramesLeft = FADE_FRAMES;
  }

  render(left: Float32Array, right: Float32Array): void {
    for (let offset = 0; offset < left.length; offset++) {
      if (this.fadeFrame === 0 && this.seekFrame !== null) {
        this.frame = this.seekFrame;
        this.seekFrame = null;
      }
      const shouldSound = this.isPlaying && !this.isSeeking && this.frame < this.frames && this.hasAudio();
      this.fadeFrame = shouldSound ? Math.min(this.fadeFrame + 1, FADE_FRAMES) : Math.max(this.fadeFrame - 1, 0);
      if (this.gainFramesLeft > 0) this.stepGains();

      left[offset] = right[offset] = 0;
      if (this.fadeFrame === 0) continue;
      const sample = 2 * (this.frame % WINDOW_FRAMES);
      for (const track of this.tracks) {
        const samples = track.windows.get(windowOf(this.frame));
        if (!samples || sample >= samples.length) continue;
        const gain = (track.gain * this.fadeFrame) / FADE_FRAMES;
        left[offset] += gain * samples[sample];
        right[offset] += gain * samples[sample + 1];
      }
      this.frame++;
    }
  }

  private stepGains(): void {
    for (const track of this.tracks) track.gain += (track.targetGain - track.gain) / this.gainFramesLeft;
    this.gainFramesLeft--;
  }

  /** Looks one fade ahead, so that the sound is gone before the audio runs out. A muted source holds nothing up. */
  private hasAudio(): boolean {
    for (const track of this.tracks) {
      const isHeard = track.gain > 0 || track.targetGain > 0;
      if (isHeard && !(track.has(this.frame) && track.has(this.frame + FADE_FRAMES))) return false;
    }
    return true;
  }
}
