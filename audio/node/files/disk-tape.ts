import type { BlockStream } from '../../core/block-stream.js';
import type { Kernels, StereoBlock } from '../../core/kernels/kernels.js';
import type { Tape } from '../../core/tape/tape.js';
import { Spool } from './spool.js';

const PAGE_FRAMES = 1 << 16;
/** Readers often step back a little. */
const BEHIND_FRAMES = 1 << 12;

/** A tape in two nameless files. */
export class DiskTape implements Tape {
  frames = 0;
  private readonly sides: Spool[];
  private readonly page: StereoBlock;
  private pageStart = Infinity;

  constructor(
    readonly kernels: Kernels,
    readonly sampleRateHz: number,
    besidePath: string,
    private readonly signal?: AbortSignal,
  ) {
    this.sides = [new Spool(besidePath), new Spool(besidePath)];
    this.page = kernels.block(PAGE_FRAMES);
  }

  async record(source: BlockStream): Promise<this> {
    let filled = 0;
    const flush = (): void => {
      [this.page.left, this.page.right].forEach(({ view }, side) => this.sides[side].append(view.subarray(0, filled)));
      this.frames += filled;
      filled = 0;
    };
    for await (const { block, frames } of source) {
      if (filled + frames > PAGE_FRAMES) flush();
      this.page.copyFrom(block, 0, filled, frames);
      filled += frames;
    }
    flush();
    return this;
  }

  read(into: StereoBlock, fromFrame: number, frames: number): void {
    for (let done = 0; done < frames;) {
      const start = fromFrame + done;
      if (start < this.pageStart || start >= this.pageStart + PAGE_FRAMES) this.turnTo(start - BEHIND_FRAMES);
      const count = Math.min(frames - done, this.pageStart + PAGE_FRAMES - start);
      into.copyFrom(this.page, start - this.pageStart, done, count);
      done += count;
    }
  }

  close(): void {
    for (const side of this.sides) side.close();
    this.page.dispose();
  }

  private turnTo(start: number): void {
    this.signal?.throwIfAborted();
    const skipped = Math.min(PAGE_FRAMES, Math.max(0, -start));
    [this.page.left, this.page.right].forEach(({ view }, side) => {
      const count = skipped < PAGE_FRAMES ? this.sides[side].read(view.subarray(skipped), start + skipped) : 0;
      view.fill(0, 0, skipped).fill(0, skipped + count);
    });
    this.pageStart = start;
  }
}

export type RecordTape = (source: BlockStream, sampleRateHz: number) => Promise<Tape>;

/** Lends a function that puts streams on tape beside `besidePath`. The tapes last until `use` ends. */
export async function withTapes<Result>(
  kernels: Kernels,
  besidePath: string,
  signal: AbortSignal | undefined,
  use: (record: RecordTape) => Promise<Result>,
): Promise<Result> {
  const tapes: DiskTape[] = [];
  try {
    return await use((source, sampleRateHz) => {
      tapes.push(new DiskTape(kernels, sampleRateHz, besidePath, signal));
      return tapes[tapes.length - 1].record(source);
    });
  } finally {
    for (const tape of tapes) tape.close();
  }
}
