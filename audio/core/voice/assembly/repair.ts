import { lanesMulAdd } from '../../kernels/assembly/lanes';

/** How much of a bin's estimate comes from the last frame. Less lets the noise twinkle, and more dulls attacks. */
const MEMORY: f32 = 0.88;

/** Wiener gains, with each bin's signal estimated as Ephraim and Malah do. `earlier` carries that between frames. */
export function voiceNoiseGains(
  powers: usize,
  noise: usize,
  earlier: usize,
  gains: usize,
  bins: i32,
  least: f32,
): void {
  const one = f32x4.splat(1);
  for (let at = 0; at < bins << 2; at += 16) {
    const over = f32x4.div(v128.load(powers + at), f32x4.pmax(v128.load(noise + at), f32x4.splat(1e-16)));
    const fresh = f32x4.mul(f32x4.pmax(f32x4.sub(over, one), f32x4.splat(0)), f32x4.splat(1 - MEMORY));
    const ratio = lanesMulAdd(v128.load(earlier + at), f32x4.splat(MEMORY), fresh);
    const gain = f32x4.pmax(f32x4.div(ratio, f32x4.add(ratio, one)), f32x4.splat(least));
    v128.store(earlier + at, f32x4.mul(f32x4.mul(gain, gain), over));
    v128.store(gains + at, gain);
  }
}

/** Lowers the bins on one side of `edge` by `gain`, reaching it fully at `full`. */
export function voiceShelf(gains: usize, bins: i32, edge: f32, full: f32, gain: f32): void {
  for (let bin = 0; bin < bins; bin++) {
    const depth = max<f32>(0, min<f32>(1, (<f32>bin - edge) / (full - edge)));
    store<f32>(gains + (bin << 2), load<f32>(gains + (bin << 2)) * (1 + depth * (gain - 1)));
  }
}

/** Adds `from`, filtered by `taps`, under a stretch of a raised cosine that runs from `angle` by `step` a frame. */
export function voiceAddGrain(
  from: usize,
  taps: usize,
  count: i32,
  to: usize,
  frames: i32,
  angle: f64,
  step: f64,
): void {
  const twice = 2 * Math.cos(step);
  let cos = Math.cos(angle);
  let before = Math.cos(angle - step);
  for (let at = 0; at < frames << 2; at += 4) {
    let sums = f32x4.splat(0);
    for (let tap = 0; tap < count << 2; tap += 16)
      sums = lanesMulAdd(v128.load(from + at + tap), v128.load(taps + tap), sums);
    const pairs = f32x4.add(sums, v128.shuffle<f32>(sums, sums, 2, 3, 0, 1));
    const sample = f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
    store<f32>(to + at, load<f32>(to + at) + sample * <f32>(0.5 + 0.5 * cos));
    const next = twice * cos - before;
    before = cos;
    cos = next;
  }
}
