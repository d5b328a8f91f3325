// State-variable sections in series, left and right in the two lanes. They stay calm while their settings move.
import { controlsAdvance, controlsGliding, controlTarget, controlValue } from './controls';

const MAX_SECTIONS = 32;
/** After the output gain: the fourth root of the tuning, damping, and the input, band and low levels. */
const SECTION_CONTROLS = 5;
const RUN_FRAMES = 64;
/** For each section that runs: nine coefficients, then the address of its state and the index of its controls. */
const ENTRY_BYTES = 160;
const ENTRIES = memory.data(MAX_SECTIONS * ENTRY_BYTES, 16);
const SIGNAL = memory.data(RUN_FRAMES * 16, 16);

export function fxEqStateBytes(): i32 {
  return 16 + MAX_SECTIONS * 32;
}

function isFlat(controls: usize, section: i32): bool {
  for (let level = 0; level < 3; level++) {
    const index = 3 + section * SECTION_CONTROLS + level;
    const flat: f32 = level === 0 ? 1 : 0;
    if (controlValue(controls, index) !== flat || controlTarget(controls, index) !== flat) return false;
  }
  return true;
}

/** A flat section does not run, so what it remembers is stale by the time that it is needed again. */
export function fxEqForgetFlat(state: usize, controls: usize): void {
  for (let section = 0; section < MAX_SECTIONS; section++) {
    if (isFlat(controls, section)) memory.fill(state + 16 + section * 32, 0, 32);
  }
}

/** The state-space form of each section, whose recursion is only a product and two sums deep. */
function loadCoefficients(controls: usize, end: usize): void {
  for (let at = ENTRIES; at < end; at += ENTRY_BYTES) {
    const first = load<i32>(at, 148);
    const root = <f64>controlValue(controls, first);
    const tuning = root * root * root * root;
    const a1 = 1 / (1 + tuning * (tuning + controlValue(controls, first + 1)));
    const a2 = a1 * tuning;
    const a3 = a2 * tuning;
    const band = <f64>controlValue(controls, first + 3);
    const low = <f64>controlValue(controls, first + 4);
    storeRow(at, 2 * a2, 2 * a1 - 1, -2 * a2);
    storeRow(at + 48, 2 * a3, 2 * a2, 1 - 2 * a3);
    storeRow(
      at + 96,
      controlValue(controls, first + 2) + band * a2 + low * a3,
      band * a1 + low * a2,
      low * (1 - a3) - band * a2,
    );
  }
}

function storeRow(at: usize, input: f64, band: f64, low: f64): void {
  v128.store(at, f64x2.splat(input));
  v128.store(at, f64x2.splat(band), 16);
  v128.store(at, f64x2.splat(low), 32);
}

export function fxEqProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  let end = ENTRIES;
  for (let section = 0; section < MAX_SECTIONS; section++) {
    if (isFlat(controls, section)) continue;
    store<u32>(end, <u32>(state + 16 + section * 32), 144);
    store<i32>(end, 1 + section * SECTION_CONTROLS, 148);
    end += ENTRY_BYTES;
  }
  loadCoefficients(controls, end);
  let clock = load<i32>(state);
  for (let done = 0; done < frames;) {
    let run = min(frames - done, RUN_FRAMES - clock);
    if (controlsGliding(controls)) {
      controlsAdvance(controls);
      loadCoefficients(controls, end);
      run = 1;
    }
    filter(end, controlValue(controls, 0), left + (done << 2), right + (done << 2), run);
    done += run;
    clock = (clock + run) % RUN_FRAMES;
    if (clock === 0) flush(end);
  }
  store<i32>(state, clock);
}

function filter(end: usize, gain: f32, left: usize, right: usize, frames: i32): void {
  for (let at = 0; at < frames << 2; at += 4) {
    v128.store(at << 2, f64x2.promote_low_f32x4(v128.load32_lane(right + at, v128.load32_zero(left + at), 1)), SIGNAL);
  }
  for (let entry = ENTRIES; entry < end; entry += ENTRY_BYTES) filterSection(entry, frames);
  const gains = f32x4.splat(gain);
  for (let at = 0; at < frames << 2; at += 4) {
    const output = f32x4.mul(f32x4.demote_f64x2_zero(v128.load(at << 2, SIGNAL)), gains);
    v128.store32_lane(left + at, output, 0);
    v128.store32_lane(right + at, output, 1);
  }
}

function weigh(a: v128, input: v128, b: v128, band: v128, c: v128, low: v128): v128 {
  return f64x2.add(f64x2.add(f64x2.mul(a, input), f64x2.mul(b, band)), f64x2.mul(c, low));
}

function filterSection(entry: usize, frames: i32): void {
  const state = <usize>load<u32>(entry, 144);
  const inputToBand = v128.load(entry);
  const bandToBand = v128.load(entry, 16);
  const lowToBand = v128.load(entry, 32);
  const inputToLow = v128.load(entry, 48);
  const bandToLow = v128.load(entry, 64);
  const lowToLow = v128.load(entry, 80);
  const inputOut = v128.load(entry, 96);
  const bandOut = v128.load(entry, 112);
  const lowOut = v128.load(entry, 128);
  let band = v128.load(state);
  let low = v128.load(state, 16);
  for (let at = 0; at < frames << 4; at += 16) {
    const input = v128.load(at, SIGNAL);
    v128.store(at, weigh(inputOut, input, bandOut, band, lowOut, low), SIGNAL);
    const nextBand = weigh(inputToBand, input, bandToBand, band, lowToBand, low);
    low = weigh(inputToLow, input, lowToLow, low, bandToLow, band);
    band = nextBand;
  }
  v128.store(state, band);
  v128.store(state, low, 16);
}

/** On a fixed clock, so that block size cannot matter; nothing decays from this floor to a denormal in one run. */
function flush(end: usize): void {
  for (let entry = ENTRIES; entry < end; entry += ENTRY_BYTES) {
    const state = <usize>load<u32>(entry, 144);
    const band = v128.load(state);
    const low = v128.load(state, 16);
    const alive = f64x2.gt(f64x2.add(f64x2.abs(band), f64x2.abs(low)), f64x2.splat(1e-18));
    v128.store(state, v128.and(band, alive));
    v128.store(state, v128.and(low, alive), 16);
  }
}
