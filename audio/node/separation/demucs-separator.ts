import { type InferenceSession, Tensor } from 'onnxruntime-node';
import {
  addInto,
  SEGMENT_FRAMES,
  type Separator,
  silentStereo,
  type StereoSamples,
} from '../../core/separation/segments.js';
import { BINS, COLUMNS, PLANE, type SegmentStft, transposePlanes } from '../../core/separation/stft.js';

/** Under this a segment is silence, which cannot be normalised. */
const SILENT_DEVIATION = 1e-7;

type Port = InferenceSession.TensorValueMetadata;
const portOfRank = (ports: readonly InferenceSession.ValueMetadata[], rank: number): Port | undefined =>
  ports.find((port): port is Port => port.isTensor && port.shape.length === rank);

/** Planar, with mean 0 and deviation 1. Both channels count: a mono sum vanishes where they are out of phase. */
function normalised(segment: StereoSamples): { mix: Float32Array; deviation: number } {
  const mix = new Float32Array(2 * SEGMENT_FRAMES);
  segment.forEach((samples, side) => mix.set(samples, side * SEGMENT_FRAMES));
  const mean = mix.reduce((total, sample) => total + sample, 0) / mix.length;
  const deviation = Math.sqrt(mix.reduce((total, sample) => total + (sample - mean) ** 2, 0) / mix.length);
  for (let at = 0; at < mix.length; at++) mix[at] = (mix[at] - mean) / deviation;
  return { mix, deviation };
}

const stereoAt = (planar: Float32Array, index: number): StereoSamples => [
  planar.subarray(2 * index * SEGMENT_FRAMES, (2 * index + 1) * SEGMENT_FRAMES),
  planar.subarray((2 * index + 1) * SEGMENT_FRAMES, (2 * index + 2) * SEGMENT_FRAMES),
];

/** Undefined unless it is a Hybrid Demucs graph. Its inputs say whether its STFT is inside or outside. */
export function demucsSeparator(session: InferenceSession, stft: SegmentStft): Separator | undefined {
  const [mixInput, spectrumInput] = [3, 4].map((rank) => portOfRank(session.inputMetadata, rank));
  const [wavesOutput, spectraOutput] = [4, 5].map((rank) => portOfRank(session.outputMetadata, rank));
  if (!mixInput || !wavesOutput || !spectrumInput !== !spectraOutput) return undefined;
  const turned = new Float32Array(4 * PLANE);

  return {
    segmentFrames: SEGMENT_FRAMES,
    async separate(segment) {
      const { mix, deviation } = normalised(segment);
      if (deviation < SILENT_DEVIATION) mix.fill(0);
      const feeds = { [mixInput.name]: new Tensor(mix, [1, 2, SEGMENT_FRAMES]) };
      if (spectrumInput) {
        transposePlanes(stft.forward(stereoAt(mix, 0)), COLUMNS, turned);
        feeds[spectrumInput.name] = new Tensor(turned, [1, 4, BINS, COLUMNS]);
      }
      gc!(); // The last segment's 100 MB would otherwise sit on top of the model's peak.
      const outputs = await session.run(feeds);
      const waves = outputs[wavesOutput.name].data as Float32Array;
      return Array.from({ length: waves.length / mix.length }, (_, index) => {
        const source = silentStereo(SEGMENT_FRAMES);
        addInto(source, stereoAt(waves, index), deviation);
        if (spectraOutput) {
          const spectra = outputs[spectraOutput.name].data as Float32Array;
          transposePlanes(spectra.subarray(4 * index * PLANE, 4 * (index + 1) * PLANE), BINS, turned);
          addInto(source, stft.inverse(turned, SEGMENT_FRAMES), deviation);
        }
        return source;
      });
    },
  };
}
