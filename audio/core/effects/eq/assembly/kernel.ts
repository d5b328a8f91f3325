// State-variable sections in series, left and right in the two lanes. They stay calm while their settings move.
import {
  controlMoves,
  controlsAdvanceWithin,
  controlsGliding,
  controlTarget,
  controlValue,
} from '../../../kernels/assembly/controls';

const MAX_SECTIONS = 32;
/** After the output gain: the fourth root of the tuning, damping, and the input, band and low levels. */
const SECTION_CONTROLS = 5;
const CONTROL_COUNT = 1 + MAX_SECTIONS * SECTION_CONTROLS;
const RUN_FRAMES = 64;
/** For each section that runs: nine coefficients, then the address of its state and the index of its controls. */
const ENTRY_BYTES = 160;
const ENTRIES = memory.data((MAX_SECTIONS + 1) * ENTRY_BYTES, 16);
const IDLE_STATE = memory.data(32, 16);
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
function loadCoefficients(controls: usize, end: usize, fromIndex: i32, toIndex: i32): void {
  for (let at = ENTRIES; at < end; at += ENTRY_BYTES) {
    const first = load<i32>(at, 148);
    if (first >= toIndex || first + SECTION_CONTROLS <= fromIndex) continue;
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
  // A section that passes its input completes an odd pair.
  memory.fill(end, 0, ENTRY_BYTES);
  storeRow(end + 96, 1, 0, 0);
  store<u32>(end, <u32>IDLE_STATE, 144);
  loadCoefficients(controls, end, 0, CONTROL_COUNT);
  // Automation glides all the time, and mostly one band, so only what moves is worked out again for each frame.
  let fromIndex = 0;
  let toIndex = controlsGliding(controls) ? CONTROL_COUNT : 0;
  while (fromIndex < toIndex && !controlMoves(controls, fromIndex)) fromIndex++;
  while (toIndex > fromIndex && !controlMoves(controls, toIndex - 1)) toIndex--;
  let clock = load<i32>(state);
  for (let done = 0; done < frames;) {
    let run = min(frames - done, RUN_FRAMES - clock);
    if (controlsGliding(controls)) {
      controlsAdvanceWithin(controls, fromIndex, toIndex);
      loadCoefficients(controls, end, fromIndex, toIndex);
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
  for (let entry = ENTRIES; entry < end; entry += 2 * ENTRY_BYTES) filterPair(entry, frames);
  const gains = f32x4.splat(gain);
  for (let at = 0; at < frames << 2; at += 4) {
    const output = f32x4.mul(f32x4.demote_f64x2_zero(v128.load(at << 2, SIGNAL)), gains);
    v128.store32_lane(left + at, output, 0);
    v128.store32_lane(right + at, output, 1);
  }
}

function weigh(row: usize, input: v128, band: v128, low: v128): v128 {
  const sum = f64x2.add(f64x2.mul(v128.load(row), input), f64x2.mul(v128.load(row, 16), band));
  return f64x2.add(sum, f64x2.mul(v128.load(row, 32), low));
}

/** Two sections in one loop, so that each works while the other waits on its own last result. */
function filterPair(first: usize, frames: i32): void {
  const second = first + ENTRY_BYTES;
  const firstState = <usize>load<u32>(first, 144);
  const secondState = <usize>load<u32>(second, 144);
  let firstBand = v128.load(firstState);
  let firstLow = v128.load(firstState, 16);
  let secondBand = v128.load(secondState);
  let secondLow = v128.load(secondState, 16);
  for (let at = 0; at < frames << 4; at += 16) {
    const input = v128.load(at, SIGNAL);
    const between = weigh(first + 96, input, firstBand, firstLow);
    let band = weigh(first, input, firstBand, firstLow);
    firstLow = weigh(first + 48, input, firstBand, firstLow);
    firstBand = band;
    const output = weigh(second + 96, between, secondBand, secondLow);
    band = weigh(second, between, secondBand, secondLow);
    secondLow = weigh(second + 48, between, secondBand, secondLow);
    secondBand = band;
    v128.store(at, output, SIGNAL);
  }
  v128.store(firstState, firstBand);
  v128.store(firstState, firstLow, 16);
  v128.store(secondState, secondBand);
  v128.store(secondState, secondLow, 16);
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
