// A song in C major at 120 BPM, as a backing track and as a singer who is 30 cents flat.
import { PitchShift } from '../core/effects/pitch-shift/processor.js';
import { loadKernels } from '../node/kernels.js';
import { joined, randomSource, runThrough, type Stereo } from './signals.js';
import { addNoise, hzOf, sing, type SungNote } from './singing.js';

const RATE_HZ = 44_100;
const BAR_SECONDS = 2;
const CHORDS = [
  [36, 60, 64, 67],
  [41, 60, 65, 69],
  [43, 59, 62, 67],
  [36, 60, 64, 67],
  [45, 60, 64, 69],
  [38, 62, 65, 69],
  [43, 59, 62, 67],
  [36, 60, 64, 67],
];
/** Three notes and a rest to a bar. */
const MELODY = [60, 64, 67, 65, 69, 65, 62, 59, 62, 64, 67, 60, 64, 60, 57, 62, 65, 69, 67, 62, 59, 60, 64, 60];

export function backingTrack(seconds: number): Stereo {
  const random = randomSource(5);
  const sides: Stereo = [new Float32Array(seconds * RATE_HZ), new Float32Array(seconds * RATE_HZ)];
  const chordsHz = CHORDS.map((chord) => chord.map(hzOf));
  sides[0].forEach((_, at) => {
    const time = at / RATE_HZ;
    const beat = time % 0.5;
    const drums =
      0.2 * Math.exp(-25 * beat) * Math.sin(2 * Math.PI * 58 * beat) + 0.12 * Math.exp(-30 * beat) * random();
    sides[0][at] = sides[1][at] = drums;
    chordsHz[Math.floor(time / BAR_SECONDS) % CHORDS.length].forEach((hz, voice) => {
      const wave = Math.sin(2 * Math.PI * hz * time);
      const note = 0.06 * (wave + 0.5 * wave ** 3) * Math.exp(-3 * beat) * Math.min(1, 200 * beat, 100 - 200 * beat);
      sides[0][at] += note * (voice === 1 ? 0.4 : 1);
      sides[1][at] += note * (voice === 3 ? 0.4 : 1);
    });
  });
  return sides;
}

/** The notes that fall in a take of this length, which begins `fromSeconds` into the song. */
export const melodyNotes = (seconds: number, fromSeconds = 0, semitones = 0): SungNote[] =>
  Array.from({ length: Math.ceil(1.5 * (seconds + fromSeconds)) }, (_, index) => ({
    start: BAR_SECONDS * Math.floor(index / 3) + 0.5 * (index % 3) - fromSeconds,
    seconds: 0.46,
    pitch: MELODY[index % MELODY.length] + semitones - 0.3,
    vibratoCents: 25,
    gainDb: Math.floor(index / 6) % 2 ? -10 : 0,
  })).filter(({ start }) => start > 0 && start + 0.5 < seconds);

/** Noisy and uneven. With `bleedFromSeconds`, it starts there, and the backing track in its key leaks in. */
export function coverTake(
  seconds: number,
  { semitones = 0, bleedFromSeconds }: { semitones?: number; bleedFromSeconds?: number } = {},
) {
  const take = addNoise(sing(melodyNotes(seconds, bleedFromSeconds, semitones), seconds), 0, seconds, -55);
  if (bleedFromSeconds === undefined) return take;
  const kernels = loadKernels();
  const shifter = new PitchShift(kernels, RATE_HZ, { semitones });
  const padded = backingTrack(Math.ceil(seconds + bleedFromSeconds)).map((side) =>
    joined([side, new Float32Array(RATE_HZ)]),
  );
  const [leak] = runThrough(kernels, shifter, padded as Stereo);
  return take.map(
    (sample, at) => sample + 0.03 * leak[at + shifter.latencyFrames + Math.round(bleedFromSeconds * RATE_HZ)],
  );
}
