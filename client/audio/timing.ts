import { PLAYBACK_RATE_HZ } from './pcm';

/** How often a player tells its streamer where the playhead is. */
export const FOLLOW_EVERY_FRAMES = PLAYBACK_RATE_HZ / 4;
/** Lossless audio is fetched to disk this far ahead. */
export const STREAMED_AHEAD_FRAMES = 12 * PLAYBACK_RATE_HZ;
/** About 30 reports a second, from a worklet to the page. */
export const BLOCKS_PER_REPORT = 12;
/** A worklet fades out before its node is let go. */
export const FADE_OUT_WAIT_MS = 100;
