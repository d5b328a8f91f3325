// A radix-4 Stockham FFT on separate real and imaginary arrays. It needs no reordering pass, and every load and
// store is four neighbours wide. Between passes, four real parts and their four imaginary parts lie side by side,
// which halves the addresses to work out and the cache lines in use.

/** Arrays that lie a power of two apart evict each other from the cache, so each is followed by this gap. */
const GAP_BYTES = 1088;

/** A plan is two scratch arrays, then size / 4 of each of six twiddles, in fours: 6 × size floats and two gaps. */
export function fftPrepare(plan: usize, size: i32): void {
  const twiddles = plan + (size << 4) + 2 * GAP_BYTES;
  for (let index = 0; index < size >> 2; index++) {
    const cos = Math.cos((2 * Math.PI * index) / size);
    const sin = -Math.sin((2 * Math.PI * index) / size);
    let re = cos;
    let im = sin;
    const first = twiddles + 6 * ((index & ~3) << 2) + ((index & 3) << 2);
    for (let at = first; at < first + 96; at += 32) {
      store<f32>(at, f32(re));
      store<f32>(at, f32(im), 16);
      const next = re * cos - im * sin;
      im = re * sin + im * cos;
      re = next;
    }
  }
}

function storeTurned(at: usize, x: v128, y: v128, cos: v128, sin: v128): void {
  v128.store(at, f32x4.sub(f32x4.mul(x, cos), f32x4.mul(y, sin)));
  v128.store(at, f32x4.add(f32x4.mul(x, sin), f32x4.mul(y, cos)), 16);
}

function storeTransposed(at: usize, a: v128, b: v128, c: v128, d: v128): void {
  const low = f32x4.shuffle(a, b, 0, 4, 1, 5);
  const nextLow = f32x4.shuffle(c, d, 0, 4, 1, 5);
  v128.store(at, f32x4.shuffle(low, nextLow, 0, 1, 4, 5));
  v128.store(at, f32x4.shuffle(low, nextLow, 2, 3, 6, 7), 32);
  const high = f32x4.shuffle(a, b, 2, 6, 3, 7);
  const nextHigh = f32x4.shuffle(c, d, 2, 6, 3, 7);
  v128.store(at, f32x4.shuffle(high, nextHigh, 0, 1, 4, 5), 64);
  v128.store(at, f32x4.shuffle(high, nextHigh, 2, 3, 6, 7), 96);
}

function turnedRe(x: v128, y: v128, twiddle: usize): v128 {
  return f32x4.sub(f32x4.mul(x, v128.load(twiddle)), f32x4.mul(y, v128.load(twiddle, 16)));
}

function turnedIm(x: v128, y: v128, twiddle: usize): v128 {
  return f32x4.add(f32x4.mul(x, v128.load(twiddle, 16)), f32x4.mul(y, v128.load(twiddle)));
}

/** Each lane has its own twiddle, so the results are transposed. */
function firstPass(re: usize, im: usize, to: usize, table: usize, quarter: usize): void {
  for (const end = re + quarter; re < end; re += 16, im += 16, to += 128, table += 96) {
    const aRe = v128.load(re);
    const bRe = v128.load(re + quarter);
    const cRe = v128.load(re + 2 * quarter);
    const dRe = v128.load(re + 3 * quarter);
    const aIm = v128.load(im);
    const bIm = v128.load(im + quarter);
    const cIm = v128.load(im + 2 * quarter);
    const dIm = v128.load(im + 3 * quarter);
    const re0 = f32x4.add(f32x4.add(aRe, cRe), f32x4.add(bRe, dRe));
    const re2 = f32x4.sub(f32x4.add(aRe, cRe), f32x4.add(bRe, dRe));
    const im0 = f32x4.add(f32x4.add(aIm, cIm), f32x4.add(bIm, dIm));
    const im2 = f32x4.sub(f32x4.add(aIm, cIm), f32x4.add(bIm, dIm));
    const re1 = f32x4.add(f32x4.sub(aRe, cRe), f32x4.sub(bIm, dIm));
    const re3 = f32x4.sub(f32x4.sub(aRe, cRe), f32x4.sub(bIm, dIm));
    const im1 = f32x4.add(f32x4.sub(aIm, cIm), f32x4.sub(dRe, bRe));
    const im3 = f32x4.sub(f32x4.sub(aIm, cIm), f32x4.sub(dRe, bRe));
    let b = inline.always(turnedRe(re1, im1, table));
    let c = inline.always(turnedRe(re2, im2, table + 32));
    let d = inline.always(turnedRe(re3, im3, table + 64));
    inline.always(storeTransposed(to, re0, b, c, d));
    b = inline.always(turnedIm(re1, im1, table));
    c = inline.always(turnedIm(re2, im2, table + 32));
    d = inline.always(turnedIm(re3, im3, table + 64));
    inline.always(storeTransposed(to + 16, im0, b, c, d));
  }
}

/** `run` bytes share a twiddle. */
function middlePass(from: usize, to: usize, table: usize, quarter: usize, run: usize): void {
  for (const end = from + quarter; from < end; to += 3 * run, table += 3 * run) {
    const cos1 = v128.load32_splat(table);
    const sin1 = v128.load32_splat(table, 16);
    const cos2 = v128.load32_splat(table, 32);
    const sin2 = v128.load32_splat(table, 48);
    const cos3 = v128.load32_splat(table, 64);
    const sin3 = v128.load32_splat(table, 80);
    const runEnd = from + run;
    do {
      const b = from + quarter;
      const c = b + quarter;
      const d = c + quarter;
      const sumRe = f32x4.add(v128.load(from), v128.load(c));
      const pRe = f32x4.sub(v128.load(from), v128.load(c));
      const otherRe = f32x4.add(v128.load(b), v128.load(d));
      const qIm = f32x4.sub(v128.load(d), v128.load(b));
      const sumIm = f32x4.add(v128.load(from, 16), v128.load(c, 16));
      const pIm = f32x4.sub(v128.load(from, 16), v128.load(c, 16));
      const otherIm = f32x4.add(v128.load(b, 16), v128.load(d, 16));
      const qRe = f32x4.sub(v128.load(b, 16), v128.load(d, 16));
      v128.store(to, f32x4.add(sumRe, otherRe));
      v128.store(to, f32x4.add(sumIm, otherIm), 16);
      inline.always(storeTurned(to + 2 * run, f32x4.sub(sumRe, otherRe), f32x4.sub(sumIm, otherIm), cos2, sin2));
      inline.always(storeTurned(to + run, f32x4.add(pRe, qRe), f32x4.add(pIm, qIm), cos1, sin1));
      inline.always(storeTurned(to + 3 * run, f32x4.sub(pRe, qRe), f32x4.sub(pIm, qIm), cos3, sin3));
      from += 32;
      to += 32;
    } while (from < runEnd);
  }
}

function storeButterfly(to: usize, half: usize, a: v128, b: v128): void {
  v128.store(to, f32x4.add(a, b));
  v128.store(to + half, f32x4.sub(a, b));
}

/** The last pass needs no twiddles. */
function lastRadix4(from: usize, re: usize, im: usize, quarter: usize): void {
  const half = quarter << 1;
  for (const end = re + quarter; re < end; re += 16, im += 16, from += 32) {
    const b = from + half;
    const c = b + half;
    const d = c + half;
    const sumRe = f32x4.add(v128.load(from), v128.load(c));
    const pRe = f32x4.sub(v128.load(from), v128.load(c));
    const otherRe = f32x4.add(v128.load(b), v128.load(d));
    const qIm = f32x4.sub(v128.load(d), v128.load(b));
    const sumIm = f32x4.add(v128.load(from, 16), v128.load(c, 16));
    const pIm = f32x4.sub(v128.load(from, 16), v128.load(c, 16));
    const otherIm = f32x4.add(v128.load(b, 16), v128.load(d, 16));
    const qRe = f32x4.sub(v128.load(b, 16), v128.load(d, 16));
    inline.always(storeButterfly(re, half, sumRe, otherRe));
    inline.always(storeButterfly(im, half, sumIm, otherIm));
    inline.always(storeButterfly(re + quarter, half, pRe, qRe));
    inline.always(storeButterfly(im + quarter, half, pIm, qIm));
  }
}

function lastRadix2(from: usize, re: usize, im: usize, half: usize): void {
  for (const end = re + half; re < end; re += 16, im += 16, from += 32) {
    const other = from + 2 * half;
    inline.always(storeButterfly(re, half, v128.load(from), v128.load(other)));
    inline.always(storeButterfly(im, half, v128.load(from, 16), v128.load(other, 16)));
  }
}

/** In place, for a power of two from 16 up. With `re` and `im` swapped it is the unscaled inverse. */
export function fftForward(plan: usize, size: i32, re: usize, im: usize): void {
  const table = plan + (size << 4) + 2 * GAP_BYTES;
  let from = plan;
  let to = plan + (size << 3) + GAP_BYTES;
  firstPass(re, im, from, table, size);
  let run = 32;
  for (; run < 2 * size; run <<= 2) {
    middlePass(from, to, table, 2 * size, run);
    const spare = from;
    from = to;
    to = spare;
  }
  if (run === 2 * size) lastRadix4(from, re, im, size);
  else lastRadix2(from, re, im, 2 * size);
}
