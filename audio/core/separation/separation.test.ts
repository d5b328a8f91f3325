import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadKernels } from '../../node/kernels.js';
import { amplitudeAt, joined, minus, peakOf, randomSource, sine, song } from '../../testing/signals.js';
import { signalSeparator } from './masks.js';
import { joinSegment, SEGMENT_FRAMES, segmentStarts, silentStereo, type StereoSamples } from './segments.js';
import { planStems } from './stem-plan.js';
import { packStems, sharedGainDb } from './stem-rounding.js';
import { STEM_SETS } from './stems.js';
import { BINS, PLANE, SegmentStft } from './stft.js';

const stft = new SegmentStft(loadKernels());
const music = song({ seconds: 7.8 });
const tones = (...hz: number[]): StereoSamples => {
  const samples = hz.map((one) => sine(one, 0.2, 7.8, 44_100)).reduce((a, b) => a.map((x, at) => x + b[at]));
  return [samples, samples.slice()];
};
const levelAt = ([left]: StereoSamples, hz: number) => amplitudeAt(left.subarray(100_000, 130_000), hz, 44_100);

test('the STFT is the DFT of the reflected, windowed segment, at its edges too', () => {
  const spectrum = stft.forward(music);
  for (const [column, bin, side] of [
    [0, 7, 0],
    [1, 300, 1],
    [170, 0, 1],
    [335, 2047, 0],
    [335, 12, 1],
  ]) {
    const samples = music[side];
    const padded = joined([samples.slice(1, 1537).reverse(), samples, samples.slice(-1621, -1).reverse()]);
    let [re, im] = [0, 0];
    for (let at = 0; at < 4096; at++) {
      const value = (padded[1024 * column + at] * (0.5 - 0.5 * Math.cos((2 * Math.PI * at) / 4096))) / 64;
      re += value * Math.cos((2 * Math.PI * bin * at) / 4096);
      im -= value * Math.sin((2 * Math.PI * bin * at) / 4096);
    }
    expect(spectrum[2 * side * PLANE + column * BINS + bin]).toBeCloseTo(re, 5);
    expect(spectrum[(2 * side + 1) * PLANE + column * BINS + bin]).toBeCloseTo(im, 5);
  }
});

test('the inverse STFT gives each channel back', () => {
  const audio: StereoSamples = [tones(440)[0], tones(90, 9000)[0]];
  stft.inverse(stft.forward(audio), SEGMENT_FRAMES).forEach((samples, side) => {
    expect(peakOf(minus(samples, audio[side]).subarray(4096, -4096))).toBeLessThan(1e-5);
  });
});

test('segments cover any length, and overlap by a tenth or more', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 20 * 60 * 44_100 }), (frames) => {
      const starts = segmentStarts(frames);
      expect([starts[0], starts.at(-1)]).toEqual([0, Math.max(0, frames - SEGMENT_FRAMES)]);
      expect(starts.slice(1).every((start, at) => start - starts[at] <= 0.9 * SEGMENT_FRAMES)).toBe(true);
    }),
    { seed: 1 },
  );
});

// The third length has three segments overlapping at once.
test.each([1, SEGMENT_FRAMES + 1, 660_000])('overlap-add rebuilds %i frames', (frames) => {
  const whole = new Float32Array(frames).map(randomSource(frames));
  let tail: StereoSamples[] = [];
  const pieces = segmentStarts(frames).map((start, index) => {
    const segment = silentStereo(SEGMENT_FRAMES);
    segment[1].set(whole.subarray(start, start + SEGMENT_FRAMES));
    const step = joinSegment(frames, index, [segment], tail);
    tail = step.tail;
    return step.finished[0][1];
  });
  expect(joined(pieces)).toHaveLength(frames);
  expect(peakOf(minus(joined(pieces), whole))).toBeLessThan(1e-6);
});

test('without a model, a low note is bass, a pad is other, a short centred note is vocals and a click is drums', async () => {
  const audio = tones(60, 700);
  const sung = sine(1500, 0.2, 0.68, 44_100);
  for (const samples of audio) {
    sung.forEach((sample, at) => (samples[100_000 + at] += sample));
    samples[250_000] += 1;
  }
  const [drums, bass, other, vocals] = await signalSeparator(stft).separate(audio);
  for (const level of [levelAt(bass, 60), levelAt(other, 700), levelAt(vocals, 1500)])
    expect(level).toBeGreaterThan(0.18);
  expect(drums[0][250_000]).toBeGreaterThan(0.9);
});

test('nine stems take the drums apart by band, and a dying note from a held one', () => {
  const other = tones(700);
  for (const samples of other) {
    sine(2000, 0.4, 3, 44_100).forEach((x, at) => (samples[90_000 + at] += x * Math.exp(-at / 22_050)));
  }
  const sources = { drums: tones(50, 900, 12_000), other, bass: tones(80), vocals: tones(300) };
  const parts = planStems(stft, Object.keys(sources), 9).split(sources);
  const loudestAt = (hz: number) => {
    const levels = parts.map((part) => levelAt(part, hz));
    return STEM_SETS[9][levels.indexOf(Math.max(...levels))];
  };
  expect([50, 900, 12_000, 700, 2000].map(loudestAt)).toEqual(['kick', 'snare', 'hihat', 'synth', 'piano']);
});

test('rounded stems never wrap, and sum to the song within half a step', () => {
  fc.assert(
    fc.property(fc.integer(), fc.constantFrom(16, 24), fc.constantFrom(1e-4, 0.5, 1, 3), (seed, bitDepth, peak) => {
      const random = randomSource(seed);
      const stems = Array.from({ length: 9 }, () =>
        Float32Array.from({ length: 32 }, () => peak * Math.sign(random())),
      );
      const gainDb = sharedGainDb(peak, peak / 100, bitDepth);
      const packed = packStems(stems, gainDb, bitDepth).map((bytes) => Buffer.from(bytes));
      for (let at = 0; at < 32; at++) {
        const total = packed.reduce((sum, bytes) => sum + bytes.readIntLE((at * bitDepth) / 8, bitDepth / 8), 0);
        const exact = stems.reduce((sum, samples) => sum + samples[at], 0) * 10 ** (gainDb / 20) * 2 ** (bitDepth - 1);
        expect(Math.abs(total - exact)).toBeLessThan(0.501);
      }
    }),
    { seed: 1, numRuns: 40 },
  );
  expect(sharedGainDb(0.9, 0.1, 16)).toBe(0);
});
