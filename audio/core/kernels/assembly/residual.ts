// Tries to explain a limited signal as a fixed filter on mid and on side, times a gain made of short straight lines.
// Filter and gain are fitted in turns, by least squares. Each FFT carries two frames, half a frame apart.
import { fftForward } from './fft';
import { allocate } from './memory';

const TURNS = 4;

function multiply(a: usize, b: usize, to: usize, bytes: i32): void {
  for (let at = 0; at < bytes; at += 16) v128.store(to + at, f32x4.mul(v128.load(a + at), v128.load(b + at)));
}

function addProduct(a: usize, b: usize, to: usize, bytes: i32, sign: f32): void {
  for (let at = 0; at < bytes; at += 16) {
    const product = f32x4.mul(f32x4.mul(v128.load(a + at), v128.load(b + at)), f32x4.splat(sign));
    v128.store(to + at, f32x4.add(v128.load(to + at), product));
  }
}

function transform(plan: usize, size: i32, samples: usize, window: usize, re: usize, im: usize): void {
  multiply(samples, window, re, size << 2);
  multiply(samples + (size << 1), window, im, size << 2);
  fftForward(plan, size, re, im);
}

/** Puts `x` through the filter that best turns `x` × `gain` into `y`. `work` holds two windows and seven spare rows. */
function refilter(
  plan: usize,
  size: i32,
  x: usize,
  gain: usize,
  y: usize,
  spare: usize,
  bytes: i32,
  work: usize,
): void {
  const frame = size << 2;
  const row = frame + 1088;
  const hann = work + row;
  const a = hann + row;
  const b = a + row;
  const c = b + row;
  const d = c + row;
  const re = d + row;
  const im = re + row;
  const power = im + row;
  memory.fill(re, 0, 3 * row);
  multiply(x, gain, spare, bytes);
  for (let at = 0; at + 2 * frame <= bytes; at += frame) {
    transform(plan, size, spare + at, hann, a, b);
    transform(plan, size, y + at, hann, c, d);
    addProduct(a, c, re, frame, 1);
    addProduct(b, d, re, frame, 1);
    addProduct(a, d, im, frame, 1);
    addProduct(b, c, im, frame, -1);
    addProduct(a, a, power, frame, 1);
    addProduct(b, b, power, frame, 1);
  }
  // Adding each bin to its mirror image cancels the terms that mix the two frames.
  for (let at = 0; at <= frame >> 1; at += 4) {
    const mirror = (frame - at) & (frame - 1);
    const scale = f32(1) / (f32(size) * (load<f32>(power + at) + load<f32>(power + mirror)) + f32(1e-20));
    const real = (load<f32>(re + at) + load<f32>(re + mirror)) * scale;
    const imaginary = (load<f32>(im + at) - load<f32>(im + mirror)) * scale;
    store<f32>(re + at, real);
    store<f32>(re + mirror, real);
    store<f32>(im + at, imaginary);
    store<f32>(im + mirror, -imaginary);
  }
  memory.fill(spare, 0, bytes);
  for (let at = 0; at + 2 * frame <= bytes; at += frame) {
    transform(plan, size, x + at, work, a, b);
    multiply(a, re, c, frame);
    addProduct(b, im, c, frame, -1);
    multiply(a, im, d, frame);
    addProduct(b, re, d, frame, 1);
    fftForward(plan, size, d, c);
    addProduct(c, work, spare + at, frame, 1);
    addProduct(d, work, spare + at + (frame >> 1), frame, 1);
  }
  memory.copy(x, spare, bytes);
}

function total(lanes: v128): f64 {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f64(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1));
}

/** Fits the straight line for the `line` frames at the start of each array. Side lies `bytes` after mid. */
function fitLine(x: usize, y: usize, gain: usize, bytes: i32, line: i32): void {
  let xx = f32x4.splat(1e-12);
  let tt = xx;
  let xt = f32x4.splat(0);
  let xy = xt;
  let ty = xt;
  let t = f32x4(0, 1, 2, 3);
  for (let at = 0; at < line << 2; at += 16) {
    const mid = v128.load(x + at);
    const side = v128.load(x + bytes + at);
    const square = f32x4.add(f32x4.mul(mid, mid), f32x4.mul(side, side));
    const cross = f32x4.add(f32x4.mul(mid, v128.load(y + at)), f32x4.mul(side, v128.load(y + bytes + at)));
    xx = f32x4.add(xx, square);
    xt = f32x4.add(xt, f32x4.mul(square, t));
    tt = f32x4.add(tt, f32x4.mul(square, f32x4.mul(t, t)));
    xy = f32x4.add(xy, cross);
    ty = f32x4.add(ty, f32x4.mul(cross, t));
    t = f32x4.add(t, f32x4.splat(4));
  }
  const centre = total(xt) / total(xx);
  const slope = (total(ty) - centre * total(xy)) / max(total(tt) - centre * total(xt), 1e-5 * total(tt));
  const first = total(xy) / total(xx) - slope * centre;
  for (let frame = 0; frame < line; frame++) store<f32>(gain + (frame << 2), f32(first + slope * frame));
}

/** Multiplies `samples` by a curve of straight lines between `points`, read from `first` on, `step` further each. */
export function residualApplyCurve(
  samples: usize,
  frames: i32,
  points: usize,
  count: i32,
  first: f64,
  step: f64,
): void {
  for (let frame = 0; frame < frames; frame++, samples += 4) {
    const position = first + step * frame;
    const index = min(i32(position), count - 1);
    const value = load<f32>(points + (index << 2));
    const rise = load<f32>(points + (min(index + 1, count - 1) << 2)) - value;
    store<f32>(samples, load<f32>(samples) * (value + f32(position - index) * rise));
  }
}

/** Every `stride`th frame as mid and side, without the gain that it carries. Side lies `sideBytes` after mid. */
export function residualTake(
  left: usize,
  right: usize,
  stride: i32,
  gains: usize,
  mid: usize,
  sideBytes: i32,
  frames: i32,
): void {
  for (let at = 0; at < frames << 2; at += 4) {
    const scale: f32 = 0.5 / load<f32>(gains + at);
    store<f32>(mid + at, scale * (load<f32>(left + at * stride) + load<f32>(right + at * stride)));
    store<f32>(mid + sideBytes + at, scale * (load<f32>(left + at * stride) - load<f32>(right + at * stride)));
  }
}

/**
 * The share of the energy of `signal` × `applied` that stays unexplained. `signal` is `frames` of mid, then of side.
 * `frames` is a multiple of `size`, and each array has `size` frames of silence at its start and twice that at its end.
 */
export function residualShare(plan: usize, size: i32, line: i32, signal: usize, applied: usize, frames: i32): f64 {
  const bytes = frames << 2;
  const row = (size << 2) + 1088;
  const x = allocate(6 * bytes + 9 * row);
  const y = x + 2 * bytes;
  const gain = y + 2 * bytes;
  const spare = gain + bytes;
  const work = spare + bytes;
  for (let index = 0; index < size; index++) {
    const sine = Math.sin((Math.PI * index) / size);
    store<f32>(work + (index << 2), f32(sine));
    store<f32>(work + row + (index << 2), f32(sine * sine));
  }
  memory.copy(x, signal, 2 * bytes);
  multiply(x, applied, y, bytes);
  multiply(x + bytes, applied, y + bytes, bytes);
  for (let at = 0; at < bytes; at += 4) store<f32>(gain + at, 1);
  for (let turn = 0; turn < TURNS; turn++) {
    refilter(plan, size, x, gain, y, spare, bytes, work);
    refilter(plan, size, x + bytes, gain, y + bytes, spare, bytes, work);
    for (let at = 0; at < bytes; at += line << 2) fitLine(x + at, y + at, gain + at, bytes, line);
  }
  let unexplained = 0.0;
  let energy = 1e-30;
  for (let channel = 0; channel <= bytes; channel += bytes) {
    for (let at = 0; at < bytes; at += 4) {
      const wanted = f64(load<f32>(y + channel + at));
      const missed = wanted - f64(load<f32>(gain + at) * load<f32>(x + channel + at));
      unexplained += missed * missed;
      energy += wanted * wanted;
    }
  }
  heap.free(x);
  return unexplained / energy;
}
