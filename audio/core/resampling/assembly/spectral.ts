// Resamples by a transform of one size and a transform back of another. Left and right are a point's two parts, and
// the lanes are four stretches that follow each other.
import { mixedRadixTransform } from './mixed-radix';

/**
 * The filter's complex gain at `bins` frequencies from 0 up, from two rows of `polyphaseDesign` half a frame apart.
 * It also moves the output on by half a row, to the first frame that has all of its taps in the transform.
 */
export function spectralDesign(gains: usize, bins: i32, size: i32, rows: usize, rowTaps: i32): void {
  for (let bin = 0; bin < bins; bin++) {
    const radians = (2 * Math.PI * bin) / size;
    const twiceCos = 2 * Math.cos(radians / 2);
    let cos = Math.cos(radians * (0.5 - rowTaps / 2));
    let before = Math.cos(radians * (rowTaps / 2));
    let total: f64 = 0;
    for (let half = 0; half < 2 * rowTaps; half++) {
      total += cos * load<f32>(rows + (((half >> 1) + (half & 1 ? 0 : rowTaps)) << 2));
      const next = twiceCos * cos - before;
      before = cos;
      cos = next;
    }
    store<f32>(gains + (bin << 3), <f32>((total / 2 / size) * Math.cos(radians * (rowTaps / 2))));
    store<f32>(gains + (bin << 3), <f32>((total / 2 / size) * Math.sin(radians * (rowTaps / 2))), 4);
  }
}

function gatherLanes(at: usize, hopBytes: usize): v128 {
  const two = v128.load32_lane(at + hopBytes, v128.load32_zero(at), 1);
  return v128.load32_lane(at + 3 * hopBytes, v128.load32_lane(at + 2 * hopBytes, two, 2), 3);
}

function scatterLanes(at: usize, hopBytes: usize, lanes: v128): void {
  v128.store32_lane(at, lanes, 0);
  v128.store32_lane(at + hopBytes, lanes, 1);
  v128.store32_lane(at + 2 * hopBytes, lanes, 2);
  v128.store32_lane(at + 3 * hopBytes, lanes, 3);
}

/** With the parts swapped, so that the same transform goes back. */
function addBin(to: usize, from: usize, gainReal: v128, gainImaginary: v128): void {
  const real = f32x4.sub(f32x4.mul(v128.load(from), gainReal), f32x4.mul(v128.load(from, 16), gainImaginary));
  const imaginary = f32x4.add(f32x4.mul(v128.load(from), gainImaginary), f32x4.mul(v128.load(from, 16), gainReal));
  v128.store(to, f32x4.add(v128.load(to), imaginary));
  v128.store(to, f32x4.add(v128.load(to, 16), real), 16);
}

/** Takes four stretches of `size` frames, `hop` apart. Returns which of `points` and `spare` has their spectrum. */
export function spectralAnalyse(
  left: usize,
  right: usize,
  hop: i32,
  size: i32,
  twiddles: usize,
  points: usize,
  spare: usize,
): usize {
  for (let at = 0; at < size << 2; at += 4) {
    v128.store(points + (at << 3), inline.always(gatherLanes(left + at, hop << 2)));
    v128.store(points + (at << 3), inline.always(gatherLanes(right + at, hop << 2)), 16);
  }
  return mixedRadixTransform(points, spare, size, twiddles);
}

/** `bins` may pass half of either size, as the filter's slope does, but not the whole. */
export function spectralFilter(from: usize, fromSize: i32, to: usize, toSize: i32, gains: usize, bins: i32): void {
  memory.fill(to, 0, toSize << 5);
  for (let bin = 0; bin < bins; bin++) {
    const real = v128.load32_splat(gains + (bin << 3));
    const imaginary = v128.load32_splat(gains + (bin << 3), 4);
    inline.always(addBin(to + (bin << 5), from + (bin << 5), real, imaginary));
    if (bin)
      inline.always(addBin(to + ((toSize - bin) << 5), from + ((fromSize - bin) << 5), real, f32x4.neg(imaginary)));
  }
}

/** Writes the first `hop` frames of each of the four stretches, one after another. */
export function spectralSynthesise(
  left: usize,
  right: usize,
  hop: i32,
  size: i32,
  twiddles: usize,
  points: usize,
  spare: usize,
): void {
  const samples = mixedRadixTransform(points, spare, size, twiddles);
  for (let at = 0; at < hop << 2; at += 4) {
    inline.always(scatterLanes(left + at, hop << 2, v128.load(samples + (at << 3), 16)));
    inline.always(scatterLanes(right + at, hop << 2, v128.load(samples + (at << 3))));
  }
}
