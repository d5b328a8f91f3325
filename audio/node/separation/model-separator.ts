import os from 'node:os';
import path from 'node:path';
import { InferenceSession } from 'onnxruntime-node';
import type { Kernels } from '../../core/kernels/kernels.js';
import { ScnetStft } from '../../core/separation/scnet-stft.js';
import type { Separator } from '../../core/separation/segments.js';
import { SegmentStft } from '../../core/separation/stft.js';
import { demucsSeparator } from './demucs-separator.js';
import { scnetSeparator } from './scnet-separator.js';
import type { SongLevel } from './song-level.js';

/** The graph's inputs say what kind of model it is, never its name. */
export async function loadModelSeparator(
  kernels: Kernels,
  modelPath: string,
  provider: string,
  level: SongLevel,
): Promise<Separator> {
  const unusable = (cause: string): Error => new Error(`the model ${path.basename(modelPath)} ${cause}`);
  const session = await InferenceSession.create(modelPath, {
    executionProviders: [provider],
    intraOpNumThreads: os.availableParallelism(),
    // The memory pattern and constant folding each take gigabytes.
    enableMemPattern: false,
    extra: {
      optimization: { disable_specified_optimizers: 'ConstantFolding' },
      // Spinning threads would take the cores from the jobs beside this one.
      session: { intra_op: { allow_spinning: '0' }, set_denormal_as_zero: '1' },
    },
    logSeverityLevel: 3,
  }).catch((error: Error) => {
    throw unusable(`cannot be loaded on ${provider}: ${error.message}`);
  });
  const separator =
    scnetSeparator(session, new ScnetStft(kernels), level) ?? demucsSeparator(session, new SegmentStft(kernels));
  if (!separator) throw unusable('is neither an SCNet nor a Hybrid Demucs graph');
  return {
    ...separator,
    async separate(segment) {
      const sources = await separator.separate(segment);
      if (sources.length !== 4 && sources.length !== 6) throw unusable(`gives ${sources.length} stems, not 4 or 6`);
      if (!sources.flat().every((samples) => samples.every(Number.isFinite)))
        throw unusable('gave samples that are not numbers');
      return sources;
    },
  };
}
