// What a render would cost, known before any sample is mixed.
import type { OutputFormat } from '../formats.js';
import type { Arrangement } from './arrangement.js';
import { stemsExtent } from './measure.js';
import { partsToRender, type StemChoice } from './render-parts.js';

/** The synthesizer's voices cost about as much as this many effects. */
const MIDI_WEIGHT = 8;

export interface RenderSize {
  /** FLAC is taken to be as large as WAV, which it is for noise. */
  outputBytes: number;
  /** The length of the render, times the tracks and effects that run through all of it. */
  workHours: number;
}

export interface SourceFacts {
  durationSeconds: number;
  isMidi: boolean;
}

const bytesPerSecondOf = (format: OutputFormat): number =>
  format.codec === 'mp3' ? (1000 * format.bitrateKbps) / 8 : (2 * format.sampleRateHz * format.bitDepth) / 8;

export function estimateRender(
  render: StemChoice & { arrangement: Arrangement; format: OutputFormat },
  sourceOf: (audioId: string) => SourceFacts,
): RenderSize {
  const { sampleRateHz } = render.format;
  const parts = partsToRender(render.arrangement, render).map(({ arrangement }) => arrangement);
  const framesOf = (audioId: string): number => Math.round(sourceOf(audioId).durationSeconds * sampleRateHz);
  const seconds = stemsExtent(parts, framesOf, sampleRateHz).tailsEndFrame / sampleRateHz;
  const tracks = parts.flatMap((part) => part.tracks);
  const channels = [...tracks, ...parts.map(({ master }) => master)];
  const effects = channels.flatMap(({ fxChain }) => fxChain).filter(({ enabled }) => enabled).length;
  const sources = tracks.reduce(
    (sum, { clips }) => sum + (clips.some(({ audioId }) => sourceOf(audioId).isMidi) ? MIDI_WEIGHT : 1),
    0,
  );
  // Stems are mixed twice, first to find the peak that they share.
  const passes = render.stems ? 2 : 1;
  return {
    outputBytes: parts.length * seconds * bytesPerSecondOf(render.format),
    workHours: (passes * (sources + effects) * seconds) / 3600,
  };
}
