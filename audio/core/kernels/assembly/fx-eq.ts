// State-variable sections in series, left and right in the two lanes. They stay calm while their settings move.
import { controlsAdvance, controlsGliding, controlTarget, controlValue } from './inline/controls';

const MAX_SECTIONS = 32;
/** After the output gain: the fourth root of the tuning, damping, and the input, band and low levels. */
const SECTION_CONTROLS = 5;
const COEFFICIENT_BYTES = 112;
const FLUSH_INTERVAL_FRAMES = 64;
const COEFFICIENTS = memory.data(MAX_SECTIONS * COEFFICIENT_BYTES, 16);

export function fxEqStateBytes(): i32 {
  return 16 + MAX_SECTIONS * 32;
}

function isFlat(controls: usize, section: i32): bool {
  for (let level = 0; level < 3; level++) {
    const index = 3 + section * SECTION_CONTROLS + level;
    const flat: f32 = level == 0 ? 1 : 0;
    if (controlValue(controls, index) != flat || controlTarget(controls, index) != flat) return false;
  }
  return true;
}

/** A flat section does not run, so what it remembers is stale by the time that it is needed again. */
export function fxEqForgetFlat(state: usize, controls: usize): void {
  for (let section = 0; section < MAX_SECTIONS; section++) {
    if (isFlat(controls, section)) memory.fill(state + 16 + section * 32, 0, 32);
  }
}

function loadCoefficients(controls: usize, end: usize): void {
  for (let at = COEFFICIENTS; at < end; at += COEFFICIENT_BYTES) {
    const first = load<i32>(at, 100);
    const root = <f64>controlValue(controls, first);
    const tuning = root * root * root * root;
    const a1 = 1 / (1 + tuning * (tuning + controlValue(controls, first + 1)));
    v128.store(at, f64x2.splat(a1));
    v128.store(at, f64x2.splat(a1 * tuning), 16);
    v128.store(at, f64x2.splat(a1 * tuning * tuning), 32);
    v128.store(at, f64x2.splat(controlValue(controls, first + 2)), 48);
    v128.store(at, f64x2.splat(controlValue(controls, first + 3)), 64);
    v128.store(at, f64x2.splat(controlValue(controls, first + 4)), 80);
  }
}

export function fxEqProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  let end = COEFFICIENTS;
  for (let section = 0; section < MAX_SECTIONS; section++) {
    if (isFlat(controls, section)) continue;
    store<u32>(end, <u32>(state + 16 + section * 32), 96);
    store<i32>(end, 1 + section * SECTION_CONTROLS, 100);
    end += COEFFICIENT_BYTES;
  }
  loadCoefficients(controls, end);
  let clock = load<i32>(state);
  for (let done = 0; done < frames;) {
    let run = min(frames - done, FLUSH_INTERVAL_FRAMES - clock);
    if (controlsGliding(controls)) {
      controlsAdvance(controls);
      loadCoefficients(controls, end);
      run = 1;
    }
    filter(end, controlValue(controls, 0), left + (done << 2), right + (done << 2), run);
    done += run;
    clock = (clock + run) % FLUSH_INTERVAL_FRAMES;
    if (clock == 0) flush(end);
  }
  store<i32>(state, clock);
}

function filter(end: usize, gain: f32, left: usize, right: usize, frames: i32): void {
  for (let offset = 0; offset < frames << 2; offset += 4) {
    let signal = f64x2.promote_low_f32x4(
      f32x4.replace_lane(v128.load32_zero(left + offset), 1, load<f32>(right + offset)),
    );
    for (let at = COEFFICIENTS; at < end; at += COEFFICIENT_BYTES) {
      const memoryAt = <usize>load<u32>(at, 96);
      const bandState = v128.load(memoryAt);
      const lowState = v128.load(memoryAt, 16);
      const a2 = v128.load(at, 16);
      const input = f64x2.sub(signal, lowState);
      const band = f64x2.add(f64x2.mul(v128.load(at), bandState), f64x2.mul(a2, input));
      const low = f64x2.add(f64x2.add(lowState, f64x2.mul(a2, bandState)), f64x2.mul(v128.load(at, 32), input));
      v128.store(memoryAt, f64x2.sub(f64x2.add(band, band), bandState));
      v128.store(memoryAt, f64x2.sub(f64x2.add(low, low), lowState), 16);
      const direct = f64x2.add(f64x2.mul(v128.load(at, 48), signal), f64x2.mul(v128.load(at, 64), band));
      signal = f64x2.add(direct, f64x2.mul(v128.load(at, 80), low));
    }
    const output = f32x4.mul(f32x4.demote_f64x2_zero(signal), f32x4.splat(gain));
    v128.store32_lane(left + offset, output, 0);
    v128.store32_lane(right + offset, output, 1);
  }
}

function flush(end: usize): void {
  const floor = f64x2.splat(1e-18);
  for (let at = COEFFICIENTS; at < end; at += COEFFICIENT_BYTES) {
    const memoryAt = <usize>load<u32>(at, 96);
    const band = v128.load(memoryAt);
    const low = v128.load(memoryAt, 16);
    const alive = f64x2.gt(f64x2.add(f64x2.abs(band), f64x2.abs(low)), floor);
    v128.store(memoryAt, v128.and(band, alive));
    v128.store(memoryAt, v128.and(low, alive), 16);
  }
}
