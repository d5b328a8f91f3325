// Small vector helpers for the effects, the mixer and the instruments.

/** V8 builds a vector constant anew at each use, and a load is cheaper than that. */
const FLOOR = memory.data<f32>([1e-18]);

/** A decaying state is cut to zero at -360 dB, long before it turns denormal and slow. */
export function flushFloat(value: f32): f32 {
  if (abs(value) < 1e-18) return 0;
  return value;
}

export function flushFloats(values: v128): v128 {
  return v128.and(values, f32x4.gt(f32x4.abs(values), v128.load32_splat(FLOOR)));
}

export function lanesSum(values: v128): f32 {
  const pairs = f32x4.add(values, v128.shuffle<f32>(values, values, 2, 3, 0, 1));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function lanesMulAdd(a: v128, b: v128, addend: v128): v128 {
  return f32x4.add(f32x4.mul(a, b), addend);
}

/** The root of a half, one, and the series of the logarithm. */
const LOG2 = memory.data<f32>([0.70710677, 1, 0.57707802, 0.96179669, 2.88539008]);

/** For positive values, within 2e-6. */
export function lanesLog2(values: v128): v128 {
  const exponent = i32x4.shr_s(i32x4.sub(values, v128.load32_splat(LOG2)), 23);
  const mantissa = i32x4.sub(values, i32x4.shl(exponent, 23));
  const one = v128.load32_splat(LOG2, 4);
  const ratio = f32x4.div(f32x4.sub(mantissa, one), f32x4.add(mantissa, one));
  const square = f32x4.mul(ratio, ratio);
  let series = lanesMulAdd(square, v128.load32_splat(LOG2, 8), v128.load32_splat(LOG2, 12));
  series = lanesMulAdd(square, series, v128.load32_splat(LOG2, 16));
  return lanesMulAdd(ratio, series, f32x4.convert_i32x4_s(exponent));
}

/** Adding the first rounds to a whole number; the rest are the series of 2^x. */
const EXP2 = memory.data<f32>([12582912, 0.00133336, 0.00961813, 0.05550411, 0.24022651, 0.69314718, 1]);

/** For -126 to 126, within 3e-6 of the result, and exact at whole numbers. */
export function lanesExp2(values: v128): v128 {
  const rounder = v128.load32_splat(EXP2);
  const shifted = f32x4.add(values, rounder);
  const fraction = f32x4.sub(values, f32x4.sub(shifted, rounder));
  let series = lanesMulAdd(fraction, v128.load32_splat(EXP2, 4), v128.load32_splat(EXP2, 8));
  series = lanesMulAdd(fraction, series, v128.load32_splat(EXP2, 12));
  series = lanesMulAdd(fraction, series, v128.load32_splat(EXP2, 16));
  series = lanesMulAdd(fraction, series, v128.load32_splat(EXP2, 20));
  series = lanesMulAdd(fraction, series, v128.load32_splat(EXP2, 24));
  return i32x4.add(series, i32x4.shl(shifted, 23));
}

/** The four floats at an address, last first. */
export function lanesReversed(at: usize): v128 {
  const lanes = v128.load(at);
  return f32x4.shuffle(lanes, lanes, 3, 2, 1, 0);
}
