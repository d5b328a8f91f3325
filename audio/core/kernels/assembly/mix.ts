export function mixAdd(target: usize, source: usize, frames: i32): void {
  const bytes = frames << 2;
  let at = 0;
  for (; at + 16 <= bytes; at += 16) v128.store(target + at, f32x4.add(v128.load(target + at), v128.load(source + at)));
  for (; at < bytes; at += 4) store<f32>(target + at, load<f32>(target + at) + load<f32>(source + at));
}

const MAGNITUDE_BITS = memory.data<u32>([0x7fffffff]);

/** As integers, the sizes of floats keep their order, and NaN is above them all. */
function largestBitsOfSixteen(at: usize): v128 {
  const mask = v128.load32_splat(MAGNITUDE_BITS);
  return i32x4.max_s(
    i32x4.max_s(v128.and(v128.load(at), mask), v128.and(v128.load(at, 16), mask)),
    i32x4.max_s(v128.and(v128.load(at, 32), mask), v128.and(v128.load(at, 48), mask)),
  );
}

export function mixPeak(samples: usize, frames: i32): f32 {
  const bytes = frames << 2;
  let peaks = f32x4.splat(0);
  let at = 0;
  for (; at + 64 <= bytes; at += 64) peaks = f32x4.pmax(peaks, inline.always(largestBitsOfSixteen(samples + at)));
  for (; at + 16 <= bytes; at += 16) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load(samples + at)));
  for (; at < bytes; at += 4) peaks = f32x4.pmax(peaks, f32x4.abs(v128.load32_zero(samples + at)));
  peaks = f32x4.pmax(peaks, v128.shuffle<f32>(peaks, peaks, 2, 3, 0, 1));
  return max(f32x4.extract_lane(peaks, 0), f32x4.extract_lane(peaks, 1));
}

/** Clips to ±`limit`, and turns NaN into silence. */
export function mixContain(samples: usize, frames: i32, limit: f32): void {
  const end = samples + (frames << 2);
  const limits = f32x4.splat(limit);
  let at = samples;
  while (at + 64 <= end && i32x4.all_true(i32x4.le_s(inline.always(largestBitsOfSixteen(at)), limits))) at += 64;
  while (at + 16 <= end && i32x4.all_true(f32x4.le(f32x4.abs(v128.load(at)), limits))) at += 16;
  for (; at < end; at += 4) {
    const sample = load<f32>(at);
    if (!(abs(sample) <= limit)) store<f32>(at, isNaN(sample) ? 0 : copysign(limit, sample));
  }
}

export function mixAddScaled(target: usize, source: usize, frames: i32, gain: f32): void {
  const bytes = frames << 2;
  const gains = f32x4.splat(gain);
  let at = 0;
  for (; at + 16 <= bytes; at += 16)
    v128.store(target + at, f32x4.add(v128.load(target + at), f32x4.mul(v128.load(source + at), gains)));
  for (; at < bytes; at += 4) store<f32>(target + at, load<f32>(target + at) + load<f32>(source + at) * gain);
}

/** Fades along a quarter of a sine, from 0 at `position` 0 to 1 at `length`, moving `direction` (1 or -1) a frame. */
export function mixFadeByPower(
  left: usize,
  right: usize,
  frames: i32,
  position: f64,
  direction: f64,
  length: f64,
): void {
  for (let frame = 0; frame < frames; frame++) {
    const share = min(max((position + direction * frame) / length, 0), 1);
    const gain = <f32>Math.sin((share * Math.PI) / 2);
    const at = frame << 2;
    store<f32>(left + at, load<f32>(left + at) * gain);
    store<f32>(right + at, load<f32>(right + at) * gain);
  }
}

/**
 * Multiplies by a straight line that began at `first`, `age` frames ago, plus an offset that runs out in
 * `offsetFrames`. Each gain is worked out from its own frame, so block size cannot change its rounding.
 */
export function mixEnvelope(
  samples: usize,
  frames: i32,
  first: f64,
  slope: f64,
  age: f64,
  offsetStep: f64,
  offsetFrames: i32,
): void {
  for (let frame = 0; frame < frames; frame++) {
    let gain = first + slope * (age + frame);
    if (frame < offsetFrames) gain += offsetStep * (offsetFrames - frame);
    const at = samples + (frame << 2);
    store<f32>(at, load<f32>(at) * <f32>gain);
  }
}
