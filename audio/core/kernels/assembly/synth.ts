// A note is a sum of decaying sines and bands of noise, each a closed function of the frames since the note began.
// Nothing is remembered between calls, so any stretch of a song can be played first and sounds the same.
import { lanesExp2, lanesMulAdd } from './lanes';
import { mixAdd } from './mix';

/** As midi/voice.ts packs it. Rates are in halvings a frame. */
@unmanaged
class Voice {
  partialCount: f32;
  attackRate: f32;
  releaseRate: f32;
  vibratoCycles: f32;
  vibratoFrames: f32;
  vibratoOnsetRate: f32;
  sweepFrames: f32;
  sweepRate: f32;
}

@unmanaged
class Partial {
  cycles: f32;
  levelOctaves: f32;
  decayRate: f32;
  /** How much a soft note loses of it. */
  softnessOctaves: f32;
  noiseCycles: f32;
  startPhase: f32;
  left: f32;
  right: f32;
}

const RUN_FRAMES = 256;
const WARP = memory.data(RUN_FRAMES * 4, 16);
const LEFT = memory.data(RUN_FRAMES * 4, 16);
const RIGHT = memory.data(RUN_FRAMES * 4, 16);
const INAUDIBLE_OCTAVES: f32 = -15;
const TURN: f64 = 4294967296;

function frameLanes(first: i32): v128 {
  return i32x4.add(i32x4.splat(first), i32x4(0, 1, 2, 3));
}

/** In cycles. Whole numbers wrap exactly, so the pitch is as true after a minute as at the start. */
function phaseAt(frames: v128, cycles: f32): v128 {
  const phase = i32x4.mul(frames, i32x4.splat(<i32>(<i64>(cycles * TURN))));
  return f32x4.mul(f32x4.convert_i32x4_s(phase), f32x4.splat(<f32>(1 / TURN)));
}

function sine(cycles: v128): v128 {
  const x = f32x4.sub(cycles, f32x4.nearest(cycles));
  const square = f32x4.mul(x, x);
  let series = lanesMulAdd(square, f32x4.splat(32.7813964), f32x4.splat(-74.4775451));
  series = lanesMulAdd(square, series, f32x4.splat(81.3668152));
  series = lanesMulAdd(square, series, f32x4.splat(-41.3312145));
  return f32x4.mul(x, lanesMulAdd(square, series, f32x4.splat(6.2830558)));
}

function halvings(count: v128): v128 {
  return lanesExp2(f32x4.pmax(f32x4.neg(count), f32x4.splat(-40)));
}

function hash(values: v128): v128 {
  let mixed = i32x4.mul(values, i32x4.splat(0x2c1b3c6d));
  mixed = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 15)), i32x4.splat(0x297a2d39));
  mixed = i32x4.mul(v128.xor(mixed, i32x4.shr_u(mixed, 13)), i32x4.splat(0x2c1b3c6d));
  return f32x4.mul(f32x4.convert_i32x4_s(mixed), f32x4.splat(<f32>(2 / TURN)));
}

/** Random values joined by smooth curves: low-passed noise, which a sine then carries to its band. */
function noise(position: v128, seed: i32): v128 {
  const whole = f32x4.floor(position);
  const index = i32x4.add(i32x4.trunc_sat_f32x4_s(whole), i32x4.splat(seed));
  const share = f32x4.sub(position, whole);
  const eased = f32x4.mul(f32x4.mul(share, share), f32x4.sub(f32x4.splat(3), f32x4.add(share, share)));
  const from = hash(index);
  return lanesMulAdd(f32x4.sub(hash(i32x4.add(index, i32x4.splat(1))), from), eased, from);
}

/** Vibrato and a drum's falling pitch, as frames gained on the clock. */
function warpClock(voice: Voice, firstFrame: i32, count: i32): void {
  const one = f32x4.splat(1);
  for (let frame = 0; frame < count; frame += 4) {
    const frames = frameLanes(firstFrame + frame);
    const age = f32x4.convert_i32x4_s(frames);
    const onset = f32x4.sub(one, halvings(f32x4.mul(age, f32x4.splat(voice.vibratoOnsetRate))));
    const vibrato = f32x4.mul(
      sine(phaseAt(frames, voice.vibratoCycles)),
      f32x4.mul(onset, f32x4.splat(voice.vibratoFrames)),
    );
    const swept = f32x4.sub(one, halvings(f32x4.mul(age, f32x4.splat(voice.sweepRate))));
    v128.store(WARP + (frame << 2), lanesMulAdd(swept, f32x4.splat(voice.sweepFrames), vibrato));
  }
}

function addPartial(partial: Partial, firstFrame: i32, count: i32, softness: f32, seed: i32): void {
  const levelOctaves = partial.levelOctaves - softness * partial.softnessOctaves;
  const cycles = partial.cycles;
  const decayRate = partial.decayRate;
  const noiseCycles = partial.noiseCycles;
  if (levelOctaves - <f32>firstFrame * decayRate <= INAUDIBLE_OCTAVES) return;
  const floor = f32x4.splat(INAUDIBLE_OCTAVES);
  for (let frame = 0; frame < count; frame += 4) {
    const at = frame << 2;
    const frames = frameLanes(firstFrame + frame);
    const age = f32x4.convert_i32x4_s(frames);
    const octaves = f32x4.sub(f32x4.splat(levelOctaves), f32x4.mul(age, f32x4.splat(decayRate)));
    const phase = f32x4.add(
      phaseAt(frames, cycles),
      lanesMulAdd(v128.load(WARP + at), f32x4.splat(cycles), f32x4.splat(partial.startPhase)),
    );
    let sample = f32x4.mul(sine(phase), v128.and(lanesExp2(f32x4.pmax(octaves, floor)), f32x4.gt(octaves, floor)));
    if (noiseCycles > 0) sample = f32x4.mul(sample, noise(f32x4.mul(age, f32x4.splat(noiseCycles)), seed));
    v128.store(LEFT + at, lanesMulAdd(sample, f32x4.splat(partial.left), v128.load(LEFT + at)));
    v128.store(RIGHT + at, lanesMulAdd(sample, f32x4.splat(partial.right), v128.load(RIGHT + at)));
  }
}

/** Adds `frames` of a note, from `ageFrames` after its start. It is released at `heldFrames` and gone by `endFrames`. */
export function synthAddNote(
  pointer: usize,
  ageFrames: i32,
  heldFrames: f32,
  endFrames: f32,
  cutFrames: f32,
  softness: f32,
  seed: i32,
  leftGain: f32,
  rightGain: f32,
  left: usize,
  right: usize,
  frames: i32,
): void {
  const voice = changetype<Voice>(pointer);
  const one = f32x4.splat(1);
  for (let done = 0; done < frames; done += RUN_FRAMES) {
    const count = min(frames - done, RUN_FRAMES);
    const firstFrame = ageFrames + done;
    memory.fill(LEFT, 0, RUN_FRAMES * 4);
    memory.fill(RIGHT, 0, RUN_FRAMES * 4);
    warpClock(voice, firstFrame, count);
    for (let index = 0; index < <i32>voice.partialCount; index++) {
      const partial = changetype<Partial>(pointer + offsetof<Voice>() + index * offsetof<Partial>());
      addPartial(partial, firstFrame, count, softness, (seed * 64 + index) * 1000003);
    }
    for (let frame = 0; frame < count; frame += 4) {
      const at = frame << 2;
      const age = f32x4.convert_i32x4_s(frameLanes(firstFrame + frame));
      const attack = f32x4.sub(one, halvings(f32x4.mul(age, f32x4.splat(voice.attackRate))));
      const released = f32x4.pmax(f32x4.sub(age, f32x4.splat(heldFrames)), f32x4.splat(0));
      const cut = f32x4.pmin(f32x4.div(f32x4.sub(f32x4.splat(endFrames), age), f32x4.splat(cutFrames)), one);
      const envelope = f32x4.mul(f32x4.mul(attack, cut), halvings(f32x4.mul(released, f32x4.splat(voice.releaseRate))));
      v128.store(LEFT + at, f32x4.mul(v128.load(LEFT + at), f32x4.mul(envelope, f32x4.splat(leftGain))));
      v128.store(RIGHT + at, f32x4.mul(v128.load(RIGHT + at), f32x4.mul(envelope, f32x4.splat(rightGain))));
    }
    mixAdd(left + (done << 2), LEFT, count);
    mixAdd(right + (done << 2), RIGHT, count);
  }
}
