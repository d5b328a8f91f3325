import { randomSource } from './signals.js';

const turn = (cycles: number): number => Math.sin(2 * Math.PI * cycles);

function harmonics(hz: number, time: number, count: number): number {
  let sum = 0;
  for (let harmonic = 1; harmonic <= count; harmonic++) sum += turn(harmonic * hz * time) / harmonic;
  return sum;
}

/** Caricatures of a band at 120 BPM, from the time and a sample of bright noise. */
export const BAND = {
  kick: (time: number): number =>
    Math.exp(-18 * (time % 0.5)) * turn(55 * (time % 0.5) + 2 * (1 - Math.exp(-40 * (time % 0.5)))),
  bass: (time: number): number => 0.4 * harmonics([55, 73.4, 65.4, 49][Math.floor(time) % 4], time, 3),
  hats: (time: number, hiss: number): number => 0.4 * Math.exp(-50 * (time % 0.25)) * hiss,
  chords: (time: number): number => 0.15 * (harmonics(196, time, 10) + harmonics(247, time, 10)),
  voice(time: number, hiss: number): number {
    const syllable = Math.sin((Math.PI * (time % 0.4)) / 0.4) ** 0.7;
    const consonant = time % 0.8 < 0.08 ? 0.25 * hiss : 0;
    return time % 3 > 2.4
      ? 0
      : 0.3 * syllable * harmonics([262, 330, 294, 392][Math.floor(time / 0.4) % 4], time, 10) + consonant;
  },
};

export function stemSignal(kind: keyof typeof BAND, seconds: number, rateHz = 44_100): Float32Array {
  const random = randomSource(1);
  let before = 0;
  return new Float32Array(Math.round(seconds * rateHz)).map((_, at) => {
    const hiss = -before + (before = random());
    return 0.2 * BAND[kind](at / rateHz, hiss);
  });
}
