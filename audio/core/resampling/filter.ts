// Stored results were made with this filter, so changing it would change their other formats.
import type { KernelArray, Kernels, StereoBlock } from '../kernels/kernels.js';

interface DesignKernel {
  polyphaseDesign(table: number, phases: number, rowTaps: number, taps: number, bandwidth: number, beta: number): void;
}

const TAPS_AT_FULL_BANDWIDTH = 128;
/** Of the output's half rate. */
const CUTOFF = 0.97;
/** What must not pass is 117 dB down. */
const KAISER_BETA = 12;
/** The kernel takes this many at a time. */
const TAP_STEP = 16;

/** A windowed sinc that makes `up` frames of every `down`, which is a period. */
export interface Filter {
  up: number;
  down: number;
  /** A share of the input's. */
  bandwidth: number;
  taps: number;
  /** The taps with zeros at both ends. */
  rowTaps: number;
}

/** One way to run a filter, on a batch of whole periods. The input has half a row more at each end. */
export interface Method {
  readonly periods: number;
  run(input: StereoBlock, output: StereoBlock): void;
  dispose(): void;
}

const greatestDivisor = (a: number, b: number): number => (b ? greatestDivisor(b, a % b) : a);

export function filterFor(fromHz: number, toHz: number): Filter {
  const divisor = greatestDivisor(fromHz, toHz);
  const bandwidth = Math.min(1, (CUTOFF * toHz) / fromHz);
  const taps = 2 * Math.ceil(TAPS_AT_FULL_BANDWIDTH / bandwidth / 2);
  return {
    up: toHz / divisor,
    down: fromHz / divisor,
    bandwidth,
    taps,
    rowTaps: TAP_STEP * Math.ceil(taps / TAP_STEP),
  };
}

/** A row of taps for each of `phases` places between two frames, and one more for the next frame. */
export function designRows(kernels: Kernels, filter: Filter, phases: number): KernelArray<Float32Array> {
  const { rowTaps, taps, bandwidth } = filter;
  const rows = kernels.floats((phases + 1) * rowTaps);
  kernels.exports<DesignKernel>().polyphaseDesign(rows.pointer, phases, rowTaps, taps, bandwidth, KAISER_BETA);
  return rows;
}
