// A Kaiser-windowed sinc, with a row of taps for each place between two samples.
import { lanesMulAdd } from '../../kernels/assembly/lanes';

function besselI0(value: f64): f64 {
  let total: f64 = 1;
  for (let term: f64 = 1, index: f64 = 1; term > total * 1e-12; index++) {
    term *= (value * value) / (4 * index * index);
    total += term;
  }
  return total;
}

/** Fills `phases` + 1 rows of `rowTaps`, each with `taps` in its middle. `bandwidth` is a share of the input's. */
export function polyphaseDesign(table: usize, phases: i32, rowTaps: i32, taps: i32, bandwidth: f64, beta: f64): void {
  const scale = bandwidth / besselI0(beta);
  for (let phase = 0; phase <= phases; phase++) {
    const row = table + ((phase * rowTaps + (rowTaps - taps) / 2) << 2);
    for (let tap = 0; tap < taps; tap++) {
      const distance = <f64>(tap - taps / 2 + 1) - <f64>phase / phases;
      const angle = Math.PI * distance * bandwidth;
      const reach = (2 * distance) / taps;
      const window = besselI0(beta * Math.sqrt(max(0, 1 - reach * reach)));
      store<f32>(row + (tap << 2), <f32>(scale * window * (angle === 0 ? 1 : Math.sin(angle) / angle)));
    }
  }
}

/** The left and right sums in the first two lanes. `rowBytes` is a multiple of 64. */
function weighRow(row: usize, rowBytes: usize, left: usize, right: usize): v128 {
  let leftSums = f32x4.splat(0);
  let rightSums = leftSums;
  for (const end = row + rowBytes; row < end; row += 64, left += 64, right += 64) {
    const a = v128.load(row);
    const b = v128.load(row, 16);
    const c = v128.load(row, 32);
    const d = v128.load(row, 48);
    leftSums = f32x4.add(leftSums, inline.always(weighSixteen(left, a, b, c, d)));
    rightSums = f32x4.add(rightSums, inline.always(weighSixteen(right, a, b, c, d)));
  }
  const halves = f32x4.add(
    f32x4.shuffle(leftSums, rightSums, 0, 4, 1, 5),
    f32x4.shuffle(leftSums, rightSums, 2, 6, 3, 7),
  );
  return f32x4.add(halves, f64x2.shuffle(halves, halves, 1, 1));
}

function weighSixteen(at: usize, a: v128, b: v128, c: v128, d: v128): v128 {
  return f32x4.add(
    lanesMulAdd(v128.load(at), a, f32x4.mul(v128.load(at, 16), b)),
    lanesMulAdd(v128.load(at, 32), c, f32x4.mul(v128.load(at, 48), d)),
  );
}

/**
 * Writes `frames` frames, `down` / `up` input frames apart, the first half a row into the input.
 * With fewer phases than `up`, it takes the straight line between two rows.
 */
export function polyphaseRun(
  table: usize,
  phases: i32,
  rowTaps: i32,
  up: i32,
  down: i32,
  left: usize,
  right: usize,
  outLeft: usize,
  outRight: usize,
  frames: i32,
): void {
  const rowBytes = <usize>(rowTaps << 2);
  // A period's frames share a row, which then stays in the cache for all of them.
  for (let first = 0; first < up; first++) {
    const position = <i64>first * down;
    const scaled = <i32>(position % up) * phases;
    const row = table + <usize>(scaled / up) * rowBytes;
    const share = <f32>(scaled % up) / <f32>up;
    let from = (<usize>(position / up + 1)) << 2;
    for (let at = first << 2; at < frames << 2; at += up << 2, from += down << 2) {
      let sums = inline.always(weighRow(row, rowBytes, left + from, right + from));
      if (share > 0) {
        const next = weighRow(row + rowBytes, rowBytes, left + from, right + from);
        sums = lanesMulAdd(f32x4.sub(next, sums), f32x4.splat(share), sums);
      }
      v128.store32_lane(outLeft + at, sums, 0);
      v128.store32_lane(outRight + at, sums, 1);
    }
  }
}
