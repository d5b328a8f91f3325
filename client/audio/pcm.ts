/** Playback audio is interleaved stereo float32 at one rate, cut into windows of equal length. */
export const PLAYBACK_RATE_HZ = 48_000;
export const WINDOW_FRAMES = 2 * PLAYBACK_RATE_HZ;
export const WINDOW_BYTES = WINDOW_FRAMES * 2 * Float32Array.BYTES_PER_ELEMENT;

export const windowOf = (frame: number): number => Math.floor(frame / WINDOW_FRAMES);
