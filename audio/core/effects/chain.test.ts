import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createEqBand, EFFECT_TYPES } from './parameters.js';
import { chainSchema, describeSchemaError, presetFileSchema } from './schema.js';
import {
  anyBlockSizes,
  anyChain,
  anyEffect,
  db,
  difference,
  fx,
  impulse,
  noise,
  peak,
  peakFrame,
  RATES,
  roughness,
  runChain,
  signal,
  sine,
} from './testing/rig.js';

const rate = 48_000;
const busy = [
  fx('EQ', { bands: [createEqBand({ freq: 200, gain: 9 })] }),
  fx('Compressor', { threshold: -30 }),
  fx('MultibandCompressor'),
  fx('DynamicEQ'),
  fx('DeEsser', { threshold: -40 }),
  fx('DePlosive'),
  fx('Leveller'),
  fx('PitchShift', { semitones: 2 }),
  fx('Saturation', { drive: 10 }),
  fx('Delay', { time: 77, mix: 0.5 }),
  fx('Reverb', { mix: 0.5, decay: 0.5 }),
  fx('StereoWidth', { width: 2 }),
  fx('Limiter', { threshold: -6 }),
  fx('Maximizer'),
];

test('any chain, changed into any other, gives finite output that does not depend on block size', () => {
  const [left, right] = [noise(9000, 1, 1), noise(9000, 1, 2)];
  fc.assert(
    fc.property(
      fc.constantFrom(...RATES),
      anyChain,
      anyChain,
      anyChain,
      anyBlockSizes,
      (rate, first, second, third, sizes) => {
        const changes = { 2001: second, 2500: third, 7000: first };
        const whole = runChain(first, rate, left, right, { changes });
        const cut = runChain(first, rate, left, right, { changes, sizes });
        expect(whole.left.every(Number.isFinite) && whole.right.every(Number.isFinite)).toBe(true);
        expect(difference(whole.left, cut.left) + difference(whole.right, cut.right)).toBe(0);
        expect(chainSchema.parse(first)).toEqual(first);
      },
    ),
    { seed: 1, numRuns: 80 },
  );
});

describe('nothing clicks', () => {
  const swell = (hz) =>
    sine(hz, 0.25, 0.6, rate).map((sample, frame) => sample * Math.sin((Math.min(1, frame / 4800) * Math.PI) / 2) ** 2);
  const [left, right] = [swell(110), swell(173)];
  /** Against the output's peak. An unsmoothed change of 1 dB would read -12 dB. */
  const clickDb = (from, to) => {
    const output = runChain(from, rate, left, right, { sizes: [128], changes: { 9700: to } }).left;
    return db(roughness(output) / Math.max(0.25, peak(output)));
  };

  test.each(busy)('when $type is added, removed or bypassed', (item) => {
    expect(clickDb([], [item])).toBeLessThan(-60);
    expect(clickDb([item], [])).toBeLessThan(-60);
    expect(clickDb([item], [{ ...item, enabled: false }])).toBeLessThan(-60);
  });

  test('when the chain is reordered', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray(busy), (order) => clickDb(busy, order) < -50),
      { seed: 2, numRuns: 15 },
    );
  });

  test.each(EFFECT_TYPES)('when the settings of %s jump anywhere', (type) => {
    fc.assert(
      fc.property(anyEffect(type), anyEffect(type), (from, to) => {
        // Heavy distortion has edges of its own.
        expect(clickDb([from], [to])).toBeLessThan(Math.max(-45, clickDb([from], [from]) + 3, clickDb([to], [to]) + 3));
      }),
      { seed: 3, numRuns: 12 },
    );
  });
});

test('a changed chain ends up the same as a fresh one', () => {
  const input = noise(rate / 2, 0.2);
  const wanted = [
    fx('Saturation'),
    fx('EQ', { bands: [createEqBand({ gain: -6 })] }),
    { ...fx('Reverb'), enabled: false },
  ];
  const changed = runChain(busy, rate, input, input, { changes: { 1000: wanted } });
  const fresh = runChain(wanted, rate, input);
  expect(changed.latency).toBe(fresh.latency);
  expect(difference(changed.left.subarray(-4000), fresh.left.subarray(-4000))).toBeLessThan(1e-6);
});

test('a reverb keeps its tail when another effect is dragged past it', () => {
  const [reverb, eq] = [fx('Reverb', { mix: 1 }), fx('EQ')];
  const input = impulse(rate / 2);
  const moved = runChain([eq, reverb], rate, input, input, { changes: { 5000: [reverb, eq] } });
  expect(difference(moved.left, runChain([reverb], rate, input).left)).toBeLessThan(1e-7);
});

test.each(RATES)('at %i Hz the stated latency is the real one, and the stated tail holds the sound', (rate) => {
  const { left, latency, tail } = runChain(
    EFFECT_TYPES.map((type) => fx(type, type === 'Delay' ? { time: 100 } : {})),
    rate,
    impulse(rate * 4, 0, 0.1),
  );
  expect(peakFrame(left)).toBe(latency);
  expect(db(peak(left.subarray(latency + tail)) / peak(left))).toBeLessThan(-80);
  expect(runChain([fx('EQ'), fx('Compressor')], rate, impulse(1)).tail).toBe(0);
});

test.each(busy)('$type falls to true zero without passing through denormals', (item) => {
  const burst = noise(2000, 0.5);
  const { left } = runChain(
    [item],
    rate,
    signal(rate * 4, (frame) => burst[frame] ?? 0),
    new Float32Array(rate * 4),
  );
  expect(peak(left.subarray(-rate / 4))).toBe(0);
  expect(left.some((sample) => sample !== 0 && Math.abs(sample) < 1e-37)).toBe(false);
});

describe('a preset file', () => {
  const parse = (fx_chain) => presetFileSchema.safeParse({ version: 1, name: 'Warm', fx_settings: { fx_chain } });

  test('takes defaults for what it leaves out', () => {
    expect(
      parse([
        { type: 'Compressor', settings: { ratio: 2 } },
        { id: 7, type: 'EQ' },
      ]).data.fx_settings.fx_chain,
    ).toEqual([
      {
        id: 'effect-1',
        type: 'Compressor',
        enabled: true,
        settings: { threshold: -20, ratio: 2, attack: 5, release: 50, knee: 2, makeupGain: 0 },
      },
      {
        id: '7',
        type: 'EQ',
        enabled: true,
        settings: {
          outputGain: 0,
          bands: [100, 500, 1000, 5000, 10_000].map((freq) => ({ type: 'peaking', freq, gain: 0, q: 1 })),
        },
      },
    ]);
  });

  test('may have the older shape', () => {
    const { fx_settings } = presetFileSchema.parse({ fx_settings: { reverb: { mix: 0.4 }, eq: { enabled: false } } });
    expect(fx_settings.fx_chain).toEqual([
      { ...fx('EQ', {}, 'eq'), enabled: false },
      fx('Reverb', { mix: 0.4 }, 'reverb'),
    ]);
  });

  test.each([
    [[fx('Delay'), fx('Compressor', { ratio: 21 })], 'fx_chain[1].settings.ratio'],
    [[fx('EQ', { bands: [{ freq: '1k' }] })], 'bands[0].freq'],
    [[fx('EQ', { bands: [] })], 'settings.bands'],
    [[fx('Limiter', { treshold: -3 })], 'treshold'],
    [[{ type: 'Chorus' }], 'fx_chain[0].type'],
    [[fx('Delay'), fx('Delay')], 'fx_chain[1].id'],
    [Array.from({ length: 17 }, () => ({ type: 'EQ' })), '16'],
  ])('is refused by the name of its bad field (%#)', (chain, words) => {
    expect(describeSchemaError(parse(chain).error)).toContain(words);
  });
});
