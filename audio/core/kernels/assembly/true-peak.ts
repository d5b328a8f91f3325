// Four-times oversampling by a 32-tap windowed sinc. The quarter and three-quarter points mirror each other, so the
// filter is kept as even and odd halves: the larger of the two points is |even| + |odd|. Four points a frame can
// miss a bright peak by 0.3 dB, so a curve through them gives four more.
const PAIRS = 16;
const KAISER_BETA = 7.0;
const SPAN_FRAMES = 32;
/** A tone rises over its samples by at most a quarter of its second difference; the rest is room for mixtures. */
const RISE_PER_CURVATURE: f32 = 0.4;
const TAPS = memory.data(PAIRS * 48, 16);

function bessel(x: f64): f64 {
  let sum = 1.0;
  let term = 1.0;
  for (let k = 1; k < 30; k++) {
    term *= (x * x) / f64(4 * k * k);
    sum += term;
  }
  return sum;
}

function tap(distance: f64): f64 {
  const share = distance / PAIRS;
  const window = bessel(KAISER_BETA * Math.sqrt(1 - share * share)) / bessel(KAISER_BETA);
  return (Math.sin(Math.PI * distance) / (Math.PI * distance)) * window;
}

for (let k = 0; k < PAIRS; k++) {
  const near = tap(f64(k) + 0.25);
  const far = tap(f64(k) + 0.75);
  v128.store(TAPS + k * 48, f32x4.splat(f32(tap(f64(k) + 0.5))));
  v128.store(TAPS + k * 48, f32x4.splat(f32((near + far) / 2)), 16);
  v128.store(TAPS + k * 48, f32x4.splat(f32((near - far) / 2)), 32);
}

function largestLane(lanes: v128): f32 {
  const halves = f32x4.pmax(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(f32x4.pmax(halves, f32x4.shuffle(halves, halves, 1, 0, 3, 2)), 0);
}

function weigh(a: v128, aWeight: f32, b: v128, bWeight: f32): v128 {
  return f32x4.add(f32x4.mul(a, f32x4.splat(aWeight)), f32x4.mul(b, f32x4.splat(bWeight)));
}

/** The largest of the eight points from a sample on; the eighths lie on the quartic through the five known ones. */
function largestPoint(at: usize, half: v128, even: v128, odd: v128): v128 {
  const sum = f32x4.add(v128.load(at), v128.load(at, 4));
  const difference = f32x4.sub(v128.load(at), v128.load(at, 4));
  const innerEven = f32x4.add(
    inline.always(weigh(half, 0.703125, even, 0.3125)),
    f32x4.mul(sum, f32x4.splat(-0.0078125)),
  );
  const outerEven = f32x4.add(
    inline.always(weigh(half, -0.546875, even, 1.3125)),
    f32x4.mul(sum, f32x4.splat(0.1171875)),
  );
  const inner = f32x4.add(f32x4.abs(innerEven), f32x4.abs(inline.always(weigh(odd, 0.625, difference, -0.03125))));
  const outer = f32x4.add(f32x4.abs(outerEven), f32x4.abs(inline.always(weigh(odd, 0.875, difference, 0.15625))));
  const quarters = f32x4.add(f32x4.abs(even), f32x4.abs(odd));
  const halves = f32x4.pmax(f32x4.abs(v128.load(at)), f32x4.abs(half));
  return f32x4.pmax(f32x4.pmax(inner, outer), f32x4.pmax(quarters, halves));
}

/** The true peak from each of four frames up to the next. */
function interpolate(left: usize, right: usize): v128 {
  let before = left;
  let after = before + 4;
  const toRight = right - left;
  let halfLeft = f32x4.splat(0);
  let evenLeft = halfLeft;
  let oddLeft = halfLeft;
  let halfRight = halfLeft;
  let evenRight = halfLeft;
  let oddRight = halfLeft;
  for (let taps = TAPS; taps < TAPS + PAIRS * 48; taps += 48) {
    const half = v128.load(taps);
    const even = v128.load(taps, 16);
    const odd = v128.load(taps, 32);
    let a = v128.load(before);
    let b = v128.load(after);
    let sum = f32x4.add(a, b);
    halfLeft = f32x4.add(halfLeft, f32x4.mul(sum, half));
    evenLeft = f32x4.add(evenLeft, f32x4.mul(sum, even));
    oddLeft = f32x4.add(oddLeft, f32x4.mul(f32x4.sub(a, b), odd));
    a = v128.load(before + toRight);
    b = v128.load(after + toRight);
    sum = f32x4.add(a, b);
    halfRight = f32x4.add(halfRight, f32x4.mul(sum, half));
    evenRight = f32x4.add(evenRight, f32x4.mul(sum, even));
    oddRight = f32x4.add(oddRight, f32x4.mul(f32x4.sub(a, b), odd));
    before -= 4;
    after += 4;
  }
  const leftPeak = inline.always(largestPoint(left, halfLeft, evenLeft, oddLeft));
  const rightPeak = inline.always(largestPoint(right, halfRight, evenRight, oddRight));
  return f32x4.pmax(leftPeak, rightPeak);
}

function magnitude(left: usize, right: usize): v128 {
  return f32x4.pmax(f32x4.abs(v128.load(left)), f32x4.abs(v128.load(right)));
}

function curvature(at: usize): v128 {
  const middle = v128.load(at);
  return f32x4.abs(f32x4.sub(f32x4.add(v128.load(at - 4), v128.load(at + 4)), f32x4.add(middle, middle)));
}

function within(frames: i32, lanes: v128): v128 {
  return v128.and(i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(frames)), lanes);
}

/**
 * The larger of `floor` and the true peak from each of `frames` frames up to the next. It reads 15 frames before them
 * and 16 after. Most frames cannot be the peak, however the wave curves between them, and are not interpolated.
 */
export function truePeakOf(left: usize, right: usize, frames: i32, floor: f32): f32 {
  for (let start = 0; start < frames; start += SPAN_FRAMES) {
    const end = min(start + SPAN_FRAMES, frames);
    let peak = f32x4.splat(floor);
    let sharpest = f32x4.splat(0);
    for (let frame = start; frame < end; frame += 4) {
      const samples = inline.always(magnitude(left + (frame << 2), right + (frame << 2)));
      peak = f32x4.pmax(peak, inline.always(within(frames - frame, samples)));
    }
    for (let at = (start - 4) << 2; at < (end + 4) << 2; at += 16) {
      sharpest = f32x4.pmax(
        sharpest,
        f32x4.pmax(inline.always(curvature(left + at)), inline.always(curvature(right + at))),
      );
    }
    const least = f32x4.splat(
      inline.always(largestLane(peak)) - RISE_PER_CURVATURE * inline.always(largestLane(sharpest)),
    );
    for (let frame = start; frame < end; frame += 4) {
      const at = frame << 2;
      const ends = f32x4.pmax(
        inline.always(magnitude(left + at, right + at)),
        inline.always(magnitude(left + at + 4, right + at + 4)),
      );
      if (!v128.any_true(f32x4.gt(ends, least))) continue;
      const points = inline.always(interpolate(left + at, right + at));
      peak = f32x4.pmax(peak, inline.always(within(frames - frame, points)));
    }
    floor = inline.always(largestLane(peak));
  }
  return floor;
}
