// How late a sound that is played comes back through the microphone.
import { CodedError } from '../../api/read-error';
import { PLAYBACK_RATE_HZ, toFrames } from '../pcm';
import { findEcho, sweepAt } from './find-echo';
import type { Captured } from './messages';
import type { Microphone } from './microphone';

export const MAX_NUDGE_MS = 500;
const SWEEP_COUNT = 4;
/** Also the longest round trip that can be measured, which Bluetooth stays under. */
const SWEEP_EVERY_SECONDS = 0.7;
const AGREEMENT_SECONDS = 0.002;

export interface Latency {
  /** Null until the user has calibrated this input. */
  measuredMs: number | null;
  /** More moves a take earlier. */
  nudgeMs: number;
}

const keyOf = ({ label }: Microphone): string => `latency:${label}`;

export const latencyOf = (microphone: Microphone): Latency =>
  JSON.parse(localStorage.getItem(keyOf(microphone)) ?? '{ "measuredMs": null, "nudgeMs": 0 }');

export const keepLatency = (microphone: Microphone, latency: Latency): void =>
  localStorage.setItem(keyOf(microphone), JSON.stringify(latency));

export function roundTripSeconds(microphone: Microphone): number {
  const { measuredMs, nudgeMs } = latencyOf(microphone);
  return ((measuredMs ?? 1000 * microphone.reportedLatencySeconds) + nudgeMs) / 1000;
}

/** Plays a few chirps and listens for them. It throws unless most come back equally late. */
export async function measureRoundTripMs(microphone: Microphone): Promise<number> {
  const { context, channelCount } = microphone;
  const sweep = sweepAt(PLAYBACK_RATE_HZ);
  const buffer = new AudioBuffer({ length: sweep.length, sampleRate: PLAYBACK_RATE_HZ });
  buffer.copyToChannel(sweep, 0);
  const everyFrames = toFrames(SWEEP_EVERY_SECONDS);
  const firstFrame = toFrames(context.currentTime) + everyFrames;
  const heard = new Float32Array(SWEEP_COUNT * everyFrames);
  let stop = async (): Promise<void> => {};
  const isOver = new Promise<void>((resolve) => {
    stop = microphone.capture(({ contextFrame, samples }: Captured) => {
      const start = contextFrame - firstFrame;
      samples.forEach((sample, index) => (heard[start + Math.floor(index / channelCount)] += sample));
      if (start >= heard.length) resolve();
    });
  });
  for (let count = 0; count < SWEEP_COUNT; count++) {
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start((firstFrame + count * everyFrames) / PLAYBACK_RATE_HZ);
  }
  await isOver;
  await stop();
  const delays = Array.from({ length: SWEEP_COUNT }, (_, count) =>
    findEcho(heard.subarray(count * everyFrames, (count + 1) * everyFrames), sweep),
  ).filter((frames) => frames !== undefined);
  const agreed = delays.find(
    (one) => delays.filter((other) => Math.abs(other - one) < toFrames(AGREEMENT_SECONDS)).length > SWEEP_COUNT / 2,
  );
  if (agreed === undefined) throw new CodedError('LATENCY_NOT_HEARD');
  return (1000 * agreed) / PLAYBACK_RATE_HZ;
}
