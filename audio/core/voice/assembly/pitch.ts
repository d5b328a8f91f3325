// The periods that one moment of a voice could have, by the normalised difference function of de Cheveigné and Kawahara.
import { lanesMulAdd, lanesSum } from '../../kernels/assembly/lanes';

const DIFFERENCES = memory.data(512 * 4, 16);
/** A short period is measured over as many of itself as fit in this, which is more exact. */
const FINE_LAG = 80;
/** A multiple of the period fits as well as the period does, so a dip must beat every earlier one by this. */
const LEAST_IMPROVEMENT: f32 = 0.005;

/** Two one-pole filters in series, in place. */
export function voiceHighPass(samples: usize, frames: i32, rate: f32): void {
  let first: f32 = load<f32>(samples);
  let second: f32 = 0;
  for (let at = samples; at < samples + (frames << 2); at += 4) {
    const once = load<f32>(at) - first + 1e-20;
    first += rate * once;
    const twice = once - second + 1e-20;
    second += rate * twice;
    store<f32>(at, abs(twice) < 1e-12 ? 0 : twice);
  }
}

function differenceAt(lag: i32): f32 {
  return load<f32>(DIFFERENCES + (lag << 2));
}

function bottomNear(lag: i32): f32 {
  const bend = differenceAt(lag - 1) - 2 * differenceAt(lag) + differenceAt(lag + 1);
  return bend > 0 ? max<f32>(-1, min<f32>(1, (differenceAt(lag - 1) - differenceAt(lag + 1)) / (2 * bend))) : 0;
}

function refined(period: f32): f32 {
  const count = floor<f32>(<f32>FINE_LAG / period);
  if (count < 2) return period;
  let lag = <i32>nearest(count * period);
  if (differenceAt(lag - 1) < differenceAt(lag)) lag--;
  else if (differenceAt(lag + 1) < differenceAt(lag)) lag++;
  return (<f32>lag + bottomNear(lag)) / count;
}

/**
 * Writes up to `most` pairs of a period and its misfit (0 is exactly periodic), shortest period first, and gives their
 * number. `width` is a multiple of eight.
 */
export function voicePeriods(centre: usize, width: i32, shortest: i32, longest: i32, found: usize, most: i32): i32 {
  for (let lag = 1; lag <= longest + 1; lag++) {
    const early = centre - (((width + lag) >> 1) << 2);
    const late = early + (lag << 2);
    let sums = f32x4.splat(0);
    let more = sums;
    for (let at = 0; at < width << 2; at += 32) {
      const a = f32x4.sub(v128.load(early + at), v128.load(late + at));
      const b = f32x4.sub(v128.load(early + at, 16), v128.load(late + at, 16));
      sums = lanesMulAdd(a, a, sums);
      more = lanesMulAdd(b, b, more);
    }
    store<f32>(DIFFERENCES + (lag << 2), lanesSum(f32x4.add(sums, more)));
  }
  let count = 0;
  let total: f32 = 1e-30;
  let best: f32 = 0.7;
  for (let lag = 1; lag <= longest; lag++) {
    const here = differenceAt(lag);
    total += here;
    if (lag < shortest || here >= differenceAt(lag - 1) || here > differenceAt(lag + 1)) continue;
    const offset = bottomNear(lag);
    const bottom = here - ((differenceAt(lag - 1) - differenceAt(lag + 1)) * offset) / 4;
    const misfit = (max<f32>(0, bottom) * <f32>lag) / total;
    if (misfit > best - LEAST_IMPROVEMENT) continue;
    best = misfit;
    if (count === most) memory.copy(found, found + 8, --count << 3);
    store<f32>(found + (count << 3), refined(<f32>lag + offset));
    store<f32>(found + (count++ << 3), misfit, 4);
  }
  return count;
}

/** The mean of left² + right². */
export function voicePower(left: usize, right: usize, frames: i32): f64 {
  let total: f64 = 0;
  for (let at = 0; at < frames << 2; at += 4)
    total += load<f32>(left + at) * load<f32>(left + at) + load<f32>(right + at) * load<f32>(right + at);
  return total / frames;
}

/** Where in its cycle the voice is sharpest: the energy of its slope, summed as a vector that turns once a period. */
export function voicePulse(left: usize, right: usize, frames: i32, phase: f64, step: f64, result: usize): void {
  const stepCos = Math.cos(2 * Math.PI * step);
  const stepSin = Math.sin(2 * Math.PI * step);
  let cos = Math.cos(2 * Math.PI * phase);
  let sin = Math.sin(2 * Math.PI * phase);
  let re: f64 = 0;
  let im: f64 = 0;
  for (let at = 0; at < frames << 2; at += 4) {
    const slope = <f64>(
      (load<f32>(left + at, 4) + load<f32>(right + at, 4) - load<f32>(left + at) - load<f32>(right + at))
    );
    re += slope * slope * cos;
    im += slope * slope * sin;
    const next = cos * stepCos - sin * stepSin;
    sin = sin * stepCos + cos * stepSin;
    cos = next;
  }
  store<f64>(result, re);
  store<f64>(result, im, 8);
}
