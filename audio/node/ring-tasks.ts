// The steps that `withRelay` can move to another core.
import { writeFileSync } from 'node:fs';
import type { ChainItem } from '../core/effects/parameters.js';
import { CellSurveyor } from '../core/mastering/cell-surveyor.js';
import { type Survey, Surveyor } from '../core/mastering/profile.js';
import { loadKernels } from './kernels.js';
import { type Ring, serveRing } from './relay.js';
import { appendBlock } from './spool.js';

interface RingInput {
  ring: Ring;
  sampleRateHz: number;
}

export async function surveyRing({ ring, sampleRateHz }: RingInput): Promise<Survey> {
  const kernels = loadKernels();
  const surveyor = new Surveyor(kernels, sampleRateHz);
  serveRing(kernels, ring, surveyor.listen);
  return surveyor.finish({ sampleRateHz, channels: 2, repairedSamples: 0 });
}

/** Appends the stream, and the limiter model's cells of it, to open files, which threads share. */
export async function spoolRing({
  ring,
  sampleRateHz,
  descriptors,
}: RingInput & { descriptors: Record<'audio' | 'cells', number> }): Promise<void> {
  const kernels = loadKernels();
  const surveyor = new CellSurveyor(kernels, sampleRateHz);
  serveRing(kernels, ring, (chunk) => {
    appendBlock(descriptors.audio, chunk);
    writeFileSync(descriptors.cells, surveyor.measure(chunk));
  });
}

/** Returns the effects' deepest reductions. */
export async function chainRing({
  ring,
  sampleRateHz,
  items,
}: RingInput & { items: ChainItem[] }): Promise<Record<string, number>> {
  const { Chain } = await import('../core/effects/chain.js');
  const kernels = loadKernels();
  const chain = new Chain(kernels, sampleRateHz, items);
  serveRing(kernels, ring, ({ block, frames }) => chain.process(block, frames));
  return chain.takeReductionsDb();
}
