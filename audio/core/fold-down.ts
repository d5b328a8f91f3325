const HALF_POWER = Math.SQRT1_2;
const LEFT = [HALF_POWER, 0];
const RIGHT = [0, HALF_POWER];

/** Left and right weights by WAVE speaker bit, after ITU-R BS.775: the LFE is dropped. */
const SPEAKERS = [
  [1, 0],
  [0, 1],
  [HALF_POWER, HALF_POWER],
  [0, 0],
  LEFT,
  RIGHT,
  [1, 0],
  [0, 1],
  [0.5, 0.5],
  LEFT,
  RIGHT,
];
/** For files that name no speakers: 3.0, quad, 5.0 and 5.1. */
const USUAL_MASKS: Record<number, number> = { 3: 0x7, 4: 0x33, 5: 0x37, 6: 0x3f };

const speakersOf = (mask: number): number[][] => SPEAKERS.filter((_, bit) => mask & (1 << bit));

/** The one rule that makes stereo of any file: a left and a right weight for each channel in turn. */
export function foldDownWeights(channels: number, speakerMask: number): number[] {
  if (channels === 1) return [1, 1];
  if (channels === 2) return [1, 0, 0, 1];
  const named = speakersOf(speakerMask);
  return (named.length === channels ? named : speakersOf(USUAL_MASKS[channels])).flat();
}
