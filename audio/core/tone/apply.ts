import { type BlockStream, type Chunk, processStream, tapStream } from '../block-stream.js';
import { DynamicEq } from '../effects/dynamic-eq/processor.js';
import { Eq } from '../effects/eq/processor.js';
import type { Kernels } from '../kernels/kernels.js';
import type { Processor } from '../processor.js';
import { gainRider, type RampKernel } from './density.js';
import { MidSideEq } from './mid-side-eq.js';
import type { TonePlan } from './plan.js';
import { DEFAULT_LOUDNESS_LUFS } from './settings.js';

function sideScaler(kernels: Kernels, gains: [number, number]): (chunk: Chunk) => void {
  const { rampCopy } = kernels.exports<RampKernel>();
  return ({ block, frames }) =>
    [block.left, block.right].forEach(
      ({ pointer }, side) => gains[side] !== 1 && rampCopy(pointer, pointer, frames, gains[side], 0),
    );
}

/**
 * The stream with a plan's tone and repairs, at the same length and timing. The stream may be the song, its
 * instrumental, or a passage of either that begins at `startSeconds`. Only the dynamic bands listen to it, and they
 * forget within a second, so two streams that are alike for a while come out alike.
 */
export async function* applyTone(
  kernels: Kernels,
  source: BlockStream,
  sampleRateHz: number,
  plan: TonePlan,
  startSeconds = 0,
): AsyncGenerator<Chunk> {
  const { notches, dynamicBands, curves } = plan;
  const stages: Processor[] = [
    notches.length > 0 && new Eq(kernels, sampleRateHz, { bands: notches, outputGain: 0 }),
    dynamicBands.length > 0 && new DynamicEq(kernels, sampleRateHz, { bands: dynamicBands }),
    // Even flat curves take out the lowest rumble. A strength of 0 keeps it, unless a loud master needs its headroom.
    (plan.targetLufs > DEFAULT_LOUDNESS_LUFS || [...curves.midDb, ...curves.sideDb].some((db) => db !== 0)) &&
      new MidSideEq(kernels, sampleRateHz, curves),
  ].filter((stage) => stage !== false);
  try {
    const shaped = stages.reduce(
      (stream, stage) => processStream(kernels, stream, stage),
      tapStream(source, sideScaler(kernels, plan.sideGains)),
    );
    yield* tapStream(shaped, gainRider(kernels, sampleRateHz, plan.densityGainsDb, startSeconds));
  } finally {
    for (const stage of stages) stage.dispose();
  }
}
