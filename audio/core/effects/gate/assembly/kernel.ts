// Attack and release are the whole time of an S-curve, so the gate ends exactly open or exactly closed.
import { controlsAdvance, controlsGliding, controlValue } from '../../../kernels/assembly/controls';

const THRESHOLD = 0;
const FLOOR = 1;
const ATTACK_STEP = 2;
const HOLD_FRAMES = 3;
const RELEASE_STEP = 4;
const HYSTERESIS: f32 = 0.7079;

@unmanaged
class Door {
  openness: f32;
  heldFrames: f32;
  deepest: f32;
}

export function fxGateStateBytes(): i32 {
  return offsetof<Door>();
}

export function fxGateTakeLeastGain(state: usize): f32 {
  const door = changetype<Door>(state);
  const gain: f32 = 1 - door.deepest;
  door.deepest = 0;
  return gain;
}

export function fxGateProcess(
  state: usize,
  controls: usize,
  left: usize,
  right: usize,
  frames: i32,
  keyLeft: usize,
  keyRight: usize,
): void {
  const door = changetype<Door>(state);
  let openness = door.openness;
  let heldFrames = door.heldFrames;
  let deepest = door.deepest;
  for (let at = 0; at < frames << 2; at += 4) {
    if (controlsGliding(controls)) controlsAdvance(controls);
    const threshold = controlValue(controls, THRESHOLD) * (heldFrames > 0 ? HYSTERESIS : <f32>1);
    if (abs(load<f32>(keyLeft + at)) > threshold || abs(load<f32>(keyRight + at)) > threshold)
      heldFrames = controlValue(controls, HOLD_FRAMES);
    if (heldFrames > 0) {
      heldFrames -= 1;
      if (openness < 1) openness = min<f32>(1, openness + controlValue(controls, ATTACK_STEP));
    } else if (openness > 0) openness = max<f32>(0, openness - controlValue(controls, RELEASE_STEP));
    if (openness === 1) continue;
    const floor = controlValue(controls, FLOOR);
    const gain: f32 = floor + (1 - floor) * openness * openness * (3 - 2 * openness);
    const depth: f32 = 1 - gain;
    if (depth > deepest) deepest = depth;
    store<f32>(left + at, load<f32>(left + at) * gain);
    store<f32>(right + at, load<f32>(right + at) * gain);
  }
  door.openness = openness;
  door.heldFrames = heldFrames;
  door.deepest = deepest;
}
