import { dbToGain } from '../../audio/core/decibels';

/** Turns each source down to the quietest one's loudness; nothing is turned up, so nothing clips. Silence is null. */
export function matchedGains(loudnessesLufs: (number | null | undefined)[]): number[] {
  const quietestLufs = Math.min(...loudnessesLufs.filter((lufs) => lufs != null));
  return loudnessesLufs.map((lufs) => (lufs == null ? 1 : dbToGain(quietestLufs - lufs)));
}
