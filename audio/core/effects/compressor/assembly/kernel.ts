// Feed-forward, with the gain smoothed in decibels after the curve, so that attack and release mean the same at any level.
import { controlsAdvance, controlsGliding, controlValue } from '../../../kernels/assembly/controls';
import { lanesExp2, lanesLog2, lanesMulAdd } from '../../../kernels/assembly/lanes';

const THRESHOLD_DB = 0;
const SLOPE = 1;
const KNEE_DB = 2;
const MAKEUP_DB = 3;
const ATTACK_RATE = 4;
const RELEASE_RATE = 5;

const DB_PER_OCTAVE: f32 = 6.0205999;
const RUN_FRAMES = 256;
const SCRATCH = memory.data(RUN_FRAMES * 4, 16);
/** V8 builds a vector constant anew at each use. The floors keep the envelope from decaying into denormals. */
const OCTAVE = memory.data<f32>([DB_PER_OCTAVE, 1 / DB_PER_OCTAVE]);
const FLOORS = memory.data<f32>([1e-6, 1e-12]);

@unmanaged
class Envelope {
  heldDb: f64;
  reductionDb: f64;
  deepestDb: f64;
}

export function fxCompressorStateBytes(): i32 {
  return offsetof<Envelope>();
}

export function fxCompressorTakeReductionDb(state: usize): f64 {
  const envelope = changetype<Envelope>(state);
  const deepestDb = envelope.deepestDb;
  envelope.deepestDb = 0;
  return deepestDb;
}

export function fxCompressorProcess(
  state: usize,
  controls: usize,
  left: usize,
  right: usize,
  frames: i32,
  keyLeft: usize,
  keyRight: usize,
): void {
  for (let done = 0; done < frames;) {
    let run = min(frames - done, RUN_FRAMES);
    if (controlsGliding(controls)) {
      controlsAdvance(controls);
      run = 1;
    }
    applyCurve(controls, keyLeft + (done << 2), keyRight + (done << 2), run << 2);
    smooth(changetype<Envelope>(state), controls, run << 2);
    applyGain(controlValue(controls, MAKEUP_DB), left + (done << 2), right + (done << 2), run << 2);
    done += run;
  }
}

function applyCurve(controls: usize, left: usize, right: usize, bytes: i32): void {
  const kneeDb = max<f32>(controlValue(controls, KNEE_DB), 1e-3);
  const knee = f32x4.splat(kneeDb);
  const bend = f32x4.splat(0.5 / kneeDb);
  const kneeStart = f32x4.splat(controlValue(controls, THRESHOLD_DB) - kneeDb / 2);
  const slope = f32x4.splat(controlValue(controls, SLOPE));
  const dbPerOctave = v128.load32_splat(OCTAVE);
  const leastOver = v128.load32_splat(FLOORS);
  const leastWanted = v128.load32_splat(FLOORS, 4);
  for (let at = 0; at < bytes; at += 16) {
    const level = f32x4.pmax(f32x4.abs(v128.load(left + at)), f32x4.abs(v128.load(right + at)));
    const levelDb = f32x4.mul(inline.always(lanesLog2(level)), dbPerOctave);
    const over = f32x4.pmax(leastOver, f32x4.sub(levelDb, kneeStart));
    const inKnee = f32x4.pmin(over, knee);
    const curved = lanesMulAdd(f32x4.mul(inKnee, inKnee), bend, f32x4.sub(over, inKnee));
    v128.store(SCRATCH + at, lanesMulAdd(curved, slope, leastWanted));
  }
}

/** In the first lane of vectors, since their maximum has no branch to mispredict, unlike the scalar one. */
function smooth(envelope: Envelope, controls: usize, bytes: i32): void {
  const attack = <f64>controlValue(controls, ATTACK_RATE);
  const release = <f64>controlValue(controls, RELEASE_RATE);
  const attackTaken = f64x2.splat(attack);
  const attackKept = f64x2.splat(1 - attack);
  const releaseTaken = f64x2.splat(release);
  const releaseKept = f64x2.splat(1 - release);
  let heldDb = f64x2(envelope.heldDb, 0);
  let reductionDb = f64x2(envelope.reductionDb, 0);
  let deepestDb = f64x2(envelope.deepestDb, 0);
  for (let at = 0; at < bytes; at += 4) {
    const wantedDb = f64x2.promote_low_f32x4(v128.load32_zero(at, SCRATCH));
    heldDb = f64x2.pmax(f64x2.add(f64x2.mul(heldDb, releaseKept), f64x2.mul(wantedDb, releaseTaken)), wantedDb);
    reductionDb = f64x2.add(f64x2.mul(reductionDb, attackKept), f64x2.mul(heldDb, attackTaken));
    deepestDb = f64x2.pmax(deepestDb, reductionDb);
    v128.store32_lane(at, f32x4.demote_f64x2_zero(reductionDb), 0, SCRATCH);
  }
  envelope.heldDb = f64x2.extract_lane(heldDb, 0);
  envelope.reductionDb = f64x2.extract_lane(reductionDb, 0);
  envelope.deepestDb = f64x2.extract_lane(deepestDb, 0);
}

function applyGain(makeupDb: f32, left: usize, right: usize, bytes: i32): void {
  const makeup = f32x4.splat(makeupDb);
  const octavesPerDb = v128.load32_splat(OCTAVE, 4);
  for (let at = 0; at < bytes; at += 16) {
    const gain = inline.always(lanesExp2(f32x4.mul(f32x4.sub(makeup, v128.load(SCRATCH + at)), octavesPerDb)));
    if (at + 16 <= bytes) {
      v128.store(left + at, f32x4.mul(v128.load(left + at), gain));
      v128.store(right + at, f32x4.mul(v128.load(right + at), gain));
    } else {
      v128.store(SCRATCH + at, gain);
      for (let last = at; last < bytes; last += 4) {
        store<f32>(left + last, load<f32>(left + last) * load<f32>(SCRATCH + last));
        store<f32>(right + last, load<f32>(right + last) * load<f32>(SCRATCH + last));
      }
    }
  }
}
