import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadKernels } from '../node/kernels.js';
import { measure, save } from '../testing/ffmpeg.js';
import { scratchFolder } from '../testing/scratch-folder.js';
import { amplitudeAt, joined, minus, peakOf, randomSource, runThrough, sine, song } from '../testing/signals.js';
import { dbToGain, gainToDb } from './decibels.js';
import { Limiter } from './limiter.js';

const kernels = loadKernels();
const inFolder = scratchFolder();
const RATE = 44_100;
const plain = { inputGainDb: 0, ceilingDbtp: -1, releaseMs: 100 };

test.each([8000, 44_100, 96_000, 192_000])(
  'below the ceiling it only delays, by its stated latency, at %d Hz',
  (rateHz) => {
    const input = song({ seconds: 0.2, rateHz });
    const limiter = new Limiter(kernels, rateHz, plain);
    const [left] = runThrough(kernels, limiter, input);
    expect(left.subarray(limiter.latencyFrames)).toEqual(input[0].subarray(0, -limiter.latencyFrames));
    expect(limiter.deepestReductionDb).toBe(0);
  },
);

test('no sample passes the ceiling, and block size changes nothing', () => {
  const settings = fc.record({
    inputGainDb: fc.integer({ min: 0, max: 40 }),
    ceilingDbtp: fc.integer({ min: -12, max: 0 }),
    releaseMs: fc.integer({ min: 1, max: 1000 }),
  });
  const sizes = fc.array(fc.integer({ min: 1, max: 700 }), { minLength: 1 });
  const property = fc.property(settings, sizes, fc.nat(), (setting, cuts, seed) => {
    const random = randomSource(seed);
    const spikes = () => new Float32Array(6000).map(() => 4 * random() ** 41);
    const input: [Float32Array, Float32Array] = [spikes(), spikes()];
    const whole = runThrough(kernels, new Limiter(kernels, RATE, setting), input);
    const cut = runThrough(kernels, new Limiter(kernels, RATE, setting), input, cuts);
    expect(cut.map((side, at) => peakOf(minus(side, whole[at])))).toEqual([0, 0]);
    expect(Math.max(...whole.map(peakOf))).toBeLessThanOrEqual(dbToGain(setting.ceilingDbtp) * 1.000001);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('holds the true peak of bright music driven hard, by ffmpeg', () => {
  const limiter = new Limiter(kernels, RATE, { ...plain, inputGainDb: 24, releaseMs: 5 });
  const output = runThrough(kernels, limiter, song({ seconds: 5, brightness: 0.5 }));
  const { truePeakDbtp } = measure(save(inFolder('limited.wav'), output));
  expect(truePeakDbtp).toBeLessThanOrEqual(-0.9);
  expect(truePeakDbtp).toBeGreaterThanOrEqual(-1.1);
});

test('turns a 50 Hz tone down 7 dB without adding harmonics', () => {
  const tone = sine(50, 2, 2, RATE);
  const limiter = new Limiter(kernels, RATE, plain);
  const settled = runThrough(kernels, limiter, [tone, tone])[0].subarray(RATE);
  expect(limiter.gainReductionDb).toBeCloseTo(7.02, 1);
  expect(gainToDb(amplitudeAt(settled, 150, RATE))).toBeLessThan(-90);
});

test('recovers by its release time', () => {
  const burst = joined([sine(1000, 2 * dbToGain(-1), 0.1, RATE), new Float32Array(0.21 * RATE)]);
  const limiter = new Limiter(kernels, RATE, { ...plain, releaseMs: 200 });
  runThrough(kernels, limiter, [burst, burst]);
  expect(dbToGain(-limiter.gainReductionDb)).toBeCloseTo(1 - 0.5 / Math.E, 1);
});

test('glides to new settings without a click', () => {
  const tone = sine(100, 0.25, 0.5, RATE);
  const limiter = new Limiter(kernels, RATE, plain);
  const parts = [plain, { ...plain, inputGainDb: 10 }, { ...plain, inputGainDb: 10, ceilingDbtp: -12 }].map(
    (settings) => {
      limiter.update(settings);
      return runThrough(kernels, limiter, [tone, tone])[0];
    },
  );
  expect(parts.map((part) => Math.round(gainToDb(peakOf(part.subarray(-2000)))))).toEqual([-12, -2, -12]);
  const steepestOfLoudestTone = (0.25 * dbToGain(10) * 2 * Math.PI * 100) / RATE;
  expect(peakOf(joined(parts).map((sample, at, all) => sample - (all[at - 1] ?? 0)))).toBeLessThan(
    1.1 * steepestOfLoudestTone,
  );
});
