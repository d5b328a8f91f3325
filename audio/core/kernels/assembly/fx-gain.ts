// Gains and fades that glide, for the chain and the mixer.
import { controlsAdvance, controlsGliding, controlValue } from './controls';

export function fxGainProcess(controls: usize, left: usize, right: usize, frames: i32): void {
  const bytes = frames << 2;
  let at = 0;
  for (; at < bytes && controlsGliding(controls); at += 4) {
    controlsAdvance(controls);
    store<f32>(left + at, load<f32>(left + at) * controlValue(controls, 0));
    store<f32>(right + at, load<f32>(right + at) * controlValue(controls, 1));
  }
  scale(left + at, left + bytes, controlValue(controls, 0));
  scale(right + at, right + bytes, controlValue(controls, 1));
}

function scale(at: usize, end: usize, gain: f32): void {
  if (gain === 1) return;
  const gains = f32x4.splat(gain);
  for (; at + 16 <= end; at += 16) v128.store(at, f32x4.mul(v128.load(at), gains));
  for (; at < end; at += 4) store<f32>(at, load<f32>(at) * gain);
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
