// Between interleaved PCM bytes and planar floats.

/** 24 dB over full scale: past any real recording, so a fault of the file. */
const LARGEST_SAMPLE: f32 = 16;

/** Mixes `channels` down by `weights` (left and right for each). Integers are `bytes` wide; 0 stands for float. */
export function pcmUnpack(
  from: usize,
  bytes: i32,
  channels: i32,
  weights: usize,
  left: usize,
  right: usize,
  frames: i32,
): void {
  let frame = 0;
  if (channels === 2 && bytes === 2) {
    const scale = f32x4.splat(1.0 / 32768);
    for (; frame + 4 <= frames; frame += 4, from += 16) {
      const pairs = v128.load(from);
      v128.store(left + (frame << 2), f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_s(i32x4.shl(pairs, 16), 16)), scale));
      v128.store(right + (frame << 2), f32x4.mul(f32x4.convert_i32x4_s(i32x4.shr_s(pairs, 16)), scale));
    }
  } else if (channels === 2 && bytes === 3) {
    const scale = f32x4.splat(1.0 / 2147483648);
    const topBytes = i32x4.splat(0xffffff00);
    for (; frame + 4 <= frames; frame += 4, from += 24) {
      const a = v128.load(from);
      const b = v128.load(from, 8);
      const lefts = i8x16.shuffle(a, b, 0, 0, 1, 2, 0, 6, 7, 8, 0, 12, 13, 14, 0, 26, 27, 28);
      const rights = i8x16.shuffle(a, b, 0, 3, 4, 5, 0, 9, 10, 11, 0, 23, 24, 25, 0, 29, 30, 31);
      v128.store(left + (frame << 2), f32x4.mul(f32x4.convert_i32x4_s(v128.and(lefts, topBytes)), scale));
      v128.store(right + (frame << 2), f32x4.mul(f32x4.convert_i32x4_s(v128.and(rights, topBytes)), scale));
    }
  } else if (channels === 2 && bytes === 0) {
    for (; frame + 4 <= frames; frame += 4, from += 32) {
      v128.store(left + (frame << 2), f32x4.shuffle(v128.load(from), v128.load(from, 16), 0, 2, 4, 6));
      v128.store(right + (frame << 2), f32x4.shuffle(v128.load(from), v128.load(from, 16), 1, 3, 5, 7));
    }
  }
  const shift = 32 - 8 * bytes;
  for (; frame < frames; frame++) {
    let leftSum: f32 = 0;
    let rightSum: f32 = 0;
    for (let channel = 0; channel < channels; channel++) {
      const sample = bytes ? f32(load<i32>(from) << shift) * f32(1.0 / 2147483648) : load<f32>(from);
      const toLeft = load<f32>(weights + (channel << 3));
      const toRight = load<f32>(weights + (channel << 3), 4);
      // A NaN times zero would reach the other side.
      if (toLeft) leftSum += sample * toLeft;
      if (toRight) rightSum += sample * toRight;
      from += usize(bytes || 4);
    }
    store<f32>(left + (frame << 2), leftSum);
    store<f32>(right + (frame << 2), rightSum);
  }
}

/** Replaces each NaN or enormous sample with the one before it, and counts them. */
export function pcmRepair(samples: usize, frames: i32, previous: f32): i32 {
  let repaired = 0;
  for (let frame = 0; frame < frames; frame += 4) {
    if (i32x4.all_true(f32x4.le(f32x4.abs(v128.load(samples + (frame << 2))), f32x4.splat(LARGEST_SAMPLE)))) continue;
    for (let index = frame; index < min(frame + 4, frames); index++) {
      const at = samples + (index << 2);
      if (abs(load<f32>(at)) <= LARGEST_SAMPLE) continue;
      store<f32>(at, index ? load<f32>(at - 4) : previous);
      repaired++;
    }
  }
  return repaired;
}

// The packers round `frames` up to four, so their buffers must have room for that.

export function pcmPackFloat(left: usize, right: usize, to: usize, frames: i32): void {
  for (let at = 0; at < frames << 2; at += 16) {
    v128.store(to + 2 * at, f32x4.shuffle(v128.load(left + at), v128.load(right + at), 0, 4, 1, 5));
    v128.store(to + 2 * at, f32x4.shuffle(v128.load(left + at), v128.load(right + at), 2, 6, 3, 7), 16);
  }
}

/** Adding 1.5 × 2^23 leaves the nearest integer in a float's low bits. */
function roundToInteger(value: v128): v128 {
  const magic = f32x4.splat(12582912);
  return i32x4.sub(f32x4.add(value, magic), magic);
}

function clamp(value: v128, fullScale: f32): v128 {
  return f32x4.pmin(f32x4.pmax(value, f32x4.splat(-fullScale)), f32x4.splat(fullScale - 1));
}

function xorshift(state: v128): v128 {
  state = v128.xor(state, i32x4.shl(state, 13));
  state = v128.xor(state, i32x4.shr_u(state, 17));
  return v128.xor(state, i32x4.shl(state, 5));
}

/** The two halves of each random word, summed, are triangular noise of ±1 step. */
function dither16(samples: v128, random: v128): v128 {
  const noise = f32x4.mul(f32x4.convert_i32x4_s(i32x4.extadd_pairwise_i16x8_s(random)), f32x4.splat(1.0 / 65536));
  return roundToInteger(clamp(f32x4.add(f32x4.mul(samples, f32x4.splat(32768)), noise), 32768));
}

/** `seeds` holds eight random words, none of them zero. */
export function pcmPack16(left: usize, right: usize, to: usize, frames: i32, seeds: usize): void {
  let leftRandom = v128.load(seeds);
  let rightRandom = v128.load(seeds, 16);
  for (let at = 0; at < frames << 2; at += 16) {
    leftRandom = inline.always(xorshift(leftRandom));
    rightRandom = inline.always(xorshift(rightRandom));
    const low = v128.and(inline.always(dither16(v128.load(left + at), leftRandom)), i32x4.splat(0xffff));
    v128.store(to + at, v128.or(low, i32x4.shl(inline.always(dither16(v128.load(right + at), rightRandom)), 16)));
  }
  v128.store(seeds, leftRandom);
  v128.store(seeds, rightRandom, 16);
}

function round24(samples: v128): v128 {
  return i32x4.trunc_sat_f32x4_s(f32x4.nearest(clamp(f32x4.mul(samples, f32x4.splat(8388608)), 8388608)));
}

export function pcmPack24(left: usize, right: usize, to: usize, frames: i32): void {
  for (let at = 0; at < frames << 2; at += 16, to += 24) {
    const a = inline.always(round24(v128.load(left + at)));
    const b = inline.always(round24(v128.load(right + at)));
    v128.store(to, i8x16.shuffle(a, b, 0, 1, 2, 16, 17, 18, 4, 5, 6, 20, 21, 22, 8, 9, 10, 24));
    v128.store64_lane(to + 16, i8x16.shuffle(a, b, 25, 26, 12, 13, 14, 28, 29, 30, 0, 0, 0, 0, 0, 0, 0, 0), 0);
  }
}
