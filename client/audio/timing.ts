/** About 30 reports a second, from a worklet to the page. */
export const BLOCKS_PER_REPORT = 12;
/** A worklet fades out before its node is let go. */
export const FADE_OUT_WAIT_MS = 100;
