// Keeps the filters' state out of the denormal range, which is a hundred times slower.
const FLOOR = 1e-25;

/**
 * The K-weighted energy of both channels together. `filter` holds doubles: the shelf's b0, b1, b2, a1, a2, the
 * high-pass's a1, a2, one unused, then eight of state.
 */
export function kWeightedEnergy(filter: usize, left: usize, right: usize, frames: i32): f64 {
  const b0 = v128.load64_splat(filter);
  const b1 = v128.load64_splat(filter, 8);
  const b2 = v128.load64_splat(filter, 16);
  const a1 = v128.load64_splat(filter, 24);
  const a2 = v128.load64_splat(filter, 32);
  const c1 = v128.load64_splat(filter, 40);
  const c2 = v128.load64_splat(filter, 48);
  const floor = f64x2.splat(FLOOR);
  let s1 = v128.load(filter, 64);
  let s2 = v128.load(filter, 80);
  let t1 = v128.load(filter, 96);
  let t2 = v128.load(filter, 112);
  let lastY = f64x2.splat(0);
  let lastZ = lastY;
  let energy = f64x2.splat(0);
  for (let at: usize = 0; at < usize(frames << 2); at += 4) {
    const x = f64x2.add(floor, f64x2.promote_low_f32x4(v128.load32_lane(right + at, v128.load32_zero(left + at), 1)));
    // Each output waits on the one before for a single product and difference.
    const y = f64x2.sub(f64x2.add(f64x2.mul(b0, x), s1), f64x2.mul(a1, lastY));
    s1 = f64x2.add(f64x2.mul(b1, x), s2);
    s2 = f64x2.sub(f64x2.mul(b2, x), f64x2.mul(a2, y));
    const z = f64x2.sub(f64x2.add(y, t1), f64x2.mul(c1, lastZ));
    t1 = f64x2.sub(t2, f64x2.add(y, y));
    t2 = f64x2.sub(f64x2.add(y, floor), f64x2.mul(c2, z));
    lastY = y;
    lastZ = z;
    energy = f64x2.add(energy, f64x2.mul(z, z));
  }
  v128.store(filter, f64x2.sub(s1, f64x2.mul(a1, lastY)), 64);
  v128.store(filter, s2, 80);
  v128.store(filter, f64x2.sub(t1, f64x2.mul(c1, lastZ)), 96);
  v128.store(filter, t2, 112);
  return f64x2.extract_lane(energy, 0) + f64x2.extract_lane(energy, 1);
}
