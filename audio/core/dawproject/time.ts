// The format counts in beats or in seconds, and each clip counts from its own start.
import { countWhile } from '../mixer/automation.js';
import type { Element } from '../xml.js';

/** A tempo that glides is followed in this many steps. */
const RAMP_STEPS = 32;
const SLOWEST_BPM = 1;

/** Undefined where it is missing or no number. */
export function numberOf(element: Element | undefined, attribute: string): number | undefined {
  const text = element?.attributes[attribute]?.trim();
  const value = Number(text?.replace(/inf$/i, 'Infinity') || NaN);
  return Number.isNaN(value) ? undefined : value;
}

export const flagOf = (element: Element | undefined, attribute: string, usual: boolean): boolean =>
  ({ true: true, 1: true, false: false, 0: false })[element?.attributes[attribute]?.trim() ?? ''] ?? usual;

export class TempoMap {
  private readonly steps: { beats: number; seconds: number; bpm: number }[];

  /** `automation` is a `Points` of tempos, if the project has one. */
  constructor(bpm: number, automation: Element | undefined) {
    const isInSeconds = automation?.attributes.timeUnit === 'seconds';
    const points = (automation?.children ?? [])
      .filter(({ tag }) => tag === 'RealPoint')
      .map((point) => ({
        time: Math.max(0, numberOf(point, 'time') ?? 0),
        bpm: Math.max(SLOWEST_BPM, numberOf(point, 'value') ?? bpm),
        glides: point.attributes.interpolation === 'linear',
      }))
      .sort((a, b) => a.time - b.time);
    this.steps = [{ beats: 0, seconds: 0, bpm: points[0]?.bpm ?? bpm }];
    points.forEach((point, index) => {
      const next = points[index + 1];
      const count = point.glides && next && next.bpm !== point.bpm ? RAMP_STEPS : 1;
      for (let step = 0; step < count; step++) {
        const time = count > 1 ? point.time + ((next.time - point.time) * step) / count : point.time;
        const [beats, seconds] = isInSeconds ? [this.beatsAt(time), time] : [time, this.secondsAt(time)];
        this.steps.push({
          beats,
          seconds,
          bpm: count > 1 ? point.bpm + ((next.bpm - point.bpm) * (step + 0.5)) / count : point.bpm,
        });
      }
    });
  }

  get isSteady(): boolean {
    return this.steps.every(({ bpm }) => bpm === this.steps[0].bpm);
  }

  secondsAt(beats: number): number {
    const step = this.steps[Math.max(0, countWhile(this.steps, beats, (one) => one.beats) - 1)];
    return step.seconds + ((beats - step.beats) * 60) / step.bpm;
  }

  beatsAt(seconds: number): number {
    const step = this.steps[Math.max(0, countWhile(this.steps, seconds, (one) => one.seconds) - 1)];
    return step.beats + ((seconds - step.seconds) * step.bpm) / 60;
  }
}

/** One timeline's own count, which reads `anchorTime` at the song's `anchorSeconds`. */
export class Clock {
  constructor(
    private readonly tempo: TempoMap,
    readonly unit = 'beats',
    private readonly anchorSeconds = 0,
    private readonly anchorTime = 0,
  ) {}

  secondsAt(time: number): number {
    const { tempo, anchorSeconds, anchorTime } = this;
    if (this.unit === 'seconds') return anchorSeconds + (time - anchorTime);
    return tempo.secondsAt(tempo.beatsAt(anchorSeconds) + time - anchorTime);
  }

  timeAt(seconds: number): number {
    const { tempo, anchorSeconds, anchorTime } = this;
    if (this.unit === 'seconds') return anchorTime + (seconds - anchorSeconds);
    return anchorTime + tempo.beatsAt(seconds) - tempo.beatsAt(anchorSeconds);
  }

  from(anchorSeconds: number, anchorTime: number, unit = this.unit): Clock {
    return new Clock(this.tempo, unit, anchorSeconds, anchorTime);
  }

  /** With the same zero. */
  inUnit(unit = this.unit): Clock {
    return unit === this.unit ? this : this.from(this.secondsAt(0), 0, unit);
  }
}
