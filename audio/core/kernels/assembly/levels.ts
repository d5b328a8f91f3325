const LEAST_CLIPPED_LEVEL: f32 = 0.2;
/** A slow wave's crest is flat too at 16 bits, but is reached in far smaller steps than this. */
const LEAST_CLIPPED_STEP: f32 = 0.002;

function addTo(total: usize, lanes: v128): void {
  const halves = f32x4.add(lanes, f32x4.shuffle(lanes, lanes, 2, 3, 0, 1));
  store<f64>(total, load<f64>(total) + f64(f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1)));
}

/** Adds to four doubles (sums of left, right, (left + right)² and (left − right)²), and gives the sample peak. */
export function levelsAdd(left: usize, right: usize, frames: i32, totals: usize): f32 {
  let peak = f32x4.splat(0);
  let leftSum = peak;
  let rightSum = peak;
  let midEnergy = peak;
  let sideEnergy = peak;
  for (let frame = 0; frame < frames; frame += 4) {
    const wanted = i32x4.lt_s(i32x4(0, 1, 2, 3), i32x4.splat(frames - frame));
    const a = v128.and(wanted, v128.load(left + (frame << 2)));
    const b = v128.and(wanted, v128.load(right + (frame << 2)));
    peak = f32x4.pmax(peak, f32x4.pmax(f32x4.abs(a), f32x4.abs(b)));
    leftSum = f32x4.add(leftSum, a);
    rightSum = f32x4.add(rightSum, b);
    midEnergy = f32x4.add(midEnergy, f32x4.mul(f32x4.add(a, b), f32x4.add(a, b)));
    sideEnergy = f32x4.add(sideEnergy, f32x4.mul(f32x4.sub(a, b), f32x4.sub(a, b)));
  }
  inline.always(addTo(totals, leftSum));
  inline.always(addTo(totals + 8, rightSum));
  inline.always(addTo(totals + 16, midEnergy));
  inline.always(addTo(totals + 24, sideEnergy));
  peak = f32x4.pmax(peak, f32x4.shuffle(peak, peak, 2, 3, 0, 1));
  return max(f32x4.extract_lane(peak, 0), f32x4.extract_lane(peak, 1));
}

/** Counts the places where a loud wave runs into three equal samples. */
export function levelsCountFlatTops(samples: usize, frames: i32): i32 {
  let count = 0;
  for (let at = samples; at + 28 <= samples + (frames << 2); at += 16) {
    const top = v128.load(at, 4);
    const flat = v128.and(f32x4.eq(top, v128.load(at, 8)), f32x4.eq(top, v128.load(at, 12)));
    const loud = f32x4.gt(f32x4.abs(top), f32x4.splat(LEAST_CLIPPED_LEVEL));
    const sudden = f32x4.gt(f32x4.abs(f32x4.sub(top, v128.load(at))), f32x4.splat(LEAST_CLIPPED_STEP));
    count += popcnt(i32x4.bitmask(v128.and(flat, v128.and(loud, sudden))));
  }
  return count;
}

export function levelsSubtract(samples: usize, frames: i32, offset: f32): void {
  for (let at = samples; at < samples + (frames << 2); at += 4) store<f32>(at, load<f32>(at) - offset);
}
