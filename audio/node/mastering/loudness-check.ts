import { type BlockStream, type Chunk, tapStream } from '../../core/block-stream.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { LoudnessMeter } from '../../core/meters/loudness-meter.js';

/** Ends a render whose loudness is off, before its slow encoding has got far. */
export class LoudnessMissed extends Error {
  constructor(readonly lufs: number) {
    super(`the render came to ${lufs} LUFS`);
  }
}

/** The stream as it is. At its end it fails, unless it is silent or within `toleranceLu` of `lufs`. */
export async function* checkLoudness(
  kernels: Kernels,
  source: BlockStream,
  sampleRateHz: number,
  { lufs, toleranceLu }: { lufs: number; toleranceLu: number },
): AsyncGenerator<Chunk> {
  const meter = new LoudnessMeter(kernels, sampleRateHz);
  try {
    yield* tapStream(source, ({ block, frames }) => meter.weigh(block, frames));
    const measuredLufs = meter.integratedLufs();
    if (measuredLufs > -Infinity && Math.abs(measuredLufs - lufs) > toleranceLu) throw new LoudnessMissed(measuredLufs);
  } finally {
    meter.dispose();
  }
}
