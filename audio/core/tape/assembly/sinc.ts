// Reading a signal between its samples.
import { lanesMulAdd, lanesSum } from '../../kernels/assembly/lanes';

/** Weights for the `count` samples around a place that lies `fraction` after the last of their first half. */
export function sincTaps(taps: usize, count: i32, fraction: f64, cutoff: f64): void {
  let total: f64 = 0;
  for (let tap = 0; tap < count; tap++) {
    const distance = <f64>(tap - count / 2 + 1) - fraction;
    const angle = Math.PI * distance * cutoff;
    const cos = Math.cos((2 * Math.PI * distance) / count);
    const blackman = 0.34 + 0.5 * cos + 0.16 * cos * cos;
    const weight = blackman * (abs(angle) < 1e-9 ? 1 : Math.sin(angle) / angle);
    store<f32>(taps + (tap << 2), <f32>weight);
    total += weight;
  }
  for (let at = taps; at < taps + (count << 2); at += 4) store<f32>(at, <f32>(load<f32>(at) / total));
}

/** `count` is a multiple of four. */
export function sincDot(a: usize, b: usize, count: i32): f32 {
  let sums = f32x4.splat(0);
  for (let at = 0; at < count << 2; at += 16) sums = lanesMulAdd(v128.load(a + at), v128.load(b + at), sums);
  return lanesSum(sums);
}

/** Writes `frames` values of the mid signal, `step` apart from `position` on. It leaves the mid in `left`. */
export function sincDecimate(
  left: usize,
  right: usize,
  inputFrames: i32,
  table: usize,
  count: i32,
  phases: i32,
  position: f64,
  step: f64,
  output: usize,
  frames: i32,
): void {
  for (let at = 0; at < inputFrames << 2; at += 16)
    v128.store(left + at, f32x4.mul(f32x4.add(v128.load(left + at), v128.load(right + at)), f32x4.splat(0.5)));
  for (let frame = 0; frame < frames; frame++) {
    const place = position + frame * step;
    const whole = <i32>place;
    const taps = table + ((<i32>((place - whole) * phases + 0.5) * count) << 2);
    store<f32>(output + (frame << 2), inline.always(sincDot(left + (whole << 2), taps, count)));
  }
}
