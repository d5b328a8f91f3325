// The gain is decided once a step, and reached in a straight line over the next.
import { controlsAdvance, controlsGliding, controlValue } from '../../../kernels/assembly/controls';

const TARGET_DB = 0;
const REACH_DB = 1;
const PAUSE_DB = 2;
const RIDE_RATE = 3;
const WINDOW_RATE = 4;
const EASING_RATE = 5;

const STEP_FRAMES = 32;
/** The start and end of a word lie further than this under the phrase, and would pull the fader up. */
const FADE_DB: f64 = 12;
/** A phrase that comes in this much too loud is caught faster. */
const JUMP_DB: f64 = 3;

@unmanaged
class Rider {
  energy: f64;
  power: f64;
  /** The latest loud level, against the target. It sinks slowly. */
  recentDb: f64;
  rideDb: f64;
  gainDb: f64;
  /** The gain less 1, so that all zeros is rest. */
  excess: f64;
  slope: f64;
  deepestDb: f64;
  frames: i32;
}

export function fxLevellerStateBytes(): i32 {
  return offsetof<Rider>();
}

export function fxLevellerStepFrames(): i32 {
  return STEP_FRAMES;
}

export function fxLevellerTakeReductionDb(state: usize): f64 {
  const rider = changetype<Rider>(state);
  const deepestDb = rider.deepestDb;
  rider.deepestDb = 0;
  return deepestDb;
}

function decide(rider: Rider, controls: usize): void {
  const reachDb = <f64>controlValue(controls, REACH_DB);
  const rideRate = <f64>controlValue(controls, RIDE_RATE);
  rider.power += (rider.energy / STEP_FRAMES + 1e-15 - rider.power) * controlValue(controls, WINDOW_RATE);
  const levelDb = 10 * Math.log10(rider.power);
  const overDb = min(levelDb - controlValue(controls, TARGET_DB), reachDb);
  const isSounding = levelDb > controlValue(controls, PAUSE_DB);
  rider.recentDb = max(overDb, rider.recentDb + (overDb - rider.recentDb) * rideRate);
  const missDb = min(-overDb, reachDb) - rider.rideDb;
  if (isSounding && overDb > rider.recentDb - FADE_DB) rider.rideDb += missDb * rideRate * (missDb < -JUMP_DB ? 8 : 1);
  const wantedDb = max(-reachDb, min(rider.rideDb, isSounding ? reachDb : 0));
  rider.gainDb += (wantedDb - rider.gainDb) * controlValue(controls, EASING_RATE);
  if (abs(rider.gainDb) < 1e-12) rider.gainDb = 0;
  rider.deepestDb = max(rider.deepestDb, -rider.gainDb);
  rider.slope = (Math.expm1((rider.gainDb * Math.LN10) / 20) - rider.excess) / STEP_FRAMES;
  rider.energy = 0;
  rider.frames = 0;
}

export function fxLevellerProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  const rider = changetype<Rider>(state);
  for (let at = 0; at < frames << 2; at += 4) {
    if (controlsGliding(controls)) controlsAdvance(controls);
    const a = <f64>load<f32>(left + at);
    const b = <f64>load<f32>(right + at);
    rider.energy += a * a + b * b;
    rider.excess += rider.slope;
    store<f32>(left + at, <f32>(a + a * rider.excess));
    store<f32>(right + at, <f32>(b + b * rider.excess));
    if (++rider.frames === STEP_FRAMES) decide(rider, controls);
  }
}
