// A phase vocoder stretches the sound, and a resampler plays that back to its old length.
// Each peak of the spectrum and its slopes are turned by one angle, the same on both sides, which keeps the image.
// Frames around a drum hit are taken without stretching, and what the hit adds is not turned, which keeps it sharp.
import { controlsAdvance, controlsGliding, controlTarget, controlValue } from '../../../kernels/assembly/controls';
import { fftForward, fftPrepare } from '../../../kernels/assembly/fft';
import { flushFloat, lanesMulAdd, lanesSum } from '../../../kernels/assembly/lanes';
import { sincTaps } from '../../../tape/assembly/sinc';
import { spectrumPowers, spectrumWindow } from '../../../tape/assembly/spectrum';

const RATIO = 0;
const WET = 1;
const SIZE = 2;

const TAPS = 32;
const PHASES = 128;
/** Room after each array, for a ring's overhang and to keep arrays out of each other's cache lines. */
const GAP_BYTES = 1088;
/** The input rings hold this many windows. */
const RING_WINDOWS = 4;
const HITS = 8;
const HIT_STEP_FRAMES = 64;
/** A hit is this far over the held peak of the signal, or of its treble. */
const HIT_RISE: f32 = 1.5;
/** Shares of a window: the least time between hits, and how near to a hit a frame is left unstretched. */
const HIT_GAP: f64 = 0.6;
const HIT_REACH: f64 = 0.45;
/** A peak that grows this much in power from one frame to the next belongs to the hit. */
const NEW_PEAK_RISE: f32 = 1.6;

@unmanaged
class Shifter {
  size: i32;
  /** Each pair of arrays is left then right, or real then imaginary. */
  input: usize;
  stretched: usize;
  now: usize;
  before: usize;
  last: usize;
  powers: usize;
  window: usize;
  taps: usize;
  plan: usize;
  hits: usize;
  inputFrames: i64;
  /** In the stretched sound: where the resampler reads, and how much is finished. */
  position: f64;
  finished: i64;
  hitCount: i32;
  previous: f32;
  peak: f32;
  treblePeak: f32;
  held: f32;
  trebleHeld: f32;
}

const HEADER_BYTES = 256;

/** From the first array of a pair to the second. */
function strideOf(floats: i32): i32 {
  return (floats << 2) + GAP_BYTES;
}

export function fxPitchShiftStateBytes(size: i32): i32 {
  const arrays = 2 * strideOf((RING_WINDOWS + 1) * size) + 2 * strideOf(2 * size) + 9 * strideOf(size);
  return HEADER_BYTES + arrays + strideOf((PHASES + 1) * TAPS) + 2 * strideOf(3 * size) + HITS * 8;
}

export function fxPitchShiftLatencyFrames(size: i32): i32 {
  return (3 * size) / 2;
}

function prepare(shifter: Shifter, size: i32): void {
  const stride = strideOf(size);
  shifter.size = size;
  shifter.input = changetype<usize>(shifter) + HEADER_BYTES;
  shifter.stretched = shifter.input + 2 * strideOf((RING_WINDOWS + 1) * size);
  shifter.now = shifter.stretched + 2 * strideOf(2 * size);
  shifter.before = shifter.now + 2 * stride;
  shifter.last = shifter.before + 2 * stride;
  shifter.powers = shifter.last + 2 * stride;
  shifter.window = shifter.powers + 2 * stride;
  shifter.taps = shifter.window + stride;
  shifter.plan = shifter.taps + strideOf((PHASES + 1) * TAPS);
  shifter.hits = shifter.plan + 2 * strideOf(3 * size);
  fftPrepare(shifter.plan, size);
  for (let at = 0; at < size; at++)
    store<f32>(shifter.window + (at << 2), <f32>(0.5 - 0.5 * Math.cos((2 * Math.PI * at) / size)));
  for (let phase = 0; phase <= PHASES; phase++)
    sincTaps(shifter.taps + phase * TAPS * 4, TAPS, <f64>phase / PHASES, 0.97);
}

function hitAt(shifter: Shifter, index: i32): f64 {
  return load<f64>(shifter.hits + ((index & (HITS - 1)) << 3));
}

function listenForHit(shifter: Shifter): void {
  const frame = <f64>(shifter.inputFrames - HIT_STEP_FRAMES / 2);
  const rises = shifter.peak > HIT_RISE * shifter.held || shifter.treblePeak > HIT_RISE * shifter.trebleHeld;
  if (rises && (!shifter.hitCount || frame - hitAt(shifter, shifter.hitCount - 1) > HIT_GAP * shifter.size))
    store<f64>(shifter.hits + ((shifter.hitCount++ & (HITS - 1)) << 3), frame);
  // The held peak follows a rise slowly, so that a hit which takes a few steps to grow still stands out.
  const kept = <f32>1 - <f32>HIT_STEP_FRAMES / <f32>shifter.size;
  shifter.held = flushFloat(max(shifter.held * kept, 0.75 * shifter.held + 0.25 * shifter.peak));
  shifter.trebleHeld = flushFloat(
    max(shifter.trebleHeld * kept, 0.75 * shifter.trebleHeld + 0.25 * shifter.treblePeak),
  );
  shifter.peak = shifter.treblePeak = 0;
}

/** The spectrum of left + i × right, from a frame of the input on. */
function analyse(shifter: Shifter, start: i64, to: usize, powers: usize): void {
  const size = shifter.size;
  const from = shifter.input + ((<usize>(start & (RING_WINDOWS * size - 1))) << 2);
  spectrumWindow(from, shifter.window, to, size);
  spectrumWindow(from + strideOf((RING_WINDOWS + 1) * size), shifter.window, to + strideOf(size), size);
  fftForward(shifter.plan, size, to, to + strideOf(size));
  spectrumPowers(to, to + strideOf(size), size, powers);
}

/** Turns the bins from `first` up to `end` so that their peak continues the last frame. Offsets are in bytes. */
function turnRegion(shifter: Shifter, first: usize, peak: usize, end: usize, isNew: bool): void {
  const im = <usize>strideOf(shifter.size);
  const bytes = (<usize>shifter.size) << 2;
  let cos: f64 = 0;
  let sin: f64 = 0;
  for (let side = 0; side < 2; side++) {
    const at = side ? bytes - peak : peak;
    const lastRe = <f64>load<f32>(shifter.last + at);
    const lastIm = <f64>load<f32>(shifter.last + im + at);
    const beforeRe = <f64>load<f32>(shifter.before + at);
    const beforeIm = <f64>load<f32>(shifter.before + im + at);
    cos += lastRe * beforeRe + lastIm * beforeIm;
    sin += (side ? -1 : 1) * (lastIm * beforeRe - lastRe * beforeIm);
  }
  const length = Math.sqrt(cos * cos + sin * sin);
  if (isNew || length < 1e-30) return;
  const c = <f32>(cos / length);
  const s = <f32>(sin / length);
  for (let at = first; at < end; at += 4) {
    const own = shifter.now + at;
    const mirror = shifter.now + bytes - at;
    const a = load<f32>(own);
    const b = load<f32>(own + im);
    const x = load<f32>(mirror);
    const y = load<f32>(mirror + im);
    store<f32>(own, a * c - b * s);
    store<f32>(own + im, a * s + b * c);
    store<f32>(mirror, x * c + y * s);
    store<f32>(mirror + im, y * c - x * s);
  }
}

function turnPeaks(shifter: Shifter, isAtHit: bool): void {
  const powers = shifter.powers;
  const earlier = powers + strideOf(shifter.size);
  const top = (<usize>shifter.size) << 1;
  for (let first: usize = 4; first < top;) {
    let at = first;
    while (at + 4 < top && load<f32>(powers + at, 4) >= load<f32>(powers + at)) at += 4;
    const peak = at;
    while (at + 4 < top && load<f32>(powers + at, 4) < load<f32>(powers + at)) at += 4;
    const isNew = isAtHit && load<f32>(powers + peak) > NEW_PEAK_RISE * load<f32>(earlier + peak);
    turnRegion(shifter, first, peak, at + 4, isNew);
    first = at + 4;
  }
}

/** Adds one frame to the stretched sound, taken from where the input will be when that frame is heard. */
function stretch(shifter: Shifter, ratio: f64): void {
  const size = shifter.size;
  const hop = size >> 2;
  const im = <usize>strideOf(size);
  const ahead = (<f64>(shifter.finished + size / 2) - shifter.position) / ratio;
  const due = <f64>(shifter.inputFrames - 1 - fxPitchShiftLatencyFrames(size)) + ahead;
  let distance = Infinity;
  for (let index = max(0, shifter.hitCount - HITS); index < shifter.hitCount; index++)
    if (abs(due - hitAt(shifter, index)) < abs(distance)) distance = due - hitAt(shifter, index);
  const isAtHit = abs(distance) < HIT_REACH * size;
  const start = <i64>nearest(isAtHit ? due + (ratio - 1) * distance : due) - size / 2;

  analyse(shifter, start - hop, shifter.before, shifter.powers + im);
  analyse(shifter, start, shifter.now, shifter.powers);
  turnPeaks(shifter, isAtHit);
  // What would be raised past the top of the spectrum is dropped.
  const kept = <i32>(size / 2 / max(1, ratio));
  for (let part: usize = 0; part < 2; part++) {
    memory.fill(shifter.now + part * im + (kept << 2), 0, (size - 2 * kept + 1) << 2);
    memory.copy(shifter.last + part * im, shifter.now + part * im, size << 2);
  }
  fftForward(shifter.plan, size, shifter.now + im, shifter.now);

  // The stretched sound begins one hop before the unfinished part.
  const scale = f32x4.splat(<f32>1 / (<f32>1.5 * <f32>size));
  for (let side: usize = 0; side < 2; side++) {
    const sound = shifter.stretched + side * <usize>strideOf(2 * size);
    memory.copy(sound, sound + (hop << 2), (size + hop) << 2);
    for (let at: usize = 0; at < (<usize>size) << 2; at += 16) {
      const weight = f32x4.mul(v128.load(shifter.window + at), scale);
      const to = sound + (hop << 2) + at;
      v128.store(to, lanesMulAdd(v128.load(shifter.now + side * im + at), weight, v128.load(to)));
    }
  }
  shifter.finished += hop;
}

export function fxPitchShiftProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  const shifter = changetype<Shifter>(state);
  if (!shifter.size) prepare(shifter, <i32>controlTarget(controls, SIZE));
  const size = shifter.size;
  const ringFrames = RING_WINDOWS * size;
  const inputStride = strideOf(ringFrames + size);
  const soundStride = strideOf(2 * size);
  for (let at = 0; at < frames << 2; at += 4) {
    if (controlsGliding(controls)) controlsAdvance(controls);
    const a = load<f32>(left + at);
    const b = load<f32>(right + at);
    const slot = <i32>(shifter.inputFrames & (ringFrames - 1));
    // The ring's first window is kept after its end too, so that any window lies in one piece.
    for (let copy = slot; copy < ringFrames + size; copy += ringFrames) {
      store<f32>(shifter.input + (copy << 2), a);
      store<f32>(shifter.input + inputStride + (copy << 2), b);
    }
    shifter.peak = max(shifter.peak, abs(a) + abs(b));
    shifter.treblePeak = max(shifter.treblePeak, abs(a + b - shifter.previous));
    shifter.previous = a + b;
    if (!(++shifter.inputFrames & (HIT_STEP_FRAMES - 1))) listenForHit(shifter);

    const ratio = <f64>controlValue(controls, RATIO);
    const whole = <i64>shifter.position;
    if (whole + TAPS / 2 >= shifter.finished) stretch(shifter, ratio);
    const place = (shifter.position - <f64>whole) * PHASES;
    const taps = shifter.taps + <i32>place * TAPS * 4;
    const between = f32x4.splat(<f32>(place - floor(place)));
    const sound = shifter.stretched + ((<i32>(whole - shifter.finished) + size / 2 - TAPS / 2 + 1) << 2);
    let sumA = f32x4.splat(0);
    let sumB = sumA;
    for (let tap = 0; tap < TAPS * 4; tap += 16) {
      const lower = v128.load(taps + tap);
      const weights = lanesMulAdd(f32x4.sub(v128.load(taps + tap, TAPS * 4), lower), between, lower);
      sumA = lanesMulAdd(v128.load(sound + tap), weights, sumA);
      sumB = lanesMulAdd(v128.load(sound + soundStride + tap), weights, sumB);
    }
    shifter.position += ratio;

    const wet = controlValue(controls, WET);
    const dry = shifter.input + (((slot - fxPitchShiftLatencyFrames(size)) & (ringFrames - 1)) << 2);
    store<f32>(left + at, flushFloat(wet * lanesSum(sumA)) + (1 - wet) * load<f32>(dry));
    store<f32>(right + at, flushFloat(wet * lanesSum(sumB)) + (1 - wet) * load<f32>(dry + inputStride));
  }
}
