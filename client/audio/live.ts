const BANDS = 128;

/** A frequency from its place, 0 to 1, on the logarithmic axis from 20 Hz to 20 kHz. */
export const frequencyAt = (place: number): number => 20 * 1000 ** place;

/** The centres of a live spectrum's bands, which share that axis equally. */
export const LIVE_SPECTRUM_HZ = Array.from({ length: BANDS }, (_, band) => frequencyAt((band + 0.5) / BANDS));

/** What a playing chain shows of itself. Each is asked for every frame. */
export interface LiveChain {
  /** The level of each band of `LIVE_SPECTRUM_HZ`, as `LiveSpectrum` reads it. Nothing is silence. */
  spectrumDb?: () => ArrayLike<number> | undefined;
  /** How far a compressor or limiter is turning the sound down, as a positive number. */
  reductionDb?: (itemId: string) => number | undefined;
}
