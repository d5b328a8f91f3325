// A radix-4 Stockham FFT on separate real and imaginary arrays. It needs no reordering pass, and every load and
// store is four neighbours wide.

/** Arrays that lie a power of two apart evict each other from the cache, so each is followed by this gap. */
const GAP_BYTES = 1088;

/** A plan is scratch real, scratch imaginary, then six rows of size / 4 twiddles: 4 × size floats and two gaps. */
export function fftPrepare(plan: usize, size: i32): void {
  const twiddles = plan + (size << 3) + 2 * GAP_BYTES;
  for (let index = 0; index < size >> 2; index++) {
    const cos = Math.cos((2 * Math.PI * index) / size);
    const sin = -Math.sin((2 * Math.PI * index) / size);
    let re = cos;
    let im = sin;
    for (let row = 0; row < 6; row += 2) {
      store<f32>(twiddles + row * size + (index << 2), f32(re));
      store<f32>(twiddles + (row + 1) * size + (index << 2), f32(im));
      const next = re * cos - im * sin;
      im = re * sin + im * cos;
      re = next;
    }
  }
}

function storeTurned(re: usize, im: usize, x: v128, y: v128, cos: v128, sin: v128): void {
  v128.store(re, f32x4.sub(f32x4.mul(x, cos), f32x4.mul(y, sin)));
  v128.store(im, f32x4.add(f32x4.mul(x, sin), f32x4.mul(y, cos)));
}

function transpose(at: usize): void {
  const low = f32x4.shuffle(v128.load(at), v128.load(at, 16), 0, 4, 1, 5);
  const high = f32x4.shuffle(v128.load(at), v128.load(at, 16), 2, 6, 3, 7);
  const nextLow = f32x4.shuffle(v128.load(at, 32), v128.load(at, 48), 0, 4, 1, 5);
  const nextHigh = f32x4.shuffle(v128.load(at, 32), v128.load(at, 48), 2, 6, 3, 7);
  v128.store(at, f32x4.shuffle(low, nextLow, 0, 1, 4, 5));
  v128.store(at, f32x4.shuffle(low, nextLow, 2, 3, 6, 7), 16);
  v128.store(at, f32x4.shuffle(high, nextHigh, 0, 1, 4, 5), 32);
  v128.store(at, f32x4.shuffle(high, nextHigh, 2, 3, 6, 7), 48);
}

function twiddle(at: usize, first: bool): v128 {
  return first ? v128.load(at) : v128.load32_splat(at);
}

/** One pass. `run` bytes share a twiddle; in the first pass each lane has its own, and the results are transposed. */
function radix4(re: usize, im: usize, toRe: usize, toIm: usize, table: usize, size: i32, run: i32, first: bool): void {
  for (let start = 0; start < size; start += run) {
    const cos1 = inline.always(twiddle(table + start, first));
    const sin1 = inline.always(twiddle(table + start + size, first));
    const cos2 = inline.always(twiddle(table + start + 2 * size, first));
    const sin2 = inline.always(twiddle(table + start + 3 * size, first));
    const cos3 = inline.always(twiddle(table + start + 4 * size, first));
    const sin3 = inline.always(twiddle(table + start + 5 * size, first));
    for (let at = start; at < start + run; at += 16) {
      const aRe = v128.load(re + at);
      const cRe = v128.load(re + at + 2 * size);
      const aIm = v128.load(im + at);
      const cIm = v128.load(im + at + 2 * size);
      const bRe = v128.load(re + at + size);
      const dRe = v128.load(re + at + 3 * size);
      const bIm = v128.load(im + at + size);
      const dIm = v128.load(im + at + 3 * size);
      let x = toRe + 3 * start + at;
      let y = toIm + 3 * start + at;
      let pRe = f32x4.add(aRe, cRe);
      let pIm = f32x4.add(aIm, cIm);
      let qRe = f32x4.add(bRe, dRe);
      let qIm = f32x4.add(bIm, dIm);
      v128.store(x, f32x4.add(pRe, qRe));
      v128.store(y, f32x4.add(pIm, qIm));
      inline.always(storeTurned(x + 2 * run, y + 2 * run, f32x4.sub(pRe, qRe), f32x4.sub(pIm, qIm), cos2, sin2));
      pRe = f32x4.sub(aRe, cRe);
      pIm = f32x4.sub(aIm, cIm);
      qRe = f32x4.sub(bIm, dIm);
      qIm = f32x4.sub(dRe, bRe);
      x += run;
      y += run;
      inline.always(storeTurned(x, y, f32x4.add(pRe, qRe), f32x4.add(pIm, qIm), cos1, sin1));
      inline.always(storeTurned(x + 2 * run, y + 2 * run, f32x4.sub(pRe, qRe), f32x4.sub(pIm, qIm), cos3, sin3));
    }
    if (first) {
      inline.always(transpose(toRe + 4 * start));
      inline.always(transpose(toIm + 4 * start));
    }
  }
}

function radix2(from: usize, to: usize, halfBytes: i32): void {
  for (let at = 0; at < halfBytes; at += 16) {
    const a = v128.load(from + at);
    const b = v128.load(from + at + halfBytes);
    v128.store(to + at, f32x4.add(a, b));
    v128.store(to + at + halfBytes, f32x4.sub(a, b));
  }
}

/** In place, for a power of two from 16 up. With `re` and `im` swapped it is the unscaled inverse. */
export function fftForward(plan: usize, size: i32, re: usize, im: usize): void {
  const table = plan + (size << 3) + 2 * GAP_BYTES;
  let fromRe = plan;
  let fromIm = plan + (size << 2) + GAP_BYTES;
  let toRe = re;
  let toIm = im;
  inline.always(radix4(re, im, fromRe, fromIm, table, size, 16, true));
  let run = 16;
  for (; run <= size; run <<= 2) {
    inline.always(radix4(fromRe, fromIm, toRe, toIm, table, size, run, false));
    const spareRe = fromRe;
    const spareIm = fromIm;
    fromRe = toRe;
    fromIm = toIm;
    toRe = spareRe;
    toIm = spareIm;
  }
  if (run === 2 * size) {
    radix2(fromRe, re, run);
    radix2(fromIm, im, run);
  } else if (fromRe !== re) {
    memory.copy(re, fromRe, size << 2);
    memory.copy(im, fromIm, size << 2);
  }
}
