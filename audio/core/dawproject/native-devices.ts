// The format's four built-in effects, and how their parameters stand to ours.
import { dbToGain, gainToDb } from '../decibels.js';
import type { EffectType, EqBand } from '../effects/parameters.js';

/** What our value is in, where the format has a choice of units. */
export type Measure = 'gain' | 'pan' | 'dB' | 'ms' | 'Hz' | 'ratio' | 'plain';

/** The element, our setting, and its measure, in the schema's order. */
export type NativeParameter = [tag: string, setting: string, measure: Measure];

export const NATIVE_DEVICES: Partial<Record<EffectType, { tag: string; parameters: NativeParameter[] }>> = {
  EQ: { tag: 'Equalizer', parameters: [['OutputGain', 'outputGain', 'dB']] },
  Compressor: {
    tag: 'Compressor',
    parameters: [
      ['Attack', 'attack', 'ms'],
      ['OutputGain', 'makeupGain', 'dB'],
      ['Ratio', 'ratio', 'ratio'],
      ['Release', 'release', 'ms'],
      ['Threshold', 'threshold', 'dB'],
    ],
  },
  Gate: {
    tag: 'NoiseGate',
    parameters: [
      ['Attack', 'attack', 'ms'],
      ['Range', 'floor', 'dB'],
      ['Release', 'release', 'ms'],
      ['Threshold', 'threshold', 'dB'],
    ],
  },
  Limiter: {
    tag: 'Limiter',
    parameters: [
      ['Release', 'release', 'ms'],
      ['Threshold', 'threshold', 'dB'],
    ],
  },
};

export const BAND_PARAMETERS: NativeParameter[] = [
  ['Freq', 'freq', 'Hz'],
  ['Gain', 'gain', 'dB'],
  ['Q', 'q', 'plain'],
];

export const BAND_TYPES: Record<EqBand['type'], string> = {
  peaking: 'bell',
  lowshelf: 'lowShelf',
  highshelf: 'highShelf',
  highpass: 'highPass',
  lowpass: 'lowPass',
};

export const VENDOR = 'Ullim';
export const deviceIdOf = (type: string): string => `ullim.${type}`;
/** It follows the master's fader, where the format has no place for a device. */
export const MASTER_LIMITER_ID = deviceIdOf('master-limiter');
/** Its value is the place of the track that is listened to, from 0. */
export const SIDECHAIN_PARAMETER = 'sidechain';

/** The unit that we write each measure in. */
export const WRITTEN: Record<Measure, { unit: string; convert: (value: number) => number }> = {
  gain: { unit: 'linear', convert: (gain) => gain },
  pan: { unit: 'normalized', convert: (pan) => (pan + 1) / 2 },
  dB: { unit: 'decibel', convert: (levelDb) => levelDb },
  ms: { unit: 'seconds', convert: (timeMs) => timeMs / 1000 },
  Hz: { unit: 'hertz', convert: (frequencyHz) => frequencyHz },
  ratio: { unit: 'percent', convert: (ratio) => 100 * (1 - 1 / ratio) },
  plain: { unit: 'linear', convert: (value) => value },
};

/** A value of any unit, in our measure. */
export function inMeasure(measure: Measure, value: number, unit: string | undefined): number {
  const share = unit === 'percent' ? value / 100 : value;
  switch (measure) {
    case 'gain':
      return unit === 'decibel' ? dbToGain(value) : share;
    case 'pan':
      return unit === 'normalized' ? 2 * value - 1 : share;
    case 'dB':
      return unit === 'linear' ? gainToDb(value) : value;
    case 'ms':
      return 1000 * value;
    case 'Hz':
      return unit === 'semitones' ? 440 * 2 ** ((value - 69) / 12) : value;
    case 'ratio':
      return unit === 'linear' ? value : 1 / (1 - Math.min(1, share));
    case 'plain':
      return value;
  }
}
