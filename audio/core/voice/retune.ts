// Pitch-synchronous overlap-add: the voice is cut into grains, one a pulse, which are laid closer or further apart.
// Each grain is the input a little delayed, and fades into the next. Where nothing moves, the input is copied.
import type { StereoBlock } from '../kernels/kernels.js';
import { clamp } from '../statistics.js';
import type { SincKernel } from '../tape/slow-reader.js';
import type { Tape } from '../tape/tape.js';
import { CONTOUR_STEPS_PER_SECOND, pitchToHz, type Span, stepsIn, sungSpans } from './contour.js';
import { type Melody, pulsesIn } from './melody.js';

interface GrainKernel {
  voiceAddGrain(
    from: number,
    taps: number,
    count: number,
    to: number,
    frames: number,
    angle: number,
    step: number,
  ): void;
}

/** Both in steps. */
interface Grain {
  centre: number;
  delay: number;
}

const TAPS = 24;
const PHASES = 512;
/** How long the voice takes to fall back in step with the input after its last pulse. */
const RETURN_STEPS = stepsIn(0.01);
/** How far from a frame the input may be read to make it. */
export const RETUNE_REACH_SECONDS = 0.05;

function valueWithin(values: Float32Array, { start, end }: Span, step: number): number {
  const place = clamp(step, start, end - 1);
  const whole = Math.floor(place);
  return values[whole] + (place - whole) * (values[Math.min(whole + 1, end - 1)] - values[whole]);
}

/** The first and last have no delay, and `latest` is where the last must lie at most. */
function grainsOf(melody: Melody, shifts: Float32Array, span: Span, latest: number): Grain[] {
  const pulses = pulsesIn(melody, span);
  if (pulses.length < 3) return [];
  const grains: Grain[] = [{ centre: pulses[0], delay: 0 }];
  for (let index = 1, delay = 0; index < pulses.length - 1; index++) {
    const middle = (pulses[index - 1] + pulses[index]) / 2;
    const period = CONTOUR_STEPS_PER_SECOND / pitchToHz(valueWithin(melody.pitches, span, middle));
    delay += (pulses[index] - pulses[index - 1]) * (2 ** (-valueWithin(shifts, span, middle) / 12) - 1);
    // A pulse is repeated or dropped, so that the voice never strays by more than about half a period.
    if (delay < -0.55 * period && index > 1) [delay, index] = [delay + period, index - 1];
    else if (delay > 0.55 * period) [delay, index] = [delay - period, index + 1];
    grains.push({ centre: Math.max(pulses[index] + delay, grains[grains.length - 1].centre + period / 4), delay });
  }
  while (grains.length > 1 && grains[grains.length - 1].centre > latest - 1) grains.pop();
  return [...grains, { centre: Math.min(latest, grains[grains.length - 1].centre + RETURN_STEPS), delay: 0 }];
}

/** A tape with its pitch moved by `shifts`. A frame is the same however the tape is read. */
export class RetunedTape implements Tape {
  readonly kernels: Tape['kernels'];
  readonly sampleRateHz: number;
  readonly frames: number;
  private readonly kernel: GrainKernel & SincKernel;
  private readonly spans: (Span & { latest: number })[];
  private readonly input: StereoBlock;
  private readonly taps: StereoBlock['left'];
  private recent?: { span: Span; grains: Grain[] };

  constructor(
    private readonly tape: Tape,
    private readonly melody: Melody,
    private readonly shifts: Float32Array,
  ) {
    ({ kernels: this.kernels, sampleRateHz: this.sampleRateHz, frames: this.frames } = tape);
    this.kernel = this.kernels.exports<GrainKernel & SincKernel>();
    this.spans = sungSpans(melody.pitches)
      .map((span, index, all) => ({
        ...span,
        latest: Math.min(span.end + RETURN_STEPS, all[index + 1]?.start ?? Infinity),
      }))
      .filter(({ start, end }) => shifts.subarray(start, end).some((shift) => Math.abs(shift) > 1e-4));
    this.input = this.kernels.block(Math.ceil(2 * RETUNE_REACH_SECONDS * this.sampleRateHz) + TAPS);
    this.taps = this.kernels.floats((PHASES + 1) * TAPS);
    for (let phase = 0; phase <= PHASES; phase++)
      this.kernel.sincTaps(this.taps.pointer + 4 * phase * TAPS, TAPS, phase / PHASES, 1);
  }

  read(into: StereoBlock, fromFrame: number, frames: number): void {
    const stepFrames = this.sampleRateHz / CONTOUR_STEPS_PER_SECOND;
    this.tape.read(into, fromFrame, frames);
    for (const span of this.spans) {
      if (span.latest * stepFrames < fromFrame || span.start * stepFrames > fromFrame + frames) continue;
      if (this.recent?.span !== span)
        this.recent = { span, grains: grainsOf(this.melody, this.shifts, span, span.latest) };
      const { grains } = this.recent;
      for (let index = 1; index < grains.length; index++) {
        const [start, end] = [grains[index - 1].centre * stepFrames, grains[index].centre * stepFrames];
        const [from, to] = [
          Math.max(fromFrame, Math.ceil(start)),
          Math.min(fromFrame + frames, this.frames, Math.ceil(end)),
        ];
        if (from >= to) continue;
        const turn = Math.PI / (end - start);
        into.silence(from - fromFrame, to - fromFrame);
        for (const rises of [0, 1]) {
          const source = from - grains[index - 1 + rises].delay * stepFrames;
          this.addGrain(into, from - fromFrame, to - from, source, (from - start) * turn + rises * Math.PI, turn);
        }
      }
    }
  }

  dispose(): void {
    this.input.dispose();
    this.taps.dispose();
  }

  private addGrain(into: StereoBlock, at: number, frames: number, source: number, angle: number, turn: number): void {
    const whole = Math.floor(source);
    const taps = this.taps.pointer + 4 * TAPS * Math.round((source - whole) * PHASES);
    this.tape.read(this.input, whole - TAPS / 2 + 1, frames + TAPS);
    for (const side of ['left', 'right'] as const)
      this.kernel.voiceAddGrain(this.input[side].pointer, taps, TAPS, into[side].pointer + 4 * at, frames, angle, turn);
  }
}
