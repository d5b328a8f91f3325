// The General MIDI kit, as the drummer's audience hears it.
import type { PartialDesign, VoiceDesign } from './voice.js';

const tone = (frequencyHz: number, level: number, decaySeconds: number): PartialDesign => ({
  frequencyHz,
  level,
  decaySeconds,
});
const hiss = (frequencyHz: number, noiseWidthHz: number, level: number, decaySeconds: number): PartialDesign => ({
  frequencyHz,
  noiseWidthHz,
  level,
  decaySeconds,
  softnessDb: frequencyHz / 2500,
});

const hit = (pan: number, partials: PartialDesign[], extra: Partial<VoiceDesign> = {}): VoiceDesign => ({
  attackSeconds: 0.001,
  releaseSeconds: Infinity,
  partials: partials.map((partial) => ({ ...partial, pan })),
  ...extra,
});

const kick = (hz: number): VoiceDesign =>
  hit(0, [tone(hz, 0.5, 0.45), tone(1.6 * hz, 0.1, 0.12), hiss(900, 2500, 0.1, 0.025)], {
    sweep: { ratio: 3.2, seconds: 0.11 },
  });
const snare = (hz: number): VoiceDesign =>
  hit(
    0,
    [
      tone(hz, 0.22, 0.17),
      tone(1.78 * hz, 0.11, 0.11),
      hiss(1800, 2500, 0.2, 0.22),
      hiss(4200, 4000, 0.2, 0.28),
      hiss(8000, 5000, 0.12, 0.22),
    ],
    { sweep: { ratio: 1.3, seconds: 0.04 } },
  );
const skin = (hz: number, seconds: number, pan: number): VoiceDesign =>
  hit(
    pan,
    [
      tone(hz, 0.3, seconds),
      tone(1.59 * hz, 0.1, seconds / 2),
      tone(2.14 * hz, 0.05, seconds / 3),
      hiss(1500, 2500, 0.07, 0.04),
    ],
    { sweep: { ratio: 1.35, seconds: seconds / 3 } },
  );
const cymbal = (hz: number, level: number, seconds: number, pan: number, ping = 0.1): VoiceDesign =>
  hit(pan, [
    ...[1, 1.37, 1.83].map((ratio) => hiss(hz * ratio, 3500, level, seconds / ratio ** 0.5)),
    ...[0.53, 0.71, 0.89, 1.13, 1.31].map((ratio) => hiss(hz * ratio, 40, level * ping * 2, seconds)),
  ]);
const block = (hz: number, seconds: number, pan: number): VoiceDesign =>
  hit(pan, [tone(hz, 0.18, seconds), tone(1.48 * hz, 0.1, seconds * 0.7), hiss(2 * hz, 2000, 0.06, 0.02)]);
const shaker = (hz: number, seconds: number, pan: number): VoiceDesign =>
  hit(pan, [hiss(hz, 4000, 0.14, seconds), hiss(1.5 * hz, 4000, 0.1, seconds)], { attackSeconds: 0.04 });
const whistle = (seconds: number): VoiceDesign =>
  hit(0.3, [tone(2400, 0.08, seconds), tone(2435, 0.05, seconds)], { attackSeconds: 0.03 });
const triangle = (seconds: number): VoiceDesign =>
  hit(
    -0.4,
    [1480, 4110, 6730, 9020].map((hz) => tone(hz, 0.035, seconds)),
  );

const KIT: Record<number, VoiceDesign> = {
  35: kick(46),
  36: kick(53),
  37: block(520, 0.06, 0),
  38: snare(185),
  39: hit(0.1, [hiss(1100, 900, 0.4, 0.2), hiss(2400, 2500, 0.25, 0.16)], { attackSeconds: 0.015 }),
  40: snare(220),
  41: skin(74, 0.75, -0.45),
  42: cymbal(7800, 0.08, 0.09, 0.3),
  43: skin(88, 0.7, -0.3),
  44: cymbal(6800, 0.06, 0.12, 0.3),
  45: skin(105, 0.6, -0.15),
  46: cymbal(7400, 0.075, 0.8, 0.3),
  47: skin(125, 0.55, 0.05),
  48: skin(148, 0.5, 0.2),
  49: cymbal(4600, 0.11, 2.6, 0.35),
  50: skin(175, 0.45, 0.35),
  51: cymbal(6200, 0.035, 2.2, -0.35, 0.4),
  52: cymbal(3300, 0.11, 1.6, -0.45, 0.25),
  53: cymbal(4300, 0.025, 1.8, -0.35, 1.2),
  54: cymbal(8200, 0.06, 0.3, 0.4, 0.5),
  55: cymbal(6000, 0.1, 1, 0.15),
  56: block(560, 0.35, 0.25),
  57: cymbal(4100, 0.11, 2.8, -0.35),
  58: hit(-0.4, [hiss(2300, 60, 0.12, 1), hiss(3400, 900, 0.06, 0.8)]),
  59: cymbal(5600, 0.035, 2.4, -0.25, 0.4),
  60: skin(410, 0.14, 0.4),
  61: skin(300, 0.18, 0.4),
  62: skin(320, 0.08, -0.3),
  63: skin(290, 0.3, -0.3),
  64: skin(200, 0.35, -0.3),
  65: skin(370, 0.4, 0.25),
  66: skin(260, 0.45, 0.25),
  67: block(930, 0.4, -0.4),
  68: block(700, 0.45, -0.4),
  69: shaker(7000, 0.14, -0.3),
  70: shaker(5800, 0.09, 0.35),
  71: whistle(0.35),
  72: whistle(1.1),
  73: shaker(2600, 0.14, 0.3),
  74: shaker(2300, 0.5, 0.3),
  75: block(2450, 0.09, 0.2),
  76: block(1050, 0.09, 0.35),
  77: block(780, 0.1, 0.35),
  78: hit(-0.2, [tone(620, 0.16, 0.25)], { sweep: { ratio: 0.6, seconds: 0.3 } }),
  79: hit(-0.2, [tone(280, 0.18, 0.45)], { sweep: { ratio: 1.7, seconds: 0.5 } }),
  80: triangle(0.15),
  81: triangle(1.8),
  82: shaker(6400, 0.11, 0.3),
};

/** Keys outside the kit are a click of sticks. */
const STICKS = block(1700, 0.04, 0);
export const drumDesign = (key: number): VoiceDesign => KIT[key] ?? STICKS;

/** Closed, pedal and open: each stops the one before. */
export const HI_HAT_KEYS = [42, 44, 46];
