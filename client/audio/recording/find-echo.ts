// The sound that measures a round trip, and finding it again in a recording.
const SWEEP_SECONDS = 0.04;
/** What the smallest earphone plays and any microphone hears. */
const SWEEP_HZ = { from: 800, to: 6000 };
const SWEEP_LEVEL = 0.4;
/** A match must stand this far above the rest of the recording's. */
const LEAST_CLARITY = 8;
/** The first arrival counts, even where a reflection is up to twice as strong. */
const FIRST_ARRIVAL_SHARE = 0.5;

export function sweepAt(sampleRateHz: number): Float32Array<ArrayBuffer> {
  const frames = Math.round(SWEEP_SECONDS * sampleRateHz);
  return Float32Array.from({ length: frames }, (_, frame) => {
    const [seconds, share] = [frame / sampleRateHz, frame / frames];
    const turns = seconds * (SWEEP_HZ.from + ((SWEEP_HZ.to - SWEEP_HZ.from) * share) / 2);
    return SWEEP_LEVEL * Math.sin(Math.PI * share) * Math.sin(2 * Math.PI * turns);
  });
}

/** The frame at which the sweep begins in the recording, or undefined where it is not clearly there. */
export function findEcho(recording: Float32Array, sweep: Float32Array): number | undefined {
  const matches = new Float32Array(Math.max(0, recording.length - sweep.length)).map((_, start) => {
    let sum = 0;
    for (let frame = 0; frame < sweep.length; frame++) sum += sweep[frame] * recording[start + frame];
    return Math.abs(sum);
  });
  const best = matches.reduce((most, match) => Math.max(most, match), 0);
  const usual = Math.sqrt(matches.reduce((sum, match) => sum + match ** 2, 0) / matches.length);
  if (!(best > LEAST_CLARITY * usual)) return undefined;
  const first = matches.findIndex((match) => match > FIRST_ARRIVAL_SHARE * best);
  const around = matches.subarray(first, first + sweep.length / 40);
  return first + around.indexOf(Math.max(...around));
}
