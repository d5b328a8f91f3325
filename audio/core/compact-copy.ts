// The compressed playback copy: bare stereo Opus packets of one size, so that any frame is at a known byte.
import { dbToGain } from './decibels.js';

export const COMPACT_RATE_HZ = 48_000;
export const COMPACT_KBPS = 128;
/** Five Opus frames of 20 ms. Each packet is a trip to the decoder's thread, so they are long. */
export const PACKET_FRAMES = 4800;
export const PACKET_BYTES = (COMPACT_KBPS * 125 * PACKET_FRAMES) / COMPACT_RATE_HZ;
/** The level of a decoder that starts in mid-stream settles by half with each Opus frame. As many stand before frame 0. */
export const PRE_ROLL_PACKETS = 2;
const PEAK_DBTP = -3;

/** The gain that the copy is stored at, so that a file above full scale cannot clip in any decoder. */
export const compactGain = (truePeakDbtp: number | null): number => dbToGain(PEAK_DBTP - (truePeakDbtp ?? 0));

/** The bytes that decode to the pre-roll and then these frames. Both numbers are whole packets; `end` is inclusive. */
export const compactRange = (startFrame: number, frames: number): { start: number; end: number } => ({
  start: (startFrame / PACKET_FRAMES) * PACKET_BYTES,
  end: ((startFrame + frames) / PACKET_FRAMES + PRE_ROLL_PACKETS) * PACKET_BYTES - 1,
});
