import { closeSync, openSync, readSync, rmSync, writeFileSync } from 'node:fs';
import type { Chunk } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import type { FloatStore } from '../../core/mastering/limiter-model.js';
import { MAX_BLOCK_FRAMES } from '../../core/processor.js';
import { scratchPathBeside } from './write-whole.js';

/** Floats on disk. The file has no name once it is open, so not even a crash leaves it behind. */
export class Spool implements FloatStore {
  readonly descriptor: number;

  /**
   * Beside the output and not in the temporary folder, which is often memory. Or by the descriptor of another thread's
   * spool, which that thread closes.
   */
  constructor(place: string | { descriptor: number }) {
    if (typeof place !== 'string') {
      this.descriptor = place.descriptor;
      return;
    }
    const file = scratchPathBeside(place);
    this.descriptor = openSync(file, 'wx+');
    rmSync(file);
  }

  append(values: Float32Array): void {
    writeFileSync(this.descriptor, values);
  }

  read(into: Float32Array, index: number): number {
    return readSync(this.descriptor, into, 0, into.byteLength, 4 * index) / 4;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}

/** For a thread that fills another's `BlockSpool`; the owner counts the frames. */
export function appendBlock(descriptor: number, { block, frames }: Chunk): void {
  writeFileSync(descriptor, block.left.view.subarray(0, frames));
  writeFileSync(descriptor, block.right.view.subarray(0, frames));
}

/** A stream kept for another pass. Every chunk but the last must be full. */
export class BlockSpool extends Spool {
  frames = 0;

  add(chunk: Chunk): void {
    appendBlock(this.descriptor, chunk);
    this.frames += chunk.frames;
  }

  *replay(kernels: Kernels, onProgress?: (share: number) => void, fromFrame = 0): Generator<Chunk> {
    const block = kernels.block(MAX_BLOCK_FRAMES);
    try {
      for (let start = fromFrame - (fromFrame % MAX_BLOCK_FRAMES); start < this.frames; start += MAX_BLOCK_FRAMES) {
        const stored = Math.min(MAX_BLOCK_FRAMES, this.frames - start);
        const skipped = Math.max(0, fromFrame - start);
        const frames = stored - skipped;
        this.read(block.left.view.subarray(0, frames), 2 * start + skipped);
        this.read(block.right.view.subarray(0, frames), 2 * start + stored + skipped);
        onProgress?.((start + stored) / this.frames);
        yield { block, frames };
      }
    } finally {
      block.dispose();
    }
  }
}
