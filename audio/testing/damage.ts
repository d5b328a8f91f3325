import type { Stereo } from './signals.js';

const FILTER_FRAMES = 16_384;
const LINE_FRAMES = 128;
const TURNS = 4;

type Spectrum = [re: Float64Array, im: Float64Array];

/** In place, by decimation in frequency. Its bins come out in bit-reversed order, which `inverse` takes. */
function forward([re, im]: Spectrum): void {
  for (let half = FILTER_FRAMES / 2; half >= 1; half /= 2) {
    for (let step = 0; step < half; step++) {
      const [cos, sin] = [Math.cos((Math.PI * step) / half), -Math.sin((Math.PI * step) / half)];
      for (let a = step, b = step + half; a < FILTER_FRAMES; a += 2 * half, b += 2 * half) {
        const lessRe = re[a] - re[b];
        const lessIm = im[a] - im[b];
        re[a] += re[b];
        im[a] += im[b];
        re[b] = lessRe * cos - lessIm * sin;
        im[b] = lessRe * sin + lessIm * cos;
      }
    }
  }
}

function inverse([re, im]: Spectrum): void {
  for (let half = 1; half < FILTER_FRAMES; half *= 2) {
    for (let step = 0; step < half; step++) {
      const [cos, sin] = [Math.cos((Math.PI * step) / half), Math.sin((Math.PI * step) / half)];
      for (let a = step, b = step + half; a < FILTER_FRAMES; a += 2 * half, b += 2 * half) {
        const turnedRe = re[b] * cos - im[b] * sin;
        const turnedIm = re[b] * sin + im[b] * cos;
        re[b] = (re[a] - turnedRe) / 2;
        im[b] = (im[a] - turnedIm) / 2;
        re[a] = (re[a] + turnedRe) / 2;
        im[a] = (im[a] + turnedIm) / 2;
      }
    }
  }
}

const TAPER = new Float64Array(FILTER_FRAMES).map((_, at) => Math.sin((Math.PI * at) / FILTER_FRAMES));
const HANN = TAPER.map((weight) => weight ** 2);
const startOfFrame = (frame: number): number => ((frame - 1) * FILTER_FRAMES) / 2;

function spectraOf(samples: Float32Array, window: Float64Array): Spectrum[] {
  return Array.from({ length: Math.ceil((2 * samples.length) / FILTER_FRAMES) + 1 }, (_, frame) => {
    const spectrum: Spectrum = [
      window.map((weight, at) => weight * (samples[startOfFrame(frame) + at] ?? 0)),
      new Float64Array(FILTER_FRAMES),
    ];
    forward(spectrum);
    return spectrum;
  });
}

/** The levels of the 27 third octaves from 40 Hz to 16 kHz, over the whole length. */
export function thirdOctavesDb(samples: Float32Array, rateHz: number): number[] {
  const bits = Math.log2(FILTER_FRAMES);
  const spectra = spectraOf(samples, HANN);
  const powers = Array<number>(27).fill(1e-30);
  for (let bin = 1; bin < FILTER_FRAMES / 2; bin++) {
    const band = Math.round(10 * Math.log10((bin * rateHz) / FILTER_FRAMES)) - 16;
    const at = parseInt([...bin.toString(2).padStart(bits, '0')].reverse().join(''), 2);
    if (band in powers) for (const [re, im] of spectra) powers[band] += re[at] ** 2 + im[at] ** 2;
  }
  return powers.map((power) => 10 * Math.log10(power));
}

/** `source` through the filter that, with these gains after it, comes nearest to `wanted`. */
function equalise(source: Float32Array, gains: Float32Array, wanted: Spectrum[]): Float32Array {
  const heard = spectraOf(
    source.map((sample, at) => sample * gains[at]),
    HANN,
  );
  const frames = spectraOf(source, TAPER);
  for (let bin = 0; bin < FILTER_FRAMES; bin++) {
    let [crossRe, crossIm, power] = [0, 0, 1e-20];
    heard.forEach(([re, im], frame) => {
      crossRe += re[bin] * wanted[frame][0][bin] + im[bin] * wanted[frame][1][bin];
      crossIm += re[bin] * wanted[frame][1][bin] - im[bin] * wanted[frame][0][bin];
      power += re[bin] ** 2 + im[bin] ** 2;
    });
    for (const [re, im] of frames) {
      const before = re[bin];
      re[bin] = (before * crossRe - im[bin] * crossIm) / power;
      im[bin] = (before * crossIm + im[bin] * crossRe) / power;
    }
  }
  const filtered = new Float32Array(source.length);
  frames.forEach((spectrum, frame) => {
    inverse(spectrum);
    TAPER.forEach((weight, at) => (filtered[startOfFrame(frame) + at] += weight * spectrum[0][at]));
  });
  return filtered;
}

function fitLines(source: Float32Array[], wanted: Float32Array[], gains: Float32Array): void {
  for (let from = 0; from < gains.length; from += LINE_FRAMES) {
    const line = gains.subarray(from, from + LINE_FRAMES);
    const moment = (other: Float32Array[], order: number): number =>
      line.reduce(
        (sum, _, at) =>
          sum +
          (order ? at : 1) *
            (order > 1 ? at : 1) *
            (source[0][from + at] * other[0][from + at] + source[1][from + at] * other[1][from + at]),
        0,
      );
    const [own0, own1, own2] = [0, 1, 2].map((order) => moment(source, order));
    const [cross0, cross1] = [0, 1].map((order) => moment(wanted, order));
    const determinant = own0 * own2 - own1 ** 2;
    line.set(line.map((_, at) => (cross0 * own2 - cross1 * own1 + at * (cross1 * own0 - cross0 * own1)) / determinant));
  }
}

const midSide = ([left, right]: Stereo): Float32Array[] =>
  [1, -1].map((sign) => left.map((sample, at) => sample + sign * right[at]));

/** The residual and gain spread of docs/loudness.md, from finished 44.1 kHz audio and with none of the engine's code. */
export function measureDamage(input: Stereo, output: Stereo): { residualDb: number; spreadDb: number } {
  const wanted = midSide(output);
  const wantedSpectra = wanted.map((channel) => spectraOf(channel, HANN));
  const gains = new Float32Array(input[0].length).fill(1);
  let source = midSide(input);
  for (let turn = 0; turn < TURNS; turn++) {
    source = source.map((channel, index) => equalise(channel, gains, wantedSpectra[index]));
    fitLines(source, wanted, gains);
  }
  let [unexplained, energy] = [0, 0];
  for (const channel of [0, 1]) {
    for (let at = FILTER_FRAMES; at < gains.length - FILTER_FRAMES; at++) {
      unexplained += (wanted[channel][at] - gains[at] * source[channel][at]) ** 2;
      energy += wanted[channel][at] ** 2;
    }
  }
  const sorted = gains.toSorted();
  const [low, high] = [0.05, 0.95].map((share) => sorted[Math.floor(share * sorted.length)]);
  return { residualDb: 10 * Math.log10(unexplained / energy), spreadDb: 20 * Math.log10(high / low) };
}
