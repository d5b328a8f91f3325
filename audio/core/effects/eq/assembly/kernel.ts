// State-variable sections in series, left and right in the two lanes. They stay calm while their settings move.
// Each runs in direct form, which takes five products a frame and not nine, and keeps its last two inner values.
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
/** For each section that runs: five coefficients, then the address of its state and the index of its controls. */
const ENTRY_BYTES = 96;
const ENTRY_STATE = 80;
const ENTRY_CONTROLS = 84;
const ENTRIES = memory.data(MAX_SECTIONS * ENTRY_BYTES, 16);
const SIGNAL = memory.data(RUN_FRAMES * 16, 16);
/**
 * A section's newer and older inner value, then two scales. Their difference times the first is the state-variable
 * filter's band state, and their sum times the second is its low state.
 */
const SECTION_BYTES = 48;
const BAND_SCALE = 32;
const LOW_SCALE = 40;

export function fxEqStateBytes(): i32 {
  return 16 + MAX_SECTIONS * SECTION_BYTES;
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
    if (isFlat(controls, section)) memory.fill(state + 16 + section * SECTION_BYTES, 0, SECTION_BYTES);
  }
}

/** Keeps the band and low states as they are under a new tuning. That is what makes a glide calm. */
function retune(section: usize, bandScale: f64, lowScale: f64): void {
  const before = v128.load(section, BAND_SCALE);
  const after = f64x2(bandScale, lowScale);
  if (i64x2.all_true(f64x2.eq(before, after))) return;
  const ratios = f64x2.div(before, f64x2.add(after, after));
  const newer = v128.load(section);
  const older = v128.load(section, 16);
  const halfDifference = f64x2.mul(f64x2.sub(newer, older), f64x2.shuffle(ratios, ratios, 0, 0));
  const halfSum = f64x2.mul(f64x2.add(newer, older), f64x2.shuffle(ratios, ratios, 1, 1));
  v128.store(section, f64x2.add(halfSum, halfDifference));
  v128.store(section, f64x2.sub(halfSum, halfDifference), 16);
  v128.store(section, after, BAND_SCALE);
}

function loadCoefficients(controls: usize, end: usize, fromIndex: i32, toIndex: i32): void {
  for (let at = ENTRIES; at < end; at += ENTRY_BYTES) {
    const first = load<i32>(at, ENTRY_CONTROLS);
    if (first >= toIndex || first + SECTION_CONTROLS <= fromIndex) continue;
    const root = <f64>controlValue(controls, first);
    const tuning = root * root * root * root;
    const a1 = 1 / (1 + tuning * (tuning + controlValue(controls, first + 1)));
    const a2 = a1 * tuning;
    const a3 = a2 * tuning;
    const band = <f64>controlValue(controls, first + 3);
    const low = <f64>controlValue(controls, first + 4);
    const fromBand = 2 * a2 * (band * a1 + low * a2);
    const fromLow = 2 * a3 * (low * (1 - a3) - band * a2);
    v128.store(at, f64x2.splat(2 * (a1 - a3)));
    v128.store(at, f64x2.splat(1 - 2 * (a1 + a3)), 16);
    v128.store(at, f64x2.splat(controlValue(controls, first + 2) + band * a2 + low * a3), 32);
    v128.store(at, f64x2.splat(fromLow + fromBand), 48);
    v128.store(at, f64x2.splat(fromLow - fromBand), 64);
    inline.always(retune(<usize>load<u32>(at, ENTRY_STATE), 2 * a2, 2 * a3));
  }
}

export function fxEqProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  let end = ENTRIES;
  for (let section = 0; section < MAX_SECTIONS; section++) {
    if (isFlat(controls, section)) continue;
    store<u32>(end, <u32>(state + 16 + section * SECTION_BYTES), ENTRY_STATE);
    store<i32>(end, 1 + section * SECTION_CONTROLS, ENTRY_CONTROLS);
    end += ENTRY_BYTES;
  }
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
  const bytes = frames << 2;
  let at = 0;
  for (; at + 8 <= bytes; at += 8) {
    const two = f32x4.shuffle(v128.load64_zero(left + at), v128.load64_zero(right + at), 0, 4, 1, 5);
    v128.store(at << 2, f64x2.promote_low_f32x4(two), SIGNAL);
    v128.store(at << 2, f64x2.promote_low_f32x4(f64x2.shuffle(two, two, 1, 1)), SIGNAL + 16);
  }
  if (at < bytes) v128.store(at << 2, f64x2(load<f32>(left + at), load<f32>(right + at)), SIGNAL);

  let entry = ENTRIES;
  for (; entry + ENTRY_BYTES < end; entry += 2 * ENTRY_BYTES) filterPair(entry, frames);
  if (entry < end) filterOne(entry, frames);

  const gains = f32x4.splat(gain);
  for (at = 0; at + 8 <= bytes; at += 8) {
    const first = f32x4.demote_f64x2_zero(v128.load(at << 2, SIGNAL));
    const second = f32x4.demote_f64x2_zero(v128.load(at << 2, SIGNAL + 16));
    const output = f32x4.mul(f32x4.shuffle(first, second, 0, 4, 1, 5), gains);
    v128.store64_lane(left + at, output, 0);
    v128.store64_lane(right + at, output, 1);
  }
  if (at < bytes) {
    store<f32>(left + at, <f32>load<f64>(at << 2, SIGNAL) * gain);
    store<f32>(right + at, <f32>load<f64>(at << 2, SIGNAL + 8) * gain);
  }
}

/** The newer value comes last, since the next frame waits for it. */
function weigh(first: v128, older: v128, olderWeight: v128, newer: v128, newerWeight: v128): v128 {
  return f64x2.add(f64x2.add(first, f64x2.mul(older, olderWeight)), f64x2.mul(newer, newerWeight));
}

function innerOf(entry: usize, input: v128, newer: v128, older: v128): v128 {
  return inline.always(weigh(input, older, v128.load(entry, 16), newer, v128.load(entry)));
}

function outputOf(entry: usize, input: v128, newer: v128, older: v128): v128 {
  const direct = f64x2.mul(input, v128.load(entry, 32));
  return inline.always(weigh(direct, older, v128.load(entry, 64), newer, v128.load(entry, 48)));
}

function filterOne(entry: usize, frames: i32): void {
  const state = <usize>load<u32>(entry, ENTRY_STATE);
  let newer = v128.load(state);
  let older = v128.load(state, 16);
  for (let at = 0; at < frames << 4; at += 16) {
    const input = v128.load(at, SIGNAL);
    const inner = inline.always(innerOf(entry, input, newer, older));
    v128.store(at, inline.always(outputOf(entry, input, newer, older)), SIGNAL);
    older = newer;
    newer = inner;
  }
  v128.store(state, newer);
  v128.store(state, older, 16);
}

/** Two sections in one loop, so that each works while the other waits on its own last result. */
function filterPair(first: usize, frames: i32): void {
  const second = first + ENTRY_BYTES;
  const firstState = <usize>load<u32>(first, ENTRY_STATE);
  const secondState = <usize>load<u32>(second, ENTRY_STATE);
  let firstNewer = v128.load(firstState);
  let firstOlder = v128.load(firstState, 16);
  let secondNewer = v128.load(secondState);
  let secondOlder = v128.load(secondState, 16);
  for (let at = 0; at < frames << 4; at += 16) {
    const input = v128.load(at, SIGNAL);
    let inner = inline.always(innerOf(first, input, firstNewer, firstOlder));
    const between = inline.always(outputOf(first, input, firstNewer, firstOlder));
    firstOlder = firstNewer;
    firstNewer = inner;
    inner = inline.always(innerOf(second, between, secondNewer, secondOlder));
    v128.store(at, inline.always(outputOf(second, between, secondNewer, secondOlder)), SIGNAL);
    secondOlder = secondNewer;
    secondNewer = inner;
  }
  v128.store(firstState, firstNewer);
  v128.store(firstState, firstOlder, 16);
  v128.store(secondState, secondNewer);
  v128.store(secondState, secondOlder, 16);
}

/** On a fixed clock, so that block size cannot matter; nothing decays from this floor to a denormal in one run. */
function flush(end: usize): void {
  for (let entry = ENTRIES; entry < end; entry += ENTRY_BYTES) {
    const state = <usize>load<u32>(entry, ENTRY_STATE);
    const newer = v128.load(state);
    const older = v128.load(state, 16);
    const band = f64x2.mul(f64x2.sub(newer, older), v128.load64_splat(state, BAND_SCALE));
    const low = f64x2.mul(f64x2.add(newer, older), v128.load64_splat(state, LOW_SCALE));
    const alive = f64x2.gt(f64x2.add(f64x2.abs(band), f64x2.abs(low)), f64x2.splat(1e-18));
    v128.store(state, v128.and(newer, alive));
    v128.store(state, v128.and(older, alive), 16);
  }
}
