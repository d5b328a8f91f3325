import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EFFECT_PARAMETERS, EQ_BAND_PARAMETERS } from '../../../audio/core/effects/parameters';
import { nudge, parseTyped, placeOf, valueAt } from './parameter-scale';

const NUMBERS = [EQ_BAND_PARAMETERS, ...Object.values(EFFECT_PARAMETERS)]
  .flatMap(Object.values)
  .filter(({ kind }) => kind === 'number');

test('any drag gives a value in range, from which a key always moves unless it is at the end', () => {
  const place = fc.double({ min: -1, max: 2, noNaN: true });
  const holds = (parameter, place) => {
    const { min, max } = parameter;
    const value = valueAt(parameter, place);
    expect(value >= min && value <= max).toBe(true);
    expect(valueAt(parameter, placeOf(parameter, value))).toBeCloseTo(value, 6);
    expect(nudge(parameter, value, 1) > value).toBe(value < max);
    expect(nudge(parameter, value, -1) < value).toBe(value > min);
    expect([nudge(parameter, value, -Infinity), nudge(parameter, value, Infinity)]).toEqual([min, max]);
  };
  fc.assert(fc.property(fc.constantFrom(...NUMBERS), place, holds), { seed: 4, numRuns: 1000 });
});

const { freq, gain, q } = EQ_BAND_PARAMETERS;
const { Delay, Reverb, Compressor } = EFFECT_PARAMETERS;
test.each([
  ['2.5k', 2500, freq],
  ['1.20 kHz', 1200, freq],
  ['1,200', 1200, freq],
  ['４４０', 440, freq],
  ['99999', 20_000, freq],
  ['−3.5 dB', -3.5, gain],
  ['0,7', 0.7, q],
  ['40%', 0.4, Delay.mix],
  ['1.2s', 1200, Delay.time],
  ['800 ms', 0.8, Reverb.decay],
  ['3:1', 3, Compressor.ratio],
  ['크게', undefined, gain],
  ['', undefined, gain],
])('"%s" is typed for %s', (typed, value, parameter) => expect(parseTyped(parameter, typed)).toBe(value));
