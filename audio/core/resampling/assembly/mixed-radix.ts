// A self-sorting FFT of any size whose factors are 2, 3, 5 and 7. Each lane is a transform of its own.
// A point is a vector of real parts and then one of imaginary parts.
import { lanesMulAdd } from '../../kernels/assembly/lanes';

/** For an odd radix: the cosine and sine that each pair of inputs has in each pair of outputs. */
const ROOTS = memory.data(3 * 3 * 8, 16);

/** The cosine and sine of each step of a backward turn. */
export function mixedRadixTwiddles(twiddles: usize, size: i32): void {
  for (let step = 0; step < size; step++) {
    store<f32>(twiddles + (step << 3), <f32>Math.cos((2 * Math.PI * step) / size));
    store<f32>(twiddles + (step << 3), <f32>-Math.sin((2 * Math.PI * step) / size), 4);
  }
}

function storeTurned(to: usize, twiddle: usize, real: v128, imaginary: v128): void {
  const cos = v128.load32_splat(twiddle);
  const sin = v128.load32_splat(twiddle, 4);
  v128.store(to, f32x4.sub(f32x4.mul(real, cos), f32x4.mul(imaginary, sin)));
  v128.store(to, f32x4.add(f32x4.mul(real, sin), f32x4.mul(imaginary, cos)), 16);
}

/** The last pass, which needs no twiddles. */
function passOfTwo(from: usize, to: usize, bytes: usize): void {
  const half = bytes >> 1;
  for (const end = from + half; from < end; from += 16, to += 16) {
    v128.store(to, f32x4.add(v128.load(from), v128.load(from + half)));
    v128.store(to + half, f32x4.sub(v128.load(from), v128.load(from + half)));
  }
}

/** `stride` is the bytes of the points that earlier passes have set side by side. */
function passOfFour(from: usize, to: usize, bytes: usize, stride: usize, twiddles: usize): void {
  const part = bytes >> 2;
  for (let turn: usize = 0; turn < part >> 2; turn += stride >> 2, to += 3 * stride) {
    for (const end = from + stride; from < end; from += 32, to += 32) {
      const b = from + part;
      const c = b + part;
      const d = c + part;
      const sumReal = f32x4.add(v128.load(from), v128.load(c));
      const gapReal = f32x4.sub(v128.load(from), v128.load(c));
      const sumImaginary = f32x4.add(v128.load(from, 16), v128.load(c, 16));
      const gapImaginary = f32x4.sub(v128.load(from, 16), v128.load(c, 16));
      const oddSumReal = f32x4.add(v128.load(b), v128.load(d));
      const oddGapReal = f32x4.sub(v128.load(b), v128.load(d));
      const oddSumImaginary = f32x4.add(v128.load(b, 16), v128.load(d, 16));
      const oddGapImaginary = f32x4.sub(v128.load(b, 16), v128.load(d, 16));
      v128.store(to, f32x4.add(sumReal, oddSumReal));
      v128.store(to, f32x4.add(sumImaginary, oddSumImaginary), 16);
      inline.always(
        storeTurned(
          to + stride,
          twiddles + turn,
          f32x4.add(gapReal, oddGapImaginary),
          f32x4.sub(gapImaginary, oddGapReal),
        ),
      );
      inline.always(
        storeTurned(
          to + 2 * stride,
          twiddles + 2 * turn,
          f32x4.sub(sumReal, oddSumReal),
          f32x4.sub(sumImaginary, oddSumImaginary),
        ),
      );
      inline.always(
        storeTurned(
          to + 3 * stride,
          twiddles + 3 * turn,
          f32x4.sub(gapReal, oddGapImaginary),
          f32x4.add(gapImaginary, oddGapReal),
        ),
      );
    }
  }
}

/** The sum, or with `isGap` the difference, of the inputs that lie `pair` from each end. */
function fold(at: usize, part: usize, radix: usize, pair: usize, isGap: bool): v128 {
  if (pair + pair > radix) return f32x4.splat(0);
  const early = v128.load(at + pair * part);
  const late = v128.load(at + (radix - pair) * part);
  return isGap ? f32x4.sub(early, late) : f32x4.add(early, late);
}

function weighFolds(roots: usize, radix: usize, first: v128, second: v128, third: v128): v128 {
  let total = f32x4.mul(first, v128.load32_splat(roots));
  if (radix > 3) total = lanesMulAdd(second, v128.load32_splat(roots, 8), total);
  if (radix > 5) total = lanesMulAdd(third, v128.load32_splat(roots, 16), total);
  return total;
}

/** Inlined for each radix, which drops what that one does not need. */
function oddPass(from: usize, to: usize, bytes: usize, stride: usize, twiddles: usize, radix: usize): void {
  const part = bytes / radix;
  for (let index = 0; index < 9; index++) {
    const step = <usize>((1 + index / 3) * (1 + (index % 3))) % radix;
    store<u64>(ROOTS + (index << 3), load<u64>(twiddles + step * (part >> 2)));
  }
  for (let turn: usize = 0; turn < part >> 2; turn += stride >> 2, to += (radix - 1) * stride) {
    for (const end = from + stride; from < end; from += 32, to += 32) {
      const sumReal1 = inline.always(fold(from, part, radix, 1, false));
      const gapReal1 = inline.always(fold(from, part, radix, 1, true));
      const sumImaginary1 = inline.always(fold(from + 16, part, radix, 1, false));
      const gapImaginary1 = inline.always(fold(from + 16, part, radix, 1, true));
      const sumReal2 = inline.always(fold(from, part, radix, 2, false));
      const gapReal2 = inline.always(fold(from, part, radix, 2, true));
      const sumImaginary2 = inline.always(fold(from + 16, part, radix, 2, false));
      const gapImaginary2 = inline.always(fold(from + 16, part, radix, 2, true));
      const sumReal3 = inline.always(fold(from, part, radix, 3, false));
      const gapReal3 = inline.always(fold(from, part, radix, 3, true));
      const sumImaginary3 = inline.always(fold(from + 16, part, radix, 3, false));
      const gapImaginary3 = inline.always(fold(from + 16, part, radix, 3, true));
      v128.store(to, f32x4.add(f32x4.add(v128.load(from), sumReal1), f32x4.add(sumReal2, sumReal3)));
      v128.store(
        to,
        f32x4.add(f32x4.add(v128.load(from, 16), sumImaginary1), f32x4.add(sumImaginary2, sumImaginary3)),
        16,
      );
      for (let low: usize = 1, high = radix - 1, roots = ROOTS; low < high; low++, high--, roots += 24) {
        const real = f32x4.add(v128.load(from), inline.always(weighFolds(roots, radix, sumReal1, sumReal2, sumReal3)));
        const imaginary = f32x4.add(
          v128.load(from, 16),
          inline.always(weighFolds(roots, radix, sumImaginary1, sumImaginary2, sumImaginary3)),
        );
        const fromReal = inline.always(weighFolds(roots + 4, radix, gapReal1, gapReal2, gapReal3));
        const fromImaginary = inline.always(weighFolds(roots + 4, radix, gapImaginary1, gapImaginary2, gapImaginary3));
        inline.always(
          storeTurned(
            to + low * stride,
            twiddles + low * turn,
            f32x4.sub(real, fromImaginary),
            f32x4.add(imaginary, fromReal),
          ),
        );
        inline.always(
          storeTurned(
            to + high * stride,
            twiddles + high * turn,
            f32x4.add(real, fromImaginary),
            f32x4.sub(imaginary, fromReal),
          ),
        );
      }
    }
  }
}

/** Returns which of `points` and `spare` holds the spectrum. */
export function mixedRadixTransform(points: usize, spare: usize, size: i32, twiddles: usize): usize {
  const bytes = <usize>(size << 5);
  for (let stride: usize = 32; stride < bytes;) {
    const rest = bytes / stride;
    const radix: usize = rest % 7 === 0 ? 7 : rest % 5 === 0 ? 5 : rest % 3 === 0 ? 3 : rest % 4 === 0 ? 4 : 2;
    if (radix === 7) inline.always(oddPass(points, spare, bytes, stride, twiddles, 7));
    else if (radix === 5) inline.always(oddPass(points, spare, bytes, stride, twiddles, 5));
    else if (radix === 3) inline.always(oddPass(points, spare, bytes, stride, twiddles, 3));
    else if (radix === 4) passOfFour(points, spare, bytes, stride, twiddles);
    else passOfTwo(points, spare, bytes);
    const written = spare;
    spare = points;
    points = written;
    stride *= radix;
  }
  return points;
}
