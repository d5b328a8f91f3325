import type { Kernels } from '../kernels/kernels.js';
import { designRows, type Filter, type Method } from './filter.js';

interface PolyphaseKernel {
  polyphaseRun(
    table: number,
    phases: number,
    rowTaps: number,
    up: number,
    down: number,
    left: number,
    right: number,
    outLeft: number,
    outRight: number,
    frames: number,
  ): void;
}

const MOST_PHASES = 1024;
const LEAST_BATCH_FRAMES = 4096;

/** Tap by tap, which works between any two rates. */
export function polyphaseMethod(kernels: Kernels, filter: Filter): Method {
  const { polyphaseRun } = kernels.exports<PolyphaseKernel>();
  const { up, down, rowTaps } = filter;
  const phases = Math.min(up, MOST_PHASES);
  const rows = designRows(kernels, filter, phases);
  const periods = Math.ceil(LEAST_BATCH_FRAMES / up);
  return {
    periods,
    run: (input, { left, right }) =>
      polyphaseRun(
        rows.pointer,
        phases,
        rowTaps,
        up,
        down,
        input.left.pointer,
        input.right.pointer,
        left.pointer,
        right.pointer,
        periods * up,
      ),
    dispose: () => rows.dispose(),
  };
}
