// Three stages of four allpasses feed a network of sixteen delays. The feedback matrix turns slowly, which smears
// the modes as modulated delays would, but loses no energy and so leaves the decay exact.
import { controlsAdvance, controlsGliding, controlTarget, controlValue, controlVector } from './controls';
import { flushFloats, lanesMulAdd, lanesSum } from './lanes';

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
const THREE_HALVES = memory.data<f32>([1.5]);
/** Between rings, so that their write positions do not all fall in one set of the cache. */
const PADDING_BYTES = 320;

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

/** Four taps of a ring whose frames are vectors. */
function gather(ring: usize, lengths: usize, clock: i32, mask: i32): v128 {
  let taps = v128.load32_zero(ring + (((clock - load<i32>(lengths)) & mask) << 4));
  taps = v128.load32_lane(ring + (((clock - load<i32>(lengths, 4)) & mask) << 4), taps, 1, 4);
  taps = v128.load32_lane(ring + (((clock - load<i32>(lengths, 8)) & mask) << 4), taps, 2, 8);
  return v128.load32_lane(ring + (((clock - load<i32>(lengths, 12)) & mask) << 4), taps, 3, 12);
}

/** An orthonormal Hadamard transform across the lanes. */
function scatter(lanes: v128): v128 {
  const pairs = lanesMulAdd(lanes, v128.load(ALTERNATE), v128.shuffle<f32>(lanes, lanes, 1, 0, 3, 2));
  return f32x4.mul(
    lanesMulAdd(pairs, v128.load(HALVES), v128.shuffle<f32>(pairs, pairs, 2, 3, 0, 1)),
    v128.load32_splat(HALF),
  );
}

function onePole(at: usize, input: v128, rate: f32): v128 {
  const step = f32x4.mul(f32x4.sub(input, v128.load(at)), f32x4.splat(rate));
  const low = f32x4.add(v128.load(at), step);
  v128.store(at, flushFloats(f32x4.add(low, step)));
  return low;
}

function readLines(state: usize, controls: usize, lines: usize, mask: i32, first: i32): v128 {
  const tank = changetype<Tank>(state);
  const ring = lines + ((mask + 1) * 4 + PADDING_BYTES / 4) * first;
  let taps = gather(ring, state + LENGTHS + first * 4, tank.clock, mask);
  if (tank.oldShare > 0) {
    const old = gather(ring, state + OLD_LENGTHS + first * 4, tank.clock, mask);
    taps = lanesMulAdd(f32x4.sub(old, taps), f32x4.splat(tank.oldShare), taps);
  }
  const low = onePole(state + DAMPERS + first * 4, taps, controlValue(controls, DAMPING_RATE));
  const high = f32x4.mul(f32x4.sub(taps, low), controlVector(controls, HIGH_GAINS + first));
  return lanesMulAdd(low, controlVector(controls, LOW_GAINS + first), high);
}

/** Rotates two vectors into each other by the rotor's angles, adds the input, and writes them to their lines. */
function turnInto(target: usize, ringBytes: i32, rotor: usize, radians: v128, a: v128, b: v128, input: v128): void {
  const oldCos = v128.load(rotor);
  const oldSin = v128.load(rotor, 16);
  const scale = f32x4.sub(
    v128.load32_splat(THREE_HALVES),
    f32x4.mul(v128.load32_splat(HALF), lanesMulAdd(oldCos, oldCos, f32x4.mul(oldSin, oldSin))),
  );
  const cos = f32x4.mul(f32x4.sub(oldCos, f32x4.mul(oldSin, radians)), scale);
  const sin = f32x4.mul(lanesMulAdd(oldCos, radians, oldSin), scale);
  v128.store(rotor, cos);
  v128.store(rotor, sin, 16);
  const swapped = f32x4.mul(v128.shuffle<f32>(input, input, 2, 3, 0, 1), v128.load(INNER));
  v128.store(target, flushFloats(f32x4.add(input, lanesMulAdd(a, cos, f32x4.mul(b, sin)))));
  v128.store(target + ringBytes, flushFloats(f32x4.add(swapped, f32x4.sub(f32x4.mul(b, cos), f32x4.mul(a, sin)))));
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

export function fxReverbProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  const tank = changetype<Tank>(state);
  if (!tank.started) {
    copyLengths(state + LENGTHS, controls, LINE_FRAMES, 16);
    copyLengths(state + ALLPASS_LENGTHS, controls, ALLPASS_FRAMES, 12);
    v128.store(state + ROTORS, f32x4.splat(1));
    v128.store(state + ROTORS + 32, f32x4.splat(1));
    tank.started = true;
  }
  const allpassMask = <i32>controlTarget(controls, ALLPASS_CAPACITY) - 1;
  const lineMask = <i32>controlTarget(controls, LINE_CAPACITY) - 1;
  const preDelayFrames = <i32>controlTarget(controls, PRE_DELAY_FRAMES);
  const allpassBytes = ((allpassMask + 1) << 4) + PADDING_BYTES;
  const lineBytes = ((lineMask + 1) << 4) + PADDING_BYTES;
  const lines = state + RINGS + 4 * allpassBytes;
  let resizing = lengthsChanged(state, controls);

  for (let offset = 0; offset < frames << 2; offset += 4) {
    if (controlsGliding(controls)) controlsAdvance(controls);
    if (resizing && tank.oldShare <= 0) {
      memory.copy(state + OLD_LENGTHS, state + LENGTHS, 64);
      copyLengths(state + LENGTHS, controls, LINE_FRAMES, 16);
      tank.oldShare = 1;
      resizing = false;
    }
    const clock = tank.clock;
    const dryLeft = load<f32>(left + offset);
    const dryRight = load<f32>(right + offset);

    let diffused = f32x4(dryLeft, dryRight, dryLeft, dryRight);
    diffused = f32x4.sub(diffused, onePole(state + INPUT_FILTERS, diffused, controlValue(controls, LOW_CUT_RATE)));
    diffused = onePole(state + INPUT_FILTERS + 16, diffused, controlValue(controls, HIGH_CUT_RATE));
    v128.store(state + RINGS + ((clock & allpassMask) << 4), diffused);
    diffused = v128.load(state + RINGS + (((clock - preDelayFrames) & allpassMask) << 4));
    diffused = f32x4.mul(diffused, v128.load(LAST));
    for (let stage = 0; stage < 3; stage++) {
      const ring = state + RINGS + (stage + 1) * allpassBytes;
      const gain = controlVector(controls, ALLPASS_GAINS + stage * 4);
      const delayed = gather(ring, state + ALLPASS_LENGTHS + stage * 16, clock, allpassMask);
      const fed = flushFloats(lanesMulAdd(delayed, gain, diffused));
      v128.store(ring + ((clock & allpassMask) << 4), fed);
      diffused = scatter(f32x4.sub(delayed, f32x4.mul(fed, gain)));
    }

    const a = inline.always(readLines(state, controls, lines, lineMask, 0));
    const b = inline.always(readLines(state, controls, lines, lineMask, 4));
    const c = inline.always(readLines(state, controls, lines, lineMask, 8));
    const d = inline.always(readLines(state, controls, lines, lineMask, 12));
    const half = v128.load32_splat(HALF);
    const sumAb = f32x4.mul(f32x4.add(a, b), half);
    const sumCd = f32x4.mul(f32x4.add(c, d), half);
    const differenceAb = f32x4.mul(f32x4.sub(a, b), half);
    const differenceCd = f32x4.mul(f32x4.sub(c, d), half);
    const first = f32x4.add(sumAb, sumCd);
    const second = f32x4.add(differenceAb, differenceCd);
    const third = f32x4.sub(sumAb, sumCd);
    const fourth = f32x4.sub(differenceAb, differenceCd);
    const target = lines + ((clock & lineMask) << 4);
    const reversed = v128.shuffle<f32>(diffused, diffused, 3, 2, 1, 0);
    inline.always(
      turnInto(
        target,
        lineBytes,
        state + ROTORS,
        controlVector(controls, TURN_RADIANS),
        scatter(second),
        scatter(third),
        diffused,
      ),
    );
    inline.always(
      turnInto(
        target + 2 * lineBytes,
        lineBytes,
        state + ROTORS + 32,
        controlVector(controls, TURN_RADIANS + 4),
        scatter(fourth),
        scatter(first),
        reversed,
      ),
    );

    const dry = controlValue(controls, DRY);
    const early = controlValue(controls, EARLY);
    const late = controlValue(controls, LATE);
    const lateLeft = lanesSum(f32x4.mul(second, v128.load(SECOND)));
    const lateRight = lanesSum(f32x4.mul(third, v128.load(THIRD)));
    store<f32>(left + offset, dryLeft * dry + f32x4.extract_lane(diffused, 0) * early + lateLeft * late);
    store<f32>(right + offset, dryRight * dry + f32x4.extract_lane(diffused, 1) * early + lateRight * late);
    if (tank.oldShare > 0) tank.oldShare -= controlValue(controls, FADE_STEP);
    tank.clock = clock + 1;
  }
}
