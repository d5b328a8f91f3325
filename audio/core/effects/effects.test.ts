import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { eqResponseDb } from './eq-curve.js';
import { createEqBand } from './parameters.js';
import {
  amplitudeAt,
  anyBand,
  db,
  difference,
  fx,
  impulse,
  noise,
  peak,
  peakFrame,
  RATES,
  rms,
  runChain,
  signal,
  sine,
  transformAt,
} from './testing/rig.js';

const near = (value, expected, tolerance) =>
  expect(Math.abs(value - expected), `${value} against ${expected}`).toBeLessThan(tolerance);

/** Schroeder's backward integral, from -5 to -35 dB. */
function decaySeconds(response, rate) {
  let left = response.reduce((sum, sample) => sum + sample * sample, 0);
  const marks = [-5, -35].map((levelDb) => left * 10 ** (levelDb / 10));
  const frames = [];
  for (let frame = 0; frames.length < 2; frame++)
    if ((left -= response[frame] ** 2) < marks[frames.length]) frames.push(frame);
  return (2 * (frames[1] - frames[0])) / rate;
}

function bandPass(samples, hz, q, rate) {
  const angle = (2 * Math.PI * hz) / rate;
  const [alpha, cos] = [Math.sin(angle) / (2 * q), Math.cos(angle)];
  const once = (x) => {
    const y = new Float64Array(x.length);
    for (let at = 2; at < x.length; at++)
      y[at] = (alpha * (x[at] - x[at - 2]) + 2 * cos * y[at - 1] - (1 - alpha) * y[at - 2]) / (1 + alpha);
    return y;
  };
  return once(once(samples));
}

test('the drawn curve has the textbook values', () => {
  const at = (band, hz) => eqResponseDb({ bands: [createEqBand(band)], outputGain: 0 }, hz);
  near(at({ gain: 6, q: Math.SQRT2 }, 1000), 6, 1e-9);
  near(at({ gain: 6, q: Math.SQRT2 }, 1000 * Math.SQRT2), 3, 1e-9);
  near(at({ type: 'lowshelf', gain: 6 }, 1), 6, 1e-3);
  near(at({ type: 'highshelf', gain: -6 }, 1000), -3, 1e-9);
  near(at({ type: 'highpass', q: Math.SQRT1_2 }, 1000), -3.01, 0.01);
  near(at({ type: 'lowpass', q: Math.SQRT1_2 }, 10_000), -40, 0.01);
});

describe.each(RATES)('at %i Hz', (rate) => {
  describe('EQ', () => {
    const worstErrorDb = (band) => {
      const item = fx('EQ', { bands: [band], outputGain: -2 });
      const { left } = runChain([item], rate, impulse(rate * (0.02 + (15 * Math.max(band.q, 1 / band.q)) / band.freq)));
      const probes = [100, 1000, 5000, 10_000, 14_000, 17_000, 19_000, 20_000, band.freq, band.freq * 0.95];
      return peak(
        probes
          .filter((hz) => eqResponseDb(item.settings, hz) > -70)
          .map((hz) => db(transformAt(left, hz, rate)) - eqResponseDb(item.settings, hz)),
      );
    };

    test('a bell, shelf or pass filter follows the analog curve to 20 kHz', () => {
      for (const type of ['peaking', 'lowshelf', 'highshelf', 'highpass', 'lowpass']) {
        for (const freq of [20, 1000, 10_000, 16_000, 20_000])
          expect(worstErrorDb({ type, freq, gain: 12, q: 1 }), `${type} ${freq}`).toBeLessThan(0.15);
      }
    });

    test('so does any band, however sharp', () => {
      fc.assert(
        fc.property(
          anyBand.filter(({ freq }) => freq > 100),
          (band) => expect(worstErrorDb(band)).toBeLessThan(0.6) && true,
        ),
        { seed: 4, numRuns: 60 },
      );
    });

    test('flat bands change no sample, and sixteen bands add up', () => {
      const input = noise(4000, 0.5);
      expect(difference(runChain([fx('EQ')], rate, input).left, input)).toBe(0);
      const item = fx('EQ', {
        bands: Array.from({ length: 16 }, (_, index) =>
          createEqBand({ freq: 200 * 1.35 ** index, gain: index % 3 ? 5 : -7 }),
        ),
      });
      const { right } = runChain([item], rate, impulse(rate / 4));
      for (const hz of [300, 3000, 18_000])
        near(db(transformAt(right, hz, rate)), eqResponseDb(item.settings, hz), 0.2);
    });
  });

  describe('Compressor', () => {
    const steady = (levelDb) => signal(rate / 2, () => 10 ** (levelDb / 20));
    const outputDb = (settings, levelDb) =>
      db(runChain([fx('Compressor', settings)], rate, steady(levelDb)).left.at(-1));

    test('leaves a sine at -40 dBFS alone', () => {
      const input = sine(1000, 0.01, 0.2, rate);
      expect(difference(runChain([fx('Compressor')], rate, input).left, input)).toBe(0);
    });

    test('follows its ratio, knee and make-up gain', () => {
      near(outputDb({}, -8), -17, 0.01);
      near(outputDb({ knee: 10 }, -20), -20 - (0.75 * 10) / 8, 0.01);
      near(outputDb({ knee: 10 }, -25), -25, 0.01);
      near(outputDb({ knee: 0, ratio: 20, makeupGain: 3 }, 0), -16, 0.01);
    });

    test('attacks and releases in its times, on both sides alike, and says by how much', () => {
      const loud = signal(rate, (frame) => (frame < rate / 2 ? 1 : 0));
      const { right, reductionsDb } = runChain(
        [fx('Compressor', { attack: 10, release: 200 })],
        rate,
        loud,
        signal(rate, () => 0.01),
      );
      near(db(right[rate / 100] / 0.01), -15 * (1 - 1 / Math.E), 0.05);
      near(db(right[Math.round(rate * 0.71)] / 0.01), -15 / Math.E, 0.05);
      near(reductionsDb.Compressor, 15, 0.01);
    });
  });

  describe('Reverb', () => {
    const response = (settings, seconds) =>
      runChain([fx('Reverb', { mix: 1, ...settings })], rate, impulse(rate * seconds));

    test.each(['room', 'hall', 'plate'])('a %s decays within 10%% of its setting', (type) => {
      for (const [decay, roomSize, damping] of [
        [0.1, 1, 0.5],
        [0.4, 0, 0],
        [1.5, 0.5, 0.5],
        [3, 1, 1],
        [10, 0.2, 0.7],
      ]) {
        const { left } = response({ type, decay, roomSize, damping }, decay + 0.1);
        // So short a decay has too few cycles in a band to be measured there.
        near(
          decaySeconds(decay < 0.2 ? left : bandPass(left, 750, 0.7, rate), rate) / decay,
          1,
          decay < 0.2 ? 0.15 : 0.1,
        );
      }
      near(decaySeconds(response({ type }, 2).left, rate) / 1.5, 1, 0.1);
    });

    test.each(['room', 'hall', 'plate'])('a %s is dense, wide and free of ringing modes', (type) => {
      const { left, right } = response({ type, decay: 2 }, 1.2);
      expect(peak(left.subarray(0, rate / 100))).toBe(0);
      // Gaussian noise has 31.7% of its samples beyond one standard deviation; separate echoes have far fewer.
      const late = left.subarray(rate * 0.2, rate * 0.25);
      const deviation = rms(late);
      expect(late.filter((sample) => Math.abs(sample) > deviation).length / late.length).toBeGreaterThan(0.28);
      const tail = left.subarray(rate * 0.2);
      const products = tail.reduce((sum, sample, frame) => sum + sample * right[frame + rate * 0.2], 0);
      expect(Math.abs(products / tail.length) / rms(tail) ** 2).toBeLessThan(0.15);
      near(db(rms(left) / rms(right)), 0, 1.5);
      // The highest of 150 bins of noise is about 7.5 dB over their mean power.
      const bins = signal(150, (bin) => transformAt(tail, 600 + 2 * bin, rate));
      expect(db(peak(bins) / rms(bins))).toBeLessThan(11);
    });

    test('a room answers sooner than a hall, a plate is brighter than both, and damping shortens the treble', () => {
      const [room, hall, plate] = ['room', 'hall', 'plate'].map((type) => response({ type }, 1.6).left);
      const earlyDb = (x) => db(rms(x.subarray(0, rate * 0.05)) / rms(x));
      const trebleDb = (x) => db(rms(bandPass(x, 9000, 1.4, rate)) / rms(bandPass(x, 750, 1.4, rate)));
      expect(earlyDb(room)).toBeGreaterThan(earlyDb(hall) + 5);
      expect(trebleDb(plate)).toBeGreaterThan(Math.max(trebleDb(room), trebleDb(hall)) + 2.5);
      expect(decaySeconds(bandPass(response({ damping: 1 }, 1.6).left, 9000, 1.4, rate), rate)).toBeLessThan(0.75);
    });
  });

  describe('Delay', () => {
    test('echoes on time, each by its feedback', () => {
      const { left, right } = runChain(
        [fx('Delay', { time: 100, feedback: 0.5, mix: 0.25 })],
        rate,
        impulse(rate / 2),
        new Float32Array(rate / 2),
      );
      expect([0, 1, 2, 3].map((echo) => left[(echo * rate) / 10])).toEqual([0.75, 0.25, 0.125, 0.0625]);
      expect(peak(right)).toBe(0);
    });

    test('reaches 2 s, and passes the signal at no time at all', () => {
      expect(peakFrame(runChain([fx('Delay', { time: 2000, mix: 1 })], rate, impulse(rate * 2.1)).left)).toBe(2 * rate);
      const input = noise(2000, 0.5);
      expect(difference(runChain([fx('Delay', { time: 0, feedback: 1 })], rate, input).left, input)).toBe(0);
    });

    test('full feedback, fed in step with its echoes, does not run away', () => {
      expect(
        peak(runChain([fx('Delay', { time: 10, feedback: 1, mix: 1 })], rate, sine(1000, 1, 3, rate)).left),
      ).toBeLessThan(2.25);
    });
  });

  describe('Saturation', () => {
    const settled = (settings, hz, amplitude) =>
      runChain([fx('Saturation', settings)], rate, sine(hz, amplitude, 0.2, rate)).left.subarray(rate / 10);

    test.each([
      [30, -90],
      [70, -70],
    ])('at drive %i, a 5 kHz tone at -12 dBFS aliases under %i dBFS', (drive, limitDb) => {
      const output = settled({ drive, mix: 1 }, 5000, 0.251);
      expect(db(amplitudeAt(output, 15_000, rate))).toBeGreaterThan(-50);
      // Every alias of 5 kHz at these rates falls on a multiple of 100 Hz.
      const others = signal(200, (bin) => ((bin + 1) % 50 ? amplitudeAt(output, 100 * (bin + 1), rate) : 0));
      expect(db(peak(others))).toBeLessThan(limitDb);
    });

    test('with no drive it only delays, by its stated latency', () => {
      const input = noise(2000, 0.5);
      const { left, latency } = runChain([fx('Saturation', { drive: 0 })], rate, input);
      expect(difference(left.subarray(latency), input)).toBe(0);
    });

    test('wet and dry are in phase, and tone tilts around 1 kHz', () => {
      const gainDb = (settings, hz) => db(amplitudeAt(settled(settings, hz, 0.001), hz, rate) / 0.001);
      near(gainDb({}, 15_000), gainDb({}, 100), 0.01);
      [
        [30, -6],
        [1000, 0],
        [19_000, 6],
      ].forEach(([hz, tiltDb]) => near(gainDb({ drive: 0, mix: 1, tone: 1 }, hz), tiltDb, 0.1));
    });
  });

  describe('StereoWidth', () => {
    const sideDb = (settings, hz) => {
      const input = sine(hz, 0.5, 0.2, rate);
      return db(
        amplitudeAt(
          runChain(
            [fx('StereoWidth', settings)],
            rate,
            input,
            input.map((sample) => -sample),
          ).left.subarray(rate / 10),
          hz,
          rate,
        ) / 0.5,
      );
    };

    test('scales the side, and takes its bass away below 150 Hz', () => {
      near(sideDb({ width: 2 }, 1000), 6.02, 0.02);
      near(sideDb({ monoBass: false }, 50), 0, 0.01);
      near(sideDb({}, 150), -6, 0.2);
      near(sideDb({}, 300), 0, 0.1);
      expect(sideDb({}, 50)).toBeLessThan(-35);
      expect(sideDb({ width: 0 }, 1000)).toBe(-Infinity);
    });

    test('leaves the middle as it is, and a hard-panned sound on its side', () => {
      const input = noise(4000, 0.5);
      const { left, latency } = runChain([fx('StereoWidth', { width: 2 })], rate, input);
      expect(difference(left.subarray(latency), input)).toBe(0);
      const { right } = runChain([fx('StereoWidth')], rate, sine(500, 1, 0.2, rate), new Float32Array(rate / 5));
      expect(db(peak(right.subarray(rate / 10)))).toBeLessThan(-50);
    });
  });

  describe('Limiter', () => {
    test('makes the gain up from threshold to ceiling', () => {
      const { left, latency } = runChain([fx('Limiter', { threshold: -9, ceiling: -3 })], rate, impulse(2000, 0, 0.1));
      near(db(left[latency] / 0.1), 6, 0.001);
    });

    test('holds the ceiling between the samples', () => {
      const input = signal(
        rate / 5,
        (frame) => Math.min(1, frame / 500) * Math.sin((Math.PI / 2) * frame + Math.PI / 4),
      );
      const { left, reductionsDb } = runChain([fx('Limiter', { threshold: -6, ceiling: -1 })], rate, input);
      near(db(amplitudeAt(left.subarray(-4000), rate / 4, rate)), -1.05, 0.1);
      near(reductionsDb.Limiter, 6, 0.15);
    });
  });
});
