import { type InferenceSession, Tensor } from 'onnxruntime-node';
import {
  SCNET_BINS,
  SCNET_COLUMNS,
  SCNET_PLANE,
  SCNET_SEGMENT_FRAMES,
  type ScnetStft,
} from '../../core/separation/scnet-stft.js';
import type { Separator } from '../../core/separation/segments.js';
import type { SongLevel } from './song-level.js';

/** Undefined unless it is an SCNet graph, which takes a spectrum alone and gives one for each source. */
export function scnetSeparator(session: InferenceSession, stft: ScnetStft, level: SongLevel): Separator | undefined {
  const [input, ...otherInputs] = session.inputMetadata;
  if (otherInputs.length || !input.isTensor || input.shape.length !== 4) return undefined;
  const normalised = (samples: Float32Array): Float32Array =>
    samples.map((sample) => (sample - level.mean) / level.deviation);
  return {
    segmentFrames: SCNET_SEGMENT_FRAMES,
    async separate([left, right]) {
      const spectrum = stft.forward([normalised(left), normalised(right)]);
      gc!(); // The last segment's 80 MB would otherwise sit on top of the model's peak.
      const outputs = await session.run({ [input.name]: new Tensor(spectrum, [1, 4, SCNET_BINS, SCNET_COLUMNS]) });
      const spectra = outputs[session.outputNames[0]].data as Float32Array;
      return Array.from({ length: spectra.length / spectrum.length }, (_, source) =>
        stft.inverse(spectra.subarray(4 * source * SCNET_PLANE), level.deviation),
      );
    },
  };
}
