// A bank of f32 values that glide together; effects/controls.ts writes it.
// Layout: frames left, bytes a row, two spare floats, then the rows of values, targets and steps.

export function controlsGliding(controls: usize): bool {
  return load<f32>(controls) > 0;
}

export function controlValue(controls: usize, index: i32): f32 {
  return load<f32>(controls + (index << 2), 16);
}

export function controlVector(controls: usize, index: i32): v128 {
  return v128.load(controls + (index << 2), 16);
}

export function controlTarget(controls: usize, index: i32): f32 {
  return load<f32>(controls + <usize>load<f32>(controls, 4) + (index << 2), 16);
}

/** Whether the glide that is under way changes it. */
export function controlMoves(controls: usize, index: i32): bool {
  return load<f32>(controls + 2 * <usize>load<f32>(controls, 4) + (index << 2), 16) !== 0;
}

/** Moves every value on by one frame. */
export function controlsAdvance(controls: usize): void {
  controlsAdvanceWithin(controls, 0, (<i32>load<f32>(controls, 4)) >> 2);
}

/** The same, where none outside these indexes moves. Counting back from the target lands on it exactly. */
export function controlsAdvanceWithin(controls: usize, fromIndex: i32, toIndex: i32): void {
  const remaining = load<f32>(controls) - 1;
  const rowBytes = <usize>load<f32>(controls, 4);
  store<f32>(controls, remaining);
  for (let at = controls + 16 + ((fromIndex & ~3) << 2); at < controls + 16 + (toIndex << 2); at += 16) {
    const distance = f32x4.mul(v128.load(at + 2 * rowBytes), f32x4.splat(remaining));
    v128.store(at, f32x4.sub(v128.load(at + rowBytes), distance));
  }
}
