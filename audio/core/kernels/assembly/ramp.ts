/** Copies samples times a gain that moves in a straight line from `first`, by `step` a frame. May work in place. */
export function rampCopy(from: usize, to: usize, frames: i32, first: f32, step: f32): void {
  let index = f32x4(0, 1, 2, 3);
  let frame = 0;
  for (; frame + 4 <= frames; frame += 4) {
    const gain = f32x4.add(f32x4.splat(first), f32x4.mul(f32x4.splat(step), index));
    v128.store(to + (frame << 2), f32x4.mul(v128.load(from + (frame << 2)), gain));
    index = f32x4.add(index, f32x4.splat(4));
  }
  for (; frame < frames; frame++) {
    store<f32>(to + (frame << 2), load<f32>(from + (frame << 2)) * (first + step * f32(frame)));
  }
}
