// Gains and fades that glide, for the chain and the mixer.
import { controlsAdvance, controlsGliding, controlValue } from './controls';

export function fxGainProcess(controls: usize, left: usize, right: usize, frames: i32): void {
  const bytes = frames << 2;
  for (let at = 0; at < bytes;) {
    const gliding = controlsGliding(controls);
    if (gliding) controlsAdvance(controls);
    const outLeft = f32x4.mul(v128.load(left + at), f32x4.splat(controlValue(controls, 0)));
    const outRight = f32x4.mul(v128.load(right + at), f32x4.splat(controlValue(controls, 1)));
    if (gliding || at + 16 > bytes) {
      v128.store32_lane(left + at, outLeft, 0);
      v128.store32_lane(right + at, outRight, 0);
      at += 4;
    } else {
      v128.store(left + at, outLeft);
      v128.store(right + at, outRight);
      at += 16;
    }
  }
}

/** An S-curve from 0 at `position` 0 to 1 at `length`, flat beyond. */
function fadeAt(position: f64, length: f64): f32 {
  const share = <f32>min(max(position / length, 0), 1);
  return share * share * (3 - 2 * share);
}

/** Fades one channel along that curve, moving `direction` (1 or -1) a frame. */
export function fxFade(samples: usize, frames: i32, position: f64, direction: f64, length: f64): void {
  for (let frame = 0; frame < frames; frame++) {
    const at = samples + (frame << 2);
    store<f32>(at, load<f32>(at) * fadeAt(position + direction * frame, length));
  }
}

/** Finishes a crossfade in which `wet` was already faded once on its way into an effect. */
export function fxBlend(wet: usize, dry: usize, frames: i32, position: f64, direction: f64, length: f64): void {
  for (let frame = 0; frame < frames; frame++) {
    const share = fadeAt(position + direction * frame, length);
    const at = frame << 2;
    store<f32>(wet + at, load<f32>(wet + at) * share + load<f32>(dry + at) * (1 - share * share));
  }
}
