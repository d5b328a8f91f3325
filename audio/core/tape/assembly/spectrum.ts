// Frames of a short-time spectrum. Left is the real part of the transform's input, and right the imaginary part.
import { lanesMulAdd, lanesReversed } from '../../kernels/assembly/lanes';

export function spectrumWindow(from: usize, window: usize, to: usize, size: i32): void {
  for (let at = 0; at < size << 2; at += 16)
    v128.store(to + at, f32x4.mul(v128.load(from + at), v128.load(window + at)));
}

/** Left's power plus right's, for bins 0 to `size` / 2. */
export function spectrumPowers(re: usize, im: usize, size: i32, powers: usize): void {
  store<f32>(powers, load<f32>(re) * load<f32>(re) + load<f32>(im) * load<f32>(im));
  for (let at = 4; at < size << 1; at += 16) {
    const mirror = (size << 2) - at - 12;
    const a = v128.load(re + at);
    const b = v128.load(im + at);
    const x = lanesReversed(re + mirror);
    const y = lanesReversed(im + mirror);
    const both = lanesMulAdd(a, a, lanesMulAdd(b, b, lanesMulAdd(x, x, f32x4.mul(y, y))));
    v128.store(powers + at, f32x4.mul(both, f32x4.splat(0.5)));
  }
}

/** Multiplies bins 0 to `size` / 2, and their mirrors, by `gains` times `scale`. */
export function spectrumScale(part: usize, size: i32, gains: usize, scale: f32): void {
  const factor = f32x4.splat(scale);
  for (let at = 0; at < size << 1; at += 16) {
    const upper = part + (size << 1) + at;
    v128.store(part + at, f32x4.mul(v128.load(part + at), f32x4.mul(v128.load(gains + at), factor)));
    v128.store(upper, f32x4.mul(v128.load(upper), f32x4.mul(lanesReversed(gains + (size << 1) - at - 12), factor)));
  }
}

export function spectrumAdd(frame: usize, window: usize, sum: usize, size: i32): void {
  for (let at = 0; at < size << 2; at += 16)
    v128.store(sum + at, lanesMulAdd(v128.load(frame + at), v128.load(window + at), v128.load(sum + at)));
}

export function spectrumTotal(values: usize, from: i32, to: i32): f64 {
  let total: f64 = 0;
  for (let at = from; at < to; at++) total += load<f32>(values + (at << 2));
  return total;
}
