import { dbToGain, gainToDb } from '../decibels.js';

const CEILING_DB = -0.01;
/** Rounding lies 63 dB under a song whose RMS is this many steps. */
const LEAST_RMS_STEPS = 400;

/** The one gain of all stems: down so that none clips, or up where rounding would show in a very quiet song. */
export function sharedGainDb(stemPeak: number, songRms: number, bitDepth: number): number {
  if (!stemPeak || !songRms) return 0;
  const wantedDb = Math.max(0, gainToDb(LEAST_RMS_STEPS / 2 ** (bitDepth - 1) / songRms));
  // Rounded first, so that the reported gain is exactly the one applied.
  return Math.floor(100 * Math.min(wantedDb, CEILING_DB - gainToDb(stemPeak))) / 100;
}

/**
 * Interleaved floats to PCM bytes. Each stem takes over the rounding error of the one before, so together they are the
 * song rounded once. Dither of their own would add up over nine stems, and would fill a silent one with hiss.
 */
export function packStems(stems: Float32Array[], gainDb: number, bitDepth: 16 | 24): Uint8Array[] {
  const scale = dbToGain(gainDb) * 2 ** (bitDepth - 1);
  const carried = new Float64Array(stems[0].length);
  return stems.map((samples) => {
    const bytes = new Uint8Array((samples.length * bitDepth) / 8);
    for (let at = 0, to = 0; at < samples.length; at++) {
      const exact = scale * samples[at] + carried[at];
      const whole = Math.floor(exact + 0.5);
      carried[at] = exact - whole;
      bytes[to++] = whole;
      bytes[to++] = whole >> 8;
      if (bitDepth === 24) bytes[to++] = whole >> 16;
    }
    return bytes;
  });
}
