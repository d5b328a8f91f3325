import { closeSync, openSync, readSync } from 'node:fs';
import type { Kernels, StereoBlock } from '../../core/kernels/kernels.js';
import type { TrackSource } from '../../core/mixer/source.js';
import { PcmUnpacker } from '../../core/pcm.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { type ReadInput, Resampler } from '../../core/resampling/resampler.js';
import type { SampleFile } from './track-feed.js';

function cached<Key, Value>(values: Map<Key, Value>, key: Key, create: () => Value): Value {
  return values.get(key) ?? values.set(key, create()).get(key)!;
}

/** Opens files as a mixer's sources. They are read one at a time, and so share their buffers and filters. */
export class FileSources {
  private readonly unpackers = new Map<string, PcmUnpacker>();
  private readonly resamplers = new Map<number, Resampler>();
  private readonly piece: StereoBlock;

  constructor(
    private readonly kernels: Kernels,
    private readonly sampleRateHz: number,
  ) {
    this.piece = kernels.block(MAX_BLOCK_FRAMES);
  }

  open(file: SampleFile): TrackSource & { dispose(): void } {
    const { kernels, sampleRateHz, piece } = this;
    const { layout, lengthFrames } = file;
    const name = `${layout.encoding} ${layout.channels} ${layout.speakerMask}`;
    const unpacker = cached(this.unpackers, name, () => new PcmUnpacker(kernels, layout));
    const descriptor = openSync(file.path, 'r');
    const dispose = (): void => closeSync(descriptor);

    function readStored(startFrame: number, frames: number, block: StereoBlock): number {
      const { packed, frameBytes } = unpacker;
      const bytes = Math.max(0, Math.min(frames, file.storedFrames - startFrame)) * frameBytes;
      const bytesRead = readSync(descriptor, packed.view, 0, bytes, file.dataOffset + startFrame * frameBytes);
      return unpacker.unpack(block, Math.floor(bytesRead / frameBytes)).frames;
    }
    if (file.sampleRateHz === sampleRateHz) return { lengthFrames, read: readStored, dispose };

    const fromHz = file.sampleRateHz;
    const resampler = cached(this.resamplers, fromHz, () => new Resampler(kernels, fromHz, sampleRateHz));
    const readInput: ReadInput = (startFrame, frames, block, toFrame) => {
      for (let done = 0; done < frames; done += MAX_BLOCK_FRAMES) {
        const count = readStored(startFrame + done, Math.min(frames - done, MAX_BLOCK_FRAMES), piece);
        block.copyFrom(piece, 0, toFrame + done, count);
      }
    };
    const resampled = resampler.open(readInput);
    return { lengthFrames, read: resampled.read, dispose: () => (resampled.dispose(), dispose()) };
  }

  dispose(): void {
    for (const part of [this.piece, ...this.unpackers.values(), ...this.resamplers.values()]) part.dispose();
  }
}
