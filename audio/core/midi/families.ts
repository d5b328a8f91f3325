// A sound for each General MIDI family, built from harmonics.
import type { PartialDesign, VoiceDesign } from './voice.js';

type Shape = Partial<PartialDesign> & { level: number };

const harmonics = (
  baseHz: number,
  count: number,
  shape: (harmonic: number, frequencyHz: number) => Shape,
): PartialDesign[] =>
  Array.from({ length: count }, (_, index) => ({
    frequencyHz: baseHz * (index + 1),
    // Spread phases keep the waveform from piling up into a spike.
    phase: (index * index * 0.382) % 1,
    softnessDb: 4 * Math.log2(index + 1),
    ...shape(index + 1, baseHz * (index + 1)),
  }));

const lowPass = (frequencyHz: number, cornerHz: number): number => 1 / Math.hypot(1, (frequencyHz / cornerHz) ** 2);
const formant = (frequencyHz: number, centreHz: number): number =>
  1 + 1.5 / (1 + (3 * Math.log2(frequencyHz / centreHz)) ** 2);
/** A string has none of the harmonics with a node where it is struck. */
const struckAt = (share: number, harmonic: number): number => 0.1 + Math.abs(Math.sin(Math.PI * share * harmonic));
const knock = (frequencyHz: number, level: number, decaySeconds: number): PartialDesign => ({
  frequencyHz,
  level,
  decaySeconds,
  noiseWidthHz: frequencyHz,
  softnessDb: 8,
});

/** Two players a little apart in pitch and place, one softer so that they never cancel. */
const doubled = (partials: PartialDesign[], cents: number): PartialDesign[] =>
  partials.flatMap((partial, index) => [
    { ...partial, frequencyHz: partial.frequencyHz * 2 ** (-cents / 2400), pan: index % 2 ? 0.5 : -0.5 },
    {
      ...partial,
      frequencyHz: partial.frequencyHz * 2 ** (cents / 1200),
      level: partial.level * 0.55,
      pan: index % 2 ? -0.8 : 0.8,
      phase: (index * 0.618) % 1,
    },
  ]);

function piano(hz: number): VoiceDesign {
  const ringSeconds = Math.min(18, 9 * (262 / hz) ** 0.65);
  const stiffness = 0.0003 * Math.max(0.4, hz / 262);
  const strings = harmonics(hz, 20, (n, f) => ({
    frequencyHz: f * Math.sqrt(1 + stiffness * (n * n - 1)),
    level: (struckAt(1 / 8, n) * lowPass(f, 3200)) / n ** 1.15,
    decaySeconds: ringSeconds / (2.2 + f / 1500),
    softnessDb: 7 * Math.log2(n),
  }));
  // The unison strings trade energy, which leaves a quiet, slowly beating aftersound.
  const aftersound = strings.slice(0, 6).map((partial, index) => ({
    ...partial,
    frequencyHz: partial.frequencyHz * 1.0007,
    level: partial.level * 0.4,
    decaySeconds: ringSeconds / (1 + index / 5),
    pan: index % 2 ? 0.4 : -0.4,
  }));
  return { attackSeconds: 0.006, releaseSeconds: 0.35, partials: [...strings, ...aftersound, knock(300, 0.15, 0.07)] };
}

const plucked = (hz: number, place: number, cornerHz: number, ringSeconds: number): PartialDesign[] =>
  harmonics(hz, 16, (n, f) => ({
    level: (struckAt(place, n) * lowPass(f, cornerHz)) / n ** 1.2,
    decaySeconds: ringSeconds / (1 + f / 900),
  }));

const bar = (hz: number, modes: [ratio: number, level: number, decaySeconds: number][]): PartialDesign[] =>
  modes.map(([ratio, level, decaySeconds], index) => ({
    frequencyHz: hz * ratio,
    level,
    decaySeconds,
    softnessDb: 6 * index,
  }));

const bowed = (hz: number, count: number, cornerHz: number): PartialDesign[] =>
  harmonics(hz, count, (n, f) => ({ level: (lowPass(f, cornerHz) * formant(f, 450) * formant(f, 2600)) / n ** 1.2 }));

function brass(hz: number): VoiceDesign {
  const held = harmonics(hz, 14, (n, f) => ({
    level: (lowPass(f, 2200) * formant(f, 1100)) / n ** 0.8,
    softnessDb: 7 * Math.log2(n),
  }));
  // A decaying copy in opposite phase holds each upper harmonic back, so that the note opens as a horn does.
  const opening = held
    .slice(2)
    .map((partial, index) => ({ ...partial, level: -partial.level, decaySeconds: 0.15 + 0.025 * index }));
  return {
    attackSeconds: 0.08,
    releaseSeconds: 0.2,
    vibrato: { rateHz: 5, depthCents: 5 },
    partials: [...held, ...opening],
  };
}

const DRAWBARS = [1, 0.7, 0.55, 0.35, 0, 0.18, 0, 0.14];

/** In the order of the programs, eight to a family. */
export const FAMILIES = {
  piano,
  chromaticPercussion: (hz) => ({
    attackSeconds: 0.004,
    releaseSeconds: 1,
    partials: bar(hz, [
      [1, 1, 3],
      [4, 0.35, 0.9],
      [10, 0.1, 0.25],
    ]),
  }),
  organ: (hz) => ({
    attackSeconds: 0.02,
    releaseSeconds: 0.1,
    vibrato: { rateHz: 6.5, depthCents: 5 },
    partials: [
      ...harmonics(hz, 8, (n) => ({ level: DRAWBARS[n - 1], softnessDb: 0 })),
      { frequencyHz: 3 * hz, level: 0.3, decaySeconds: 0.4 },
    ],
  }),
  guitar: (hz) => ({
    attackSeconds: 0.005,
    releaseSeconds: 0.25,
    partials: [...plucked(hz, 0.19, 3000, 4.5), knock(180, 0.12, 0.06)],
  }),
  bass: (hz) => ({ attackSeconds: 0.012, releaseSeconds: 0.14, partials: plucked(hz, 0.27, 750, 5) }),
  strings: (hz) => ({
    attackSeconds: 0.22,
    releaseSeconds: 0.35,
    vibrato: { rateHz: 5.6, depthCents: 14 },
    partials: bowed(hz, 20, 3500),
  }),
  ensemble: (hz) => ({
    attackSeconds: 0.45,
    releaseSeconds: 0.8,
    vibrato: { rateHz: 5.1, depthCents: 6 },
    partials: doubled(bowed(hz, 12, 2800), 6),
  }),
  brass,
  reed: (hz) => ({
    attackSeconds: 0.08,
    releaseSeconds: 0.16,
    vibrato: { rateHz: 5.2, depthCents: 8 },
    partials: harmonics(hz, 14, (n, f) => ({ level: ((n % 2 ? 1 : 0.4) * lowPass(f, 2600) * formant(f, 1400)) / n })),
  }),
  pipe: (hz) => ({
    attackSeconds: 0.14,
    releaseSeconds: 0.2,
    vibrato: { rateHz: 5, depthCents: 11 },
    partials: [
      ...harmonics(hz, 5, (n) => ({ level: 1 / n ** 2.1 })),
      { frequencyHz: 2 * hz, level: 0.025, noiseWidthHz: 1500 },
      knock(1800, 0.15, 0.12),
    ],
  }),
  synthLead: (hz) => ({
    attackSeconds: 0.012,
    releaseSeconds: 0.14,
    vibrato: { rateHz: 5.5, depthCents: 7 },
    partials: harmonics(hz, 24, (n, f) => ({ level: lowPass(f, 5000) / n })),
  }),
  synthPad: (hz) => ({
    attackSeconds: 1.2,
    releaseSeconds: 1.6,
    partials: doubled(
      harmonics(hz, 9, (n, f) => ({ level: lowPass(f, 1300) / n ** 1.2 })),
      8,
    ),
  }),
  synthEffects: (hz) => ({
    attackSeconds: 0.15,
    releaseSeconds: 1.8,
    partials: doubled(
      [
        { frequencyHz: hz, level: 0.8 },
        ...bar(hz, [
          [2, 0.5, 9],
          [3, 0.35, 5],
          [5, 0.25, 3],
          [8, 0.15, 2],
        ]),
      ],
      10,
    ),
  }),
  ethnic: (hz) => ({
    attackSeconds: 0.003,
    releaseSeconds: 0.5,
    sweep: { ratio: 1.015, seconds: 0.15 },
    partials: plucked(hz, 0.09, 4500, 2.6),
  }),
  percussive: (hz) => ({
    attackSeconds: 0.004,
    releaseSeconds: 0.6,
    partials: [
      ...bar(hz, [
        [1, 1, 1.1],
        [2, 0.5, 0.7],
        [2.76, 0.25, 0.35],
        [5.4, 0.1, 0.15],
      ]),
      knock(900, 0.25, 0.04),
    ],
  }),
  soundEffects: (hz) => ({
    attackSeconds: 0.5,
    releaseSeconds: 0.9,
    partials: [
      { frequencyHz: hz, level: 1, noiseWidthHz: hz / 8 },
      { frequencyHz: 3 * hz, level: 0.3, noiseWidthHz: 3 * hz },
    ],
  }),
} satisfies Record<string, (frequencyHz: number) => VoiceDesign>;
