// The inner loops of finding where one recording lies in another.
import { lanesLog2, lanesMulAdd } from '../../kernels/assembly/lanes';

/** log2(1 + power × scale), which weighs a rise in a quiet band like one in a loud band. */
export function matchCompress(powers: usize, levels: usize, bins: i32, scale: f32): void {
  for (let at = 0; at < bins << 2; at += 16)
    v128.store(levels + at, lanesLog2(lanesMulAdd(v128.load(powers + at), f32x4.splat(scale), f32x4.splat(1))));
}

/** Keeps only the phases of the bins from `first` up to `end`. */
export function matchWhiten(re: usize, im: usize, size: i32, first: i32, end: i32): void {
  for (let bin = 0; bin < size; bin++) {
    const x = load<f32>(re + (bin << 2));
    const y = load<f32>(im + (bin << 2));
    const scale: f32 = bin < first || bin >= end ? 0 : <f32>1 / (sqrt<f32>(x * x + y * y) + 1e-9);
    store<f32>(re + (bin << 2), x * scale);
    store<f32>(im + (bin << 2), y * scale);
  }
}

/** a × the conjugate of b. */
export function matchCross(aRe: usize, aIm: usize, bRe: usize, bIm: usize, re: usize, im: usize, size: i32): void {
  for (let at = 0; at < size << 2; at += 16) {
    const x = v128.load(aRe + at);
    const y = v128.load(aIm + at);
    v128.store(re + at, lanesMulAdd(x, v128.load(bRe + at), f32x4.mul(y, v128.load(bIm + at))));
    v128.store(im + at, f32x4.sub(f32x4.mul(y, v128.load(bRe + at)), f32x4.mul(x, v128.load(bIm + at))));
  }
}

export function matchAdd(from: usize, to: usize, count: i32): void {
  for (let at = 0; at < count << 2; at += 16) v128.store(to + at, f32x4.add(v128.load(to + at), v128.load(from + at)));
}
