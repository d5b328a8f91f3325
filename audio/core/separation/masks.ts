import { below, centreShare, decayingShare, heldShare, plane, powerOf, tonalShare } from './cues.js';
import { addInto, SEGMENT_FRAMES, type Separator, type StereoSamples } from './segments.js';
import { SOURCE_IDS, type StemId } from './stems.js';
import type { SegmentStft } from './stft.js';

export type Parts = Partial<Record<StemId, StereoSamples>>;
type Masks = Partial<Record<StemId, Float32Array>>;

const BASS = below(200);
const UNDER_VOICE_TOP = below(8000);
const KICK = below(150);
const UNDER_CYMBALS = below(5000);

/** Each mask takes its part, and `rest` is what they leave, so the parts always sum to the audio. */
export function splitByMasks(
  stft: SegmentStft,
  audio: StereoSamples,
  masksOf: (spectrum: Float32Array) => Masks,
  rest: StemId,
): Parts {
  const spectrum = stft.forward(audio);
  const remainder: StereoSamples = [audio[0].slice(), audio[1].slice()];
  const parts: Parts = { [rest]: remainder };
  for (const [id, mask] of Object.entries(masksOf(spectrum))) {
    const part = stft.inverse(spectrum, audio[0].length, mask);
    addInto(remainder, part, -1);
    parts[id as StemId] = part;
  }
  return parts;
}

/** Hits are drums, low notes are bass, and centred notes that move are vocals. */
function songMasks(spectrum: Float32Array): Masks {
  const power = powerOf(spectrum);
  const [tonal, centre, held] = [tonalShare(power), centreShare(spectrum, power), heldShare(power)];
  return {
    drums: plane((cell) => 1 - tonal[cell]),
    bass: plane((cell, bin) => tonal[cell] * BASS[bin]),
    vocals: plane(
      (cell, bin) => tonal[cell] * (1 - BASS[bin]) * UNDER_VOICE_TOP[bin] * centre[cell] * (1 - held[cell]),
    ),
  };
}

/** The snare, with the toms, is the band that these leave. */
export const drumMasks = (): Masks => ({
  kick: plane((_, bin) => KICK[bin]),
  hihat: plane((_, bin) => 1 - UNDER_CYMBALS[bin]),
});

/** Steady notes are synth. Notes that die away are strings: piano toward the centre, guitar toward the sides. */
export function instrumentMasks(spectrum: Float32Array): Required<Pick<Masks, 'guitar' | 'piano' | 'synth'>> {
  const power = powerOf(spectrum);
  const [tonal, centre, decaying] = [tonalShare(power), centreShare(spectrum, power), decayingShare(power)];
  // Position is weak evidence, and none in a mono song, so the guitar keeps a share of the centre.
  const pianoShare = (cell: number): number => 0.7 * centre[cell];
  return {
    guitar: plane((cell) => tonal[cell] * decaying[cell] * (1 - pianoShare(cell))),
    piano: plane((cell) => tonal[cell] * decaying[cell] * pianoShare(cell)),
    synth: plane((cell) => tonal[cell] * (1 - decaying[cell])),
  };
}

/** What runs where no model is installed. */
export const signalSeparator = (stft: SegmentStft): Separator => ({
  segmentFrames: SEGMENT_FRAMES,
  separate(segment) {
    const parts = splitByMasks(stft, segment, songMasks, 'other');
    return SOURCE_IDS.slice(0, 4).map((id) => parts[id]!);
  },
});
