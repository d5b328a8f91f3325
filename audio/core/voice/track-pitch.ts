import { percentiles } from '../statistics.js';
import { SlowReader } from '../tape/slow-reader.js';
import { secondsOf, type Tape } from '../tape/tape.js';
import { type Contour, CONTOUR_STEPS_PER_SECOND, hzToPitch, stepsIn, sungSpans } from './contour.js';

interface PitchKernel {
  voiceHighPass(samples: number, frames: number, rate: number): void;
  voicePeriods(centre: number, width: number, shortest: number, longest: number, found: number, most: number): number;
  voicePower(left: number, right: number, frames: number): number;
}

const RATE_HZ = 12_000;
const STEP_FRAMES = RATE_HZ / CONTOUR_STEPS_PER_SECOND;
const BAND_HZ = { from: 70, to: 2200 };
const SUNG_HZ = { lowest: 64, highest: 1400 };
const WIDTH_FRAMES = 288;
const BATCH_STEPS = 200;
/** Read before and after a batch: half a window and half a period, and time for the high-pass to settle. */
const MARGIN_FRAMES = 480;
const CANDIDATES = 4;
/** Steps this far under the loud ones are not looked at. */
const QUIETEST_SHARE = 10 ** (-50 / 10);

/** What a path pays at each step, in the unit of a period's misfit. */
const COSTS = { silence: 0.42, startOrStop: 0.6, perSemitone: 0.07, perOctaveDown: 0.045 };
const SHORTEST_SOUND_STEPS = stepsIn(0.03);

/** For each step, `CANDIDATES` pitches and what each costs. Those that are missing cost Infinity. */
interface Candidates {
  pitches: Float32Array;
  costs: Float32Array;
}

function measurePowers(tape: Tape): Float32Array {
  const stepFrames = tape.sampleRateHz / CONTOUR_STEPS_PER_SECOND;
  const frames = Math.round(stepFrames);
  const block = tape.kernels.block(frames);
  const { voicePower } = tape.kernels.exports<PitchKernel>();
  const powers = new Float32Array(stepsIn(secondsOf(tape)) + 1).map((_, step) => {
    tape.read(block, Math.round((step - 0.5) * stepFrames), frames);
    return voicePower(block.left.pointer, block.right.pointer, frames);
  });
  block.dispose();
  return powers;
}

function findCandidates(tape: Tape, powers: Float32Array): Candidates {
  const kernel = tape.kernels.exports<PitchKernel>();
  const batchFrames = BATCH_STEPS * STEP_FRAMES + 2 * MARGIN_FRAMES;
  const reader = new SlowReader(tape, RATE_HZ, BAND_HZ.to, batchFrames);
  const found = tape.kernels.floats(2 * CANDIDATES);
  const [shortest, longest] = [SUNG_HZ.highest, SUNG_HZ.lowest].map((hz) => Math.round(RATE_HZ / hz));
  const quietest = Math.max(1e-11, QUIETEST_SHARE * percentiles(powers, 0.99)[0]);
  const pitches = new Float32Array(CANDIDATES * powers.length);
  const costs = new Float32Array(CANDIDATES * powers.length).fill(Infinity);
  for (let first = 0; first < powers.length; first += BATCH_STEPS) {
    reader.read(first * STEP_FRAMES - MARGIN_FRAMES, batchFrames);
    kernel.voiceHighPass(reader.samples.pointer, batchFrames, (2 * Math.PI * BAND_HZ.from) / RATE_HZ);
    for (let step = first; step < Math.min(powers.length, first + BATCH_STEPS); step++) {
      if (powers[step] < quietest) continue;
      const centre = reader.samples.pointer + 4 * (MARGIN_FRAMES + (step - first) * STEP_FRAMES);
      const count = kernel.voicePeriods(centre, WIDTH_FRAMES, shortest, longest, found.pointer, CANDIDATES);
      const pairs = found.view;
      for (let index = 0; index < count; index++) {
        pitches[CANDIDATES * step + index] = hzToPitch(RATE_HZ / pairs[2 * index]);
        costs[CANDIDATES * step + index] =
          pairs[2 * index + 1] + COSTS.perOctaveDown * Math.log2(pairs[2 * index] / pairs[0]);
      }
    }
  }
  reader.dispose();
  found.dispose();
  return { pitches, costs };
}

/** The cheapest path through the candidates and silence, which is what keeps a note from jumping an octave. */
function cheapestPath({ pitches, costs }: Candidates): Float32Array {
  const steps = pitches.length / CANDIDATES;
  const SILENT = CANDIDATES;
  const cameFrom = new Uint8Array(steps * (SILENT + 1));
  let totals = new Float64Array(SILENT + 1).fill(Infinity).fill(0, SILENT);
  let next = new Float64Array(SILENT + 1);
  for (let step = 0; step < steps; step++) {
    for (let to = 0; to <= SILENT; to++) {
      const own = to === SILENT ? COSTS.silence : costs[CANDIDATES * step + to];
      next[to] = Infinity;
      for (let from = 0; from <= SILENT && own < Infinity; from++) {
        if (totals[from] === Infinity) continue;
        let move = from === to ? 0 : COSTS.startOrStop;
        if (from < SILENT && to < SILENT)
          move =
            COSTS.perSemitone * Math.abs(pitches[CANDIDATES * step + to] - pitches[CANDIDATES * (step - 1) + from]);
        if (totals[from] + move + own >= next[to]) continue;
        next[to] = totals[from] + move + own;
        cameFrom[step * (SILENT + 1) + to] = from;
      }
    }
    [totals, next] = [next, totals];
  }
  const path = new Float32Array(steps);
  for (let step = steps - 1, state = totals.indexOf(Math.min(...totals)); step >= 0; step--) {
    if (state < SILENT) path[step] = pitches[CANDIDATES * step + state];
    state = cameFrom[step * (SILENT + 1) + state];
  }
  return path;
}

/** The pitch and level of one voice. */
export function trackPitch(tape: Tape): Contour {
  const powers = measurePowers(tape);
  const pitches = cheapestPath(findCandidates(tape, powers));
  for (const { start, end } of sungSpans(pitches)) if (end - start < SHORTEST_SOUND_STEPS) pitches.fill(0, start, end);
  return { pitches, powers };
}
