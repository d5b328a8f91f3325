/** About 30 reports a second, from a worklet to the page. */
export const BLOCKS_PER_REPORT = 12;
/** A stop fades out, and the context must run until it has. */
export const FADE_OUT_WAIT_MS = 100;
