import type { Chunk } from '../block-stream.js';
import { gainToDb, powerToDb } from '../decibels.js';
import { createKWeighting } from '../k-weighting.js';
import type { KernelArray, Kernels } from '../kernels/kernels.js';
import { Limiter, limiterCellFrames, type LimiterSettings } from '../limiter.js';
import { LOUDNESS_STEPS_PER_SECOND, LoudnessHistory } from '../loudness-history.js';
import { percentile, startOfLargestRun, valueAt } from '../statistics.js';
import { TruePeakWindow } from '../true-peak.js';
import { PASSAGE_SECONDS } from './profile.js';

interface ModelKernel {
  limiterSurvey(filter: number, left: number, right: number, cells: number, cellFrames: number, to: number): void;
  limiterModel(state: number, survey: number, cells: number, gains: number, totals: number): void;
}

/** Somewhere to keep floats out of memory. */
export interface FloatStore {
  append(values: Float32Array): void;
  /** Fills `into` from the float at `index` on, and gives how many there were. */
  read(into: Float32Array, index: number): number;
}

/** What went before the limiter, so that the damage is judged for the chain as a whole. */
export interface EarlierDynamics {
  passageStartSeconds: number;
  /** For each 100 ms. */
  gainsDb: number[];
}

export interface Forecast {
  integratedLufs: number;
  /** In the loudest passage: from the 5th to the 95th percentile of the gain. */
  gainSpreadDb: number;
  /** In the loudest passage: what is left once a gain that is straight for 3 ms at a time is taken out. */
  residualDb: number;
}

const STEPS_PER_READ = 100;
/** A parabola leaves this share of its squared second difference when a straight line is fitted to it. */
const BEND_TO_RESIDUAL = 1 / 45;
/** The gain is smooth over this many cells, so its spread needs only one of them. */
const CELLS_PER_SPREAD_SAMPLE = 8;

/**
 * Forecasts what the limiter would do to a stream at any setting, from two numbers a cell. It runs the limiter's own
 * gain code, so it is right to a few hundredths of a decibel at a fiftieth of the cost of a render.
 */
export class LimiterModel {
  private readonly kernel: ModelKernel;
  private readonly window: TruePeakWindow;
  private readonly filter: KernelArray<Float64Array>;
  private readonly cells: KernelArray<Float32Array>;
  private readonly gains: KernelArray<Float32Array>;
  private readonly totals: KernelArray<Float64Array>;
  private readonly history = new LoudnessHistory();
  private readonly cellFrames: number;
  private readonly cellsPerStep: number;
  private passageStartSeconds: number | undefined;

  constructor(
    private readonly kernels: Kernels,
    private readonly sampleRateHz: number,
    private readonly store: FloatStore,
    private readonly earlier?: EarlierDynamics,
  ) {
    this.kernel = kernels.exports<ModelKernel>();
    this.cellFrames = limiterCellFrames(sampleRateHz);
    this.cellsPerStep = sampleRateHz / LOUDNESS_STEPS_PER_SECOND / this.cellFrames;
    this.window = new TruePeakWindow(kernels);
    this.filter = createKWeighting(kernels, sampleRateHz);
    this.cells = kernels.floats(2 * (this.startOfStep(STEPS_PER_READ) + 1));
    this.gains = kernels.floats(Math.ceil(this.cellsPerStep));
    this.totals = kernels.doubles(2);
    this.passageStartSeconds = earlier?.passageStartSeconds;
  }

  /** Every chunk but the last must be full. */
  listen({ block, frames }: Chunk): void {
    const { window, cells, cellFrames } = this;
    const count = Math.floor(frames / cellFrames);
    window.advance(block, frames);
    this.kernel.limiterSurvey(
      this.filter.pointer,
      window.leftPointer,
      window.rightPointer,
      count,
      cellFrames,
      cells.pointer,
    );
    this.store.append(cells.view.subarray(0, 2 * count));
  }

  forecast(settings: LimiterSettings): Forecast {
    const firstStep = (this.passageStartSeconds ??= this.findPassage()) * LOUDNESS_STEPS_PER_SECOND;
    const gainsDb: number[] = [];
    let passageEnergy = 0;
    let bentEnergy = 0;
    this.history.reset();
    this.run(settings, (step, cells) => {
      const totals = this.totals.view;
      this.history.addStep(totals[0] / (cells * this.cellFrames));
      if (step < firstStep || step >= firstStep + PASSAGE_SECONDS * LOUDNESS_STEPS_PER_SECOND) return;
      passageEnergy += totals[0];
      bentEnergy += totals[1];
      const earlierDb = valueAt(this.earlier?.gainsDb ?? [0], step + 0.5);
      const gains = this.gains.view;
      for (let cell = 0; cell < cells; cell += CELLS_PER_SPREAD_SAMPLE) gainsDb.push(earlierDb + gainToDb(gains[cell]));
    });
    return {
      integratedLufs: this.history.integratedLufs(),
      gainSpreadDb: percentile(gainsDb, 0.95) - percentile(gainsDb, 0.05),
      residualDb: powerToDb((BEND_TO_RESIDUAL * bentEnergy) / (passageEnergy + Number.MIN_VALUE)),
    };
  }

  dispose(): void {
    for (const memory of [this.window, this.filter, this.cells, this.gains, this.totals]) memory.dispose();
  }

  private findPassage(): number {
    const energies: number[] = [];
    this.run({ inputGainDb: 0, ceilingDbtp: Infinity, releaseMs: 1 }, () => energies.push(this.totals.view[0]));
    return Math.floor(
      startOfLargestRun(energies, PASSAGE_SECONDS * LOUDNESS_STEPS_PER_SECOND) / LOUDNESS_STEPS_PER_SECOND,
    );
  }

  private run(settings: LimiterSettings, onStep: (step: number, cells: number) => void): void {
    const limiter = new Limiter(this.kernels, this.sampleRateHz, settings);
    let firstRead = 0;
    let cellsRead = 0;
    for (let step = 0; ; step++) {
      if (step % STEPS_PER_READ === 0) {
        firstRead = this.startOfStep(step);
        cellsRead = this.store.read(this.cells.view, 2 * firstRead) / 2;
      }
      const from = this.startOfStep(step) - firstRead;
      const to = this.startOfStep(step + 1) - firstRead;
      if (to > cellsRead) break;
      this.kernel.limiterModel(
        limiter.pointer,
        this.cells.pointer + 8 * from,
        to - from,
        this.gains.pointer,
        this.totals.pointer,
      );
      onStep(step, to - from);
    }
    limiter.dispose();
  }

  private startOfStep(step: number): number {
    return Math.floor(step * this.cellsPerStep);
  }
}
