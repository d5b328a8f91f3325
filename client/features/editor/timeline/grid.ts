import { formatDuration } from '../../../i18n/format';

export type RulerUnit = 'time' | 'bars';

export interface Meter {
  bpm: number;
  timeSignature: string;
}

export interface Grid {
  labelSeconds: number;
  /** What edges snap to. */
  tickSeconds: number;
  label: (seconds: number) => string;
}

const LABEL_STEPS = [
  { fromPxPerSecond: 800, labelSeconds: 1, ticks: 50 },
  { fromPxPerSecond: 200, labelSeconds: 1, ticks: 10 },
  { fromPxPerSecond: 100, labelSeconds: 2, ticks: 8 },
  { fromPxPerSecond: 50, labelSeconds: 5, ticks: 10 },
  { fromPxPerSecond: 20, labelSeconds: 10, ticks: 10 },
  { fromPxPerSecond: 2, labelSeconds: 30, ticks: 6 },
  { fromPxPerSecond: 0, labelSeconds: 300, ticks: 5 },
];
const MIN_BAR_LABEL_PX = 56;
const MIN_TICK_PX = 12;

export function beatsOf({ bpm, timeSignature }: Meter): { beatsPerBar: number; beatUnit: number; beatSeconds: number } {
  const [beatsPerBar, beatUnit] = timeSignature.split('/').map(Number);
  return { beatsPerBar, beatUnit, beatSeconds: 240 / (bpm * beatUnit) };
}

export function gridOf(unit: RulerUnit, pxPerSecond: number, meter: Meter): Grid {
  if (unit === 'time') {
    const { labelSeconds, ticks } = LABEL_STEPS.find(({ fromPxPerSecond }) => pxPerSecond >= fromPxPerSecond)!;
    return { labelSeconds, tickSeconds: labelSeconds / ticks, label: (seconds) => formatDuration(Math.round(seconds)) };
  }
  const { beatsPerBar, beatSeconds } = beatsOf(meter);
  const barSeconds = beatsPerBar * beatSeconds;
  const labelSeconds =
    barSeconds * 2 ** Math.max(0, Math.ceil(Math.log2(MIN_BAR_LABEL_PX / (barSeconds * pxPerSecond))));
  const steps = [beatSeconds / 4, beatSeconds / 2, beatSeconds, barSeconds, Math.max(barSeconds, labelSeconds / 4)];
  return {
    labelSeconds,
    tickSeconds: steps.find((seconds) => seconds * pxPerSecond >= MIN_TICK_PX) ?? labelSeconds,
    label: (seconds) => String(Math.round(seconds / barSeconds) + 1),
  };
}

/** As 01:05.250. */
export function formatClock(seconds: number): string {
  const totalMs = Math.round(seconds * 1000);
  return `${formatDuration(totalMs / 1000).padStart(5, '0')}.${String(totalMs % 1000).padStart(3, '0')}`;
}

/** As bar.beat, both from 1. */
export function formatBeat(seconds: number, meter: Meter): string {
  const { beatsPerBar, beatSeconds } = beatsOf(meter);
  const beat = Math.floor(seconds / beatSeconds + 1e-6);
  return `${Math.floor(beat / beatsPerBar) + 1}.${(beat % beatsPerBar) + 1}`;
}
