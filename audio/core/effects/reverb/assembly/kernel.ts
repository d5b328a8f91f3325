// Three stages of four allpasses feed a network of sixteen delays. The feedback matrix turns slowly, which smears
// the modes as modulated delays would, but loses no energy and so leaves the decay exact.
import {
  controlsAdvance,
  controlsGliding,
  controlTarget,
  controlValue,
  controlVector,
} from '../../../kernels/assembly/controls';
import { flushFloats, lanesMulAdd } from '../../../kernels/assembly/lanes';

// effects/reverb.ts lists the controls in this order.
const LINE_FRAMES = 0;
const LOW_GAINS = 16;
const HIGH_GAINS = 32;
const ALLPASS_FRAMES = 48;
const ALLPASS_GAINS = 60;
const TURN_RADIANS = 72;
const DRY = 80;
const EARLY = 81;
const LATE = 82;
const DAMPING_RATE = 83;
const LOW_CUT_RATE = 84;
const HIGH_CUT_RATE = 85;
const PRE_DELAY_FRAMES = 86;
const FADE_STEP = 87;
const LINE_CAPACITY = 88;
const ALLPASS_CAPACITY = 89;

// Offsets in the state. The rings follow: pre-delay, allpasses, lines.
const LENGTHS = 16;
const OLD_LENGTHS = 80;
const DAMPERS = 144;
const ROTORS = 208;
const INPUT_FILTERS = 272;
const ALLPASS_LENGTHS = 304;
const RINGS = 352;

// Which lanes change sign. They are in memory because V8 builds a vector constant anew at each use.
const ALTERNATE = memory.data<f32>([1, -1, 1, -1], 16);
const HALVES = memory.data<f32>([1, 1, -1, -1], 16);
const INNER = memory.data<f32>([1, -1, -1, 1], 16);
const LAST = memory.data<f32>([1, 1, 1, -1], 16);
const SECOND = memory.data<f32>([1, -1, 1, 1], 16);
const THIRD = memory.data<f32>([1, 1, -1, 1], 16);
const HALF = memory.data<f32>([0.5]);
/** Between rings, so that their write positions do not all fall in one set of the cache. */
const PADDING_BYTES = 320;

/** The stages take turns over a run of frames, which is never longer than the shortest line. */
const RUN_FRAMES = 64;
const RUN_BYTES = RUN_FRAMES * 16;
const DIFFUSED = memory.data(RUN_BYTES, 16);
const TAPS = memory.data(4 * RUN_BYTES, 16);

@unmanaged
class Tank {
  started: bool;
  clock: i32;
  oldShare: f32;
}

/** Both capacities are powers of two. */
export function fxReverbStateBytes(lineCapacity: i32, allpassCapacity: i32): i32 {
  return RINGS + 64 * allpassCapacity + 64 * lineCapacity + 8 * PADDING_BYTES;
}

/** Four taps, each so many bytes behind `now`, of a ring whose frames are vectors. */
function gather(ring: usize, mask: i32, now: i32, a: i32, b: i32, c: i32, d: i32): v128 {
  let taps = v128.load32_zero(ring + ((now - a) & mask));
  taps = v128.load32_lane(ring + ((now - b) & mask), taps, 1, 4);
  taps = v128.load32_lane(ring + ((now - c) & mask), taps, 2, 8);
  return v128.load32_lane(ring + ((now - d) & mask), taps, 3, 12);
}

/** An orthonormal Hadamard transform across the lanes. */
function scatter(lanes: v128): v128 {
  const pairs = lanesMulAdd(lanes, v128.load(ALTERNATE), v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2));
  const sums = lanesMulAdd(pairs, v128.load(HALVES), v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1));
  return f32x4.mul(sums, v128.load32_splat(HALF));
}

/** Low cut, high cut and pre-delay. */
function condition(state: usize, controls: usize, mask: i32, now: i32, left: usize, right: usize, bytes: i32): void {
  const lowCutRate = f32x4.splat(controlValue(controls, LOW_CUT_RATE));
  const highCutRate = f32x4.splat(controlValue(controls, HIGH_CUT_RATE));
  const delayBytes = (<i32>controlTarget(controls, PRE_DELAY_FRAMES)) << 4;
  let rumble = v128.load(state, INPUT_FILTERS);
  let body = v128.load(state, INPUT_FILTERS + 16);
  for (let at = 0; at < bytes; at += 16) {
    const pair = v128.load32_lane(right + (at >> 2), v128.load32_zero(left + (at >> 2)), 1);
    const above = f32x4.sub(f32x4.mul(v128.shuffle<f32>(pair, pair, 0, 1, 0, 1), v128.load(LAST)), rumble);
    const rumbleStep = f32x4.mul(above, lowCutRate);
    const bodyStep = f32x4.mul(f32x4.sub(f32x4.sub(above, rumbleStep), body), highCutRate);
    rumble = f32x4.add(f32x4.add(rumble, rumbleStep), rumbleStep);
    body = f32x4.add(body, bodyStep);
    v128.store(state + ((now + at) & mask), flushFloats(body), RINGS);
    body = f32x4.add(body, bodyStep);
    v128.store(at, v128.load(state + ((now + at - delayBytes) & mask), RINGS), DIFFUSED);
  }
  v128.store(state, rumble, INPUT_FILTERS);
  v128.store(state, body, INPUT_FILTERS + 16);
}

function diffuse(ring: usize, mask: i32, now: i32, lengths: usize, gain: v128, bytes: i32): void {
  const a = load<i32>(lengths) << 4;
  const b = load<i32>(lengths, 4) << 4;
  const c = load<i32>(lengths, 8) << 4;
  const d = load<i32>(lengths, 12) << 4;
  for (let at = 0; at < bytes; at += 16) {
    const delayed = inline.always(gather(ring, mask, now + at, a, b, c, d));
    const fed = flushFloats(lanesMulAdd(delayed, gain, v128.load(at, DIFFUSED)));
    v128.store(ring + ((now + at) & mask), fed);
    v128.store(at, inline.always(scatter(f32x4.sub(delayed, f32x4.mul(fed, gain)))), DIFFUSED);
  }
}

/** Reads four lines, and takes from each what a trip round it should lose, in the bass and in the treble. */
function readLines(state: usize, controls: usize, ring: usize, mask: i32, now: i32, group: i32, bytes: i32): void {
  const lanes = state + group * 16;
  const a = load<i32>(lanes, LENGTHS) << 4;
  const b = load<i32>(lanes, LENGTHS + 4) << 4;
  const c = load<i32>(lanes, LENGTHS + 8) << 4;
  const d = load<i32>(lanes, LENGTHS + 12) << 4;
  const oldShare = changetype<Tank>(state).oldShare;
  const rate = f32x4.splat(controlValue(controls, DAMPING_RATE));
  const highGain = controlVector(controls, HIGH_GAINS + 4 * group);
  const lowExtra = f32x4.sub(controlVector(controls, LOW_GAINS + 4 * group), highGain);
  let damper = v128.load(lanes, DAMPERS);
  for (let at = 0; at < bytes; at += 16) {
    let taps = inline.always(gather(ring, mask, now + at, a, b, c, d));
    if (oldShare > 0) {
      const old = gather(
        ring,
        mask,
        now + at,
        load<i32>(lanes, OLD_LENGTHS) << 4,
        load<i32>(lanes, OLD_LENGTHS + 4) << 4,
        load<i32>(lanes, OLD_LENGTHS + 8) << 4,
        load<i32>(lanes, OLD_LENGTHS + 12) << 4,
      );
      taps = lanesMulAdd(f32x4.sub(old, taps), f32x4.splat(oldShare), taps);
    }
    const step = f32x4.mul(f32x4.sub(taps, damper), rate);
    const low = f32x4.add(damper, step);
    damper = f32x4.add(low, step);
    v128.store(group * RUN_BYTES + at, lanesMulAdd(low, lowExtra, f32x4.mul(taps, highGain)), TAPS);
  }
  v128.store(lanes, damper, DAMPERS);
}

/** The Hadamard transform across the four groups, in place, and the output from two of them. */
function mixGroups(controls: usize, left: usize, right: usize, bytes: i32): void {
  const half = f32x4.splat(0.5);
  const dry = f32x4.splat(controlValue(controls, DRY));
  const early = f32x4.splat(controlValue(controls, EARLY));
  const late = f32x4.splat(controlValue(controls, LATE));
  for (let at = 0; at < bytes; at += 16) {
    const a = f32x4.mul(v128.load(at, TAPS), half);
    const b = f32x4.mul(v128.load(at, TAPS + RUN_BYTES), half);
    const c = f32x4.mul(v128.load(at, TAPS + 2 * RUN_BYTES), half);
    const d = f32x4.mul(v128.load(at, TAPS + 3 * RUN_BYTES), half);
    const toLeft = f32x4.add(f32x4.sub(a, b), f32x4.sub(c, d));
    const toRight = f32x4.sub(f32x4.add(a, b), f32x4.add(c, d));
    v128.store(at, toLeft, TAPS);
    v128.store(at, toRight, TAPS + RUN_BYTES);
    v128.store(at, f32x4.sub(f32x4.sub(a, b), f32x4.sub(c, d)), TAPS + 2 * RUN_BYTES);
    v128.store(at, f32x4.add(f32x4.add(a, b), f32x4.add(c, d)), TAPS + 3 * RUN_BYTES);

    const lefts = f32x4.mul(toLeft, v128.load(SECOND));
    const rights = f32x4.mul(toRight, v128.load(THIRD));
    const pairs = f32x4.add(v128.shuffle<f32>(lefts, rights, 0, 4, 1, 5), v128.shuffle<f32>(lefts, rights, 2, 6, 3, 7));
    const tail = f32x4.add(pairs, v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1));
    const input = v128.load32_lane(right + (at >> 2), v128.load32_zero(left + (at >> 2)), 1);
    const wet = flushFloats(lanesMulAdd(v128.load(at, DIFFUSED), early, f32x4.mul(tail, late)));
    const output = lanesMulAdd(input, dry, wet);
    v128.store32_lane(left + (at >> 2), output, 0);
    v128.store32_lane(right + (at >> 2), output, 1);
  }
}

/** Rotates two groups into each other by the rotor's angles, adds the input, and writes them to their lines. */
function writeLines(state: usize, controls: usize, ring: usize, mask: i32, now: i32, pair: i32, bytes: i32): void {
  const nextRing = ring + mask + 1 + PADDING_BYTES;
  const radians = controlVector(controls, TURN_RADIANS + 4 * pair);
  const taps = TAPS + 2 * pair * RUN_BYTES;
  let cos = v128.load(state + 32 * pair, ROTORS);
  let sin = v128.load(state + 32 * pair, ROTORS + 16);
  for (let at = 0; at < bytes; at += 16) {
    cos = f32x4.sub(cos, f32x4.mul(sin, radians));
    sin = lanesMulAdd(cos, radians, sin);
    const a = inline.always(scatter(v128.load(taps + at)));
    const b = inline.always(scatter(v128.load(taps + at, RUN_BYTES)));
    let input = v128.load(at, DIFFUSED);
    if (pair) input = v128.shuffle<f32>(input, input, 3, 2, 1, 0);
    const swapped = f32x4.mul(v128.shuffle<f32>(input, input, 2, 3, 0, 1), v128.load(INNER));
    const place = (now + at) & mask;
    v128.store(ring + place, flushFloats(f32x4.add(input, lanesMulAdd(a, cos, f32x4.mul(b, sin)))));
    v128.store(nextRing + place, flushFloats(f32x4.add(swapped, f32x4.sub(f32x4.mul(b, cos), f32x4.mul(a, sin)))));
  }
  v128.store(state + 32 * pair, cos, ROTORS);
  v128.store(state + 32 * pair, sin, ROTORS + 16);
}

/** Keeps the filters out of denormals and the rotors on their circle. On a fixed clock, so block size cannot matter. */
function tidy(state: usize): void {
  for (let at = state + DAMPERS; at < state + DAMPERS + 64; at += 16) v128.store(at, flushFloats(v128.load(at)));
  for (let at = state + INPUT_FILTERS; at < state + INPUT_FILTERS + 32; at += 16)
    v128.store(at, flushFloats(v128.load(at)));
  for (let at = state + ROTORS; at < state + ROTORS + 64; at += 32) {
    const cos = v128.load(at);
    const sin = v128.load(at, 16);
    const radius = f32x4.sqrt(lanesMulAdd(cos, cos, f32x4.mul(sin, sin)));
    v128.store(at, f32x4.div(cos, radius));
    v128.store(at, f32x4.div(sin, radius), 16);
  }
}

function copyLengths(target: usize, controls: usize, first: i32, count: i32): void {
  for (let index = 0; index < count; index++)
    store<i32>(target + index * 4, <i32>controlTarget(controls, first + index));
}

function lengthsChanged(state: usize, controls: usize): bool {
  for (let line = 0; line < 16; line++) {
    if (load<i32>(state + line * 4, LENGTHS) !== <i32>controlTarget(controls, LINE_FRAMES + line)) return true;
  }
  return false;
}

function shortestLine(state: usize): i32 {
  let frames = RUN_FRAMES;
  for (let line = 0; line < 16; line++) frames = min(frames, load<i32>(state + line * 4, LENGTHS));
  return frames;
}

function processRun(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  const allpassMask = ((<i32>controlTarget(controls, ALLPASS_CAPACITY)) << 4) - 1;
  const lineMask = ((<i32>controlTarget(controls, LINE_CAPACITY)) << 4) - 1;
  const allpassBytes = allpassMask + 1 + PADDING_BYTES;
  const lineBytes = lineMask + 1 + PADDING_BYTES;
  const lines = state + RINGS + 4 * allpassBytes;
  const now = changetype<Tank>(state).clock << 4;
  const bytes = frames << 4;
  condition(state, controls, allpassMask, now, left, right, bytes);
  for (let stage = 0; stage < 3; stage++) {
    const gain = controlVector(controls, ALLPASS_GAINS + stage * 4);
    diffuse(
      state + RINGS + (stage + 1) * allpassBytes,
      allpassMask,
      now,
      state + ALLPASS_LENGTHS + stage * 16,
      gain,
      bytes,
    );
  }
  for (let group = 0; group < 4; group++)
    readLines(state, controls, lines + group * lineBytes, lineMask, now, group, bytes);
  mixGroups(controls, left, right, bytes);
  for (let pair = 0; pair < 2; pair++)
    writeLines(state, controls, lines + 2 * pair * lineBytes, lineMask, now, pair, bytes);
}

export function fxReverbProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  const tank = changetype<Tank>(state);
  if (!tank.started) {
    copyLengths(state + LENGTHS, controls, LINE_FRAMES, 16);
    copyLengths(state + ALLPASS_LENGTHS, controls, ALLPASS_FRAMES, 12);
    v128.store(state + ROTORS, f32x4.splat(1));
    v128.store(state + ROTORS + 32, f32x4.splat(1));
    tank.started = true;
  }
  let resizing = lengthsChanged(state, controls);
  for (let done = 0; done < frames;) {
    if (resizing && tank.oldShare <= 0) {
      memory.copy(state + OLD_LENGTHS, state + LENGTHS, 64);
      copyLengths(state + LENGTHS, controls, LINE_FRAMES, 16);
      tank.oldShare = 1;
      resizing = false;
    }
    let run = 1;
    if (controlsGliding(controls)) controlsAdvance(controls);
    else if (tank.oldShare <= 0)
      run = min(min(frames - done, shortestLine(state)), RUN_FRAMES - (tank.clock & (RUN_FRAMES - 1)));
    processRun(state, controls, left + (done << 2), right + (done << 2), run);
    if (tank.oldShare > 0) tank.oldShare -= controlValue(controls, FADE_STEP);
    done += run;
    tank.clock += run;
    if ((tank.clock & (RUN_FRAMES - 1)) === 0) tidy(state);
  }
}

/** Passes over silence. Only the rotors move in it, and by the same steps, so that no sample changes. */
export function fxReverbRest(state: usize, controls: usize, frames: i32): void {
  const tank = changetype<Tank>(state);
  for (let done = 0; done < frames;) {
    const run = min(frames - done, RUN_FRAMES - (tank.clock & (RUN_FRAMES - 1)));
    for (let pair = 0; pair < 2; pair++) {
      const radians = controlVector(controls, TURN_RADIANS + 4 * pair);
      let cos = v128.load(state + 32 * pair, ROTORS);
      let sin = v128.load(state + 32 * pair, ROTORS + 16);
      for (let frame = 0; frame < run; frame++) {
        cos = f32x4.sub(cos, f32x4.mul(sin, radians));
        sin = lanesMulAdd(cos, radians, sin);
      }
      v128.store(state + 32 * pair, cos, ROTORS);
      v128.store(state + 32 * pair, sin, ROTORS + 16);
    }
    done += run;
    tank.clock += run;
    if ((tank.clock & (RUN_FRAMES - 1)) === 0) tidy(state);
  }
}
