import type { BlockStream, Chunk } from './block-stream.js';
import { foldDownWeights } from './fold-down.js';
import type { KernelArray, Kernels, StereoBlock } from './kernels/kernels.js';
import { MAX_BLOCK_FRAMES } from './processor.js';

/** Little-endian and interleaved. */
export type PcmEncoding = 's16' | 's24' | 's32' | 'f32';
export const BYTES_PER_SAMPLE = { s16: 2, s24: 3, s32: 4, f32: 4 } as const;

export interface PcmLayout {
  encoding: PcmEncoding;
  channels: number;
  /** WAVE speaker bits; 0 where the file names none. */
  speakerMask: number;
}
export const STEREO_FLOAT: PcmLayout = { encoding: 'f32', channels: 2, speakerMask: 0 };

interface PcmKernel {
  pcmUnpack(
    from: number,
    bytes: number,
    channels: number,
    weights: number,
    left: number,
    right: number,
    frames: number,
  ): void;
  pcmRepair(samples: number, frames: number, previous: number): number;
  pcmPackFloat(left: number, right: number, to: number, frames: number): void;
  pcmPack16(left: number, right: number, to: number, frames: number, seeds: number): void;
  pcmPack24(left: number, right: number, to: number, frames: number): void;
}

/** Turns up to a block of packed frames, which the caller writes to `packed`, into stereo floats. */
export class PcmUnpacker {
  readonly frameBytes: number;
  readonly packed: KernelArray<Uint8Array>;
  private readonly weights: KernelArray<Float32Array>;

  constructor(
    private readonly kernels: Kernels,
    private readonly layout: PcmLayout,
  ) {
    const { encoding, channels, speakerMask } = layout;
    this.frameBytes = channels * BYTES_PER_SAMPLE[encoding];
    this.packed = kernels.bytes(MAX_BLOCK_FRAMES * this.frameBytes + 4);
    this.weights = kernels.floats(2 * channels);
    this.weights.view.set(foldDownWeights(channels, speakerMask));
  }

  unpack(block: StereoBlock, frames: number): Chunk {
    const { encoding, channels } = this.layout;
    const integerBytes = encoding === 'f32' ? 0 : BYTES_PER_SAMPLE[encoding];
    const { pcmUnpack } = this.kernels.exports<PcmKernel>();
    pcmUnpack(
      this.packed.pointer,
      integerBytes,
      channels,
      this.weights.pointer,
      block.left.pointer,
      block.right.pointer,
      frames,
    );
    return { block, frames };
  }

  dispose(): void {
    this.packed.dispose();
    this.weights.dispose();
  }
}

/** Bytes, cut anywhere, to full stereo blocks. */
export async function* unpackPcm(
  kernels: Kernels,
  source: AsyncIterable<Uint8Array>,
  layout: PcmLayout,
): AsyncGenerator<Chunk> {
  const unpacker = new PcmUnpacker(kernels, layout);
  const { packed, frameBytes } = unpacker;
  const blockBytes = MAX_BLOCK_FRAMES * frameBytes;
  const block = kernels.block(MAX_BLOCK_FRAMES);
  const unpack = (frames: number): Chunk => unpacker.unpack(block, frames);
  try {
    let filled = 0;
    for await (const bytes of source) {
      for (let done = 0; done < bytes.length;) {
        const part = bytes.subarray(done, done + blockBytes - filled);
        packed.view.set(part, filled);
        done += part.length;
        filled = (filled + part.length) % blockBytes;
        if (!filled) yield unpack(MAX_BLOCK_FRAMES);
      }
    }
    if (filled >= frameBytes) yield unpack(Math.floor(filled / frameBytes));
  } finally {
    unpacker.dispose();
    block.dispose();
  }
}

/** Gives a function that mends each chunk's NaN and enormous samples in place, and counts them. */
export function sampleRepairer(kernels: Kernels): (chunk: Chunk) => number {
  const kernel = kernels.exports<PcmKernel>();
  const last = [0, 0];
  return ({ block, frames }) =>
    [block.left, block.right].reduce((repaired, samples, side) => {
      const count = kernel.pcmRepair(samples.pointer, frames, last[side]);
      last[side] = samples.view[frames - 1];
      return repaired + count;
    }, 0);
}

/** Fixed, so that the same input always gives the same file. */
const DITHER_SEEDS = [0x243f6a88, 0x85a308d3, 0x13198a2e, 0x03707344, 0xa4093822, 0x299f31d0, 0x082efa98, 0xec4e6c89];

/** Blocks to stereo bytes, good until the next are asked for. 16-bit is dithered; integers clip at full scale. */
export async function* packPcm(
  kernels: Kernels,
  source: BlockStream,
  encoding: Exclude<PcmEncoding, 's32'>,
): AsyncGenerator<Uint8Array> {
  const kernel = kernels.exports<PcmKernel>();
  const pack = { s16: kernel.pcmPack16, s24: kernel.pcmPack24, f32: kernel.pcmPackFloat }[encoding];
  const frameBytes = 2 * BYTES_PER_SAMPLE[encoding];
  const packed = kernels.bytes(MAX_BLOCK_FRAMES * frameBytes);
  // Not a view of kernel memory, which another stream could detach before it is read.
  const bytes = new Uint8Array(packed.length);
  const seeds = kernels.bytes(4 * DITHER_SEEDS.length);
  seeds.view.set(new Uint8Array(Uint32Array.from(DITHER_SEEDS).buffer));
  try {
    for await (const { block, frames } of source) {
      pack(block.left.pointer, block.right.pointer, packed.pointer, frames, seeds.pointer);
      bytes.set(packed.view);
      yield bytes.subarray(0, frames * frameBytes);
    }
  } finally {
    packed.dispose();
    seeds.dispose();
  }
}
