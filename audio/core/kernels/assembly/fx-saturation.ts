// A soft clipper at four times the rate, one phase a lane. Only what the curve adds goes back down through the
// filter, so the clean part of the signal arrives untouched.
import { controlsAdvance, controlsGliding, controlValue } from './inline/controls';
import { flushFloat, lanesMulAdd, lanesSum } from './inline/lanes';

const DRIVE_GAIN = 0;
const REFERENCE_LEVEL = 1;
const MIX = 2;
const TILT_GAIN = 3;
const TILT_RATE = 4;

const TAPS = 32;
/** Histories are stored twice over, so that a filter reads them without wrapping. */
const INPUTS = 16;
const ADDED = INPUTS + 2 * TAPS * 4;
const CHANNEL_BYTES = ADDED + 2 * TAPS * 16;
const UP = memory.data(TAPS * 16, 16);
const DOWN = memory.data(TAPS * 16, 16);

export function fxSaturationLatencyFrames(): i32 {
  return TAPS - 1;
}

/** Also designs the filters, which all instances share: a Blackman-windowed sinc that cuts at the original Nyquist. */
export function fxSaturationPrepare(): i32 {
  for (let index = 0; index < TAPS * 4; index++) {
    const offset = <f64>index - (TAPS * 4 - 1) / 2.0;
    const angle = (Math.PI * offset) / (TAPS * 2);
    const window = 0.42 + 0.5 * Math.cos(angle) + 0.08 * Math.cos(2 * angle);
    const weight = (window * Math.sin((Math.PI * offset) / 4)) / (Math.PI * offset);
    store<f32>(UP + (index << 2), <f32>(4 * weight));
    store<f32>(DOWN + ((index ^ 3) << 2), <f32>weight);
  }
  return 2 * CHANNEL_BYTES;
}

function saturate(channel: usize, controls: usize, input: f32): f32 {
  const position = (load<i32>(channel) - 1) & (TAPS - 1);
  store<i32>(channel, position);
  const inputs = channel + INPUTS + (position << 2);
  store<f32>(inputs, input);
  store<f32>(inputs, input, TAPS * 4);
  let even = f32x4.splat(0);
  let odd = even;
  for (let tap = 0; tap < TAPS * 4; tap += 16) {
    const weights = UP + (tap << 2);
    even = f32x4.add(
      even,
      lanesMulAdd(
        v128.load32_splat(inputs + tap),
        v128.load(weights),
        f32x4.mul(v128.load32_splat(inputs + tap, 4), v128.load(weights, 16)),
      ),
    );
    odd = f32x4.add(
      odd,
      lanesMulAdd(
        v128.load32_splat(inputs + tap, 8),
        v128.load(weights, 32),
        f32x4.mul(v128.load32_splat(inputs + tap, 12), v128.load(weights, 48)),
      ),
    );
  }
  const fine = f32x4.add(even, odd);

  const drive = controlValue(controls, DRIVE_GAIN);
  const reference = drive * controlValue(controls, REFERENCE_LEVEL);
  const driven = f32x4.mul(fine, f32x4.splat(drive));
  const gain = f32x4.sqrt(
    f32x4.div(f32x4.splat(1 + reference * reference), lanesMulAdd(driven, driven, f32x4.splat(1))),
  );
  const added = channel + ADDED + (position << 4);
  const difference = f32x4.mul(fine, f32x4.sub(gain, f32x4.splat(1)));
  v128.store(added, difference);
  v128.store(added, difference, TAPS * 16);
  even = f32x4.splat(0);
  odd = even;
  for (let tap = 0; tap < TAPS * 16; tap += 64) {
    const weights = DOWN + tap;
    even = f32x4.add(
      even,
      lanesMulAdd(
        v128.load(added + tap),
        v128.load(weights),
        f32x4.mul(v128.load(added + tap, 16), v128.load(weights, 16)),
      ),
    );
    odd = f32x4.add(
      odd,
      lanesMulAdd(
        v128.load(added + tap, 32),
        v128.load(weights, 32),
        f32x4.mul(v128.load(added + tap, 48), v128.load(weights, 48)),
      ),
    );
  }

  const dry = load<f32>(inputs, (TAPS - 1) * 4);
  const wet = dry + lanesSum(f32x4.add(even, odd));
  const step = (wet - load<f32>(channel, 4)) * controlValue(controls, TILT_RATE);
  const low = load<f32>(channel, 4) + step;
  store<f32>(channel, flushFloat(low + step), 4);
  const tilt = controlValue(controls, TILT_GAIN);
  return dry + (wet * tilt + low * (1 / tilt - tilt) - dry) * controlValue(controls, MIX);
}

export function fxSaturationProcess(state: usize, controls: usize, left: usize, right: usize, frames: i32): void {
  for (let offset = 0; offset < frames << 2; offset += 4) {
    if (controlsGliding(controls)) controlsAdvance(controls);
    store<f32>(left + offset, saturate(state, controls, load<f32>(left + offset)));
    store<f32>(right + offset, saturate(state + CHANNEL_BYTES, controls, load<f32>(right + offset)));
  }
}
