import { PLAYBACK_RATE_HZ } from '../pcm';
import { BLOCKS_PER_REPORT } from '../timing';
import { CAPTURE_PROCESSOR, type CaptureCommand, type CaptureReport, type InputChannels } from './messages';

/** The most that a crash can lose. */
const CHUNK_FRAMES = PLAYBACK_RATE_HZ / 4;
const BLOCK_FRAMES = 128;

class CaptureProcessor extends AudioWorkletProcessor {
  private readonly sides: number[];
  private chunk: Float32Array<ArrayBuffer> | undefined;
  private filled = 0;
  private chunkFrame = 0;
  private peak = 0;
  private blocks = 0;
  private isAlive = true;

  constructor({ processorOptions }: { processorOptions: { channels: InputChannels } }) {
    super();
    this.sides = { first: [0], second: [1], both: [0, 1] }[processorOptions.channels];
    this.port.onmessage = ({ data }: MessageEvent<CaptureCommand>) => {
      if (data === 'start') this.begin();
      else if (this.chunk) this.send(true);
      this.isAlive = data !== 'dispose';
    };
  }

  process([input]: Float32Array[][]): boolean {
    for (let frame = 0; frame < BLOCK_FRAMES; frame++) {
      if (!this.filled) this.chunkFrame = currentFrame + frame;
      for (const side of this.sides) {
        // An input that has dropped out is silence, so that what follows stays in time.
        const sample = (input[side] ?? input[0])?.[frame] ?? 0;
        this.peak = Math.max(this.peak, Math.abs(sample));
        if (this.chunk) this.chunk[this.filled++] = sample;
      }
      if (this.filled === this.chunk?.length) this.send(false);
    }
    if (++this.blocks % BLOCKS_PER_REPORT === 0) {
      this.port.postMessage({ peak: this.peak } satisfies CaptureReport);
      this.peak = 0;
    }
    return this.isAlive;
  }

  private begin(): void {
    this.chunk = new Float32Array(CHUNK_FRAMES * this.sides.length);
    this.filled = 0;
  }

  private send(isLast: boolean): void {
    const samples = this.chunk!.slice(0, this.filled);
    this.port.postMessage({ contextFrame: this.chunkFrame, samples, isLast } satisfies CaptureReport, [samples.buffer]);
    this.filled = 0;
    if (isLast) this.chunk = undefined;
  }
}

registerProcessor(CAPTURE_PROCESSOR, CaptureProcessor);
