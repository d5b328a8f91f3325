import { newId } from '../../../audio/core/mixer/arrangement';
import type { Loop } from '../../../audio/core/mixer/loop';
import type { MixerReport } from '../multitrack/messages';
import type { ProjectPlayer } from '../multitrack/project-player';
import { PLAYBACK_RATE_HZ, toFrames } from '../pcm';
import { roundTripSeconds } from './latency';
import type { Microphone } from './microphone';
import { PassLog } from './passes';
import {
  claimTake,
  type FinishedTake,
  finishedTake,
  keepChunk,
  type Take,
  type TakePart,
  wavOfChunks,
} from './take-store';

export const MAX_TAKE_MINUTES = 10;
const SHORTEST_PART_SECONDS = 0.1;

export interface TakeOrder extends Pick<Take, 'ownerId' | 'targetId'> {
  microphone: Microphone;
  player: ProjectPlayer;
  /** Of the file, without its extension. */
  name: string;
  fromSeconds: number;
  /** Playback begins this much earlier. */
  countInSeconds: number;
  loop: Loop | null;
  /** It should be stopped: playback has, or the microphone has gone, or it has reached its greatest length. */
  onOver(reason: 'stopped' | 'unplugged' | 'full'): void;
  /** The browser has no room, so the take is only in this tab's memory. */
  onUnkept(): void;
}

/** Starts playback and records over it. The function that it returns stops both; too short a take gives undefined. */
export async function recordTake(order: TakeOrder): Promise<() => Promise<FinishedTake | undefined>> {
  const { microphone, player, ownerId, targetId, fromSeconds } = order;
  const { channelCount } = microphone;
  const take: Take = { id: newId(), ownerId, targetId, channelCount, startedAtMs: Date.now(), parts: [] };
  const release = (await claimTake(take.id))!;
  const latencyFrames = toFrames(roundTripSeconds(microphone));
  const log = new PassLog(toFrames(fromSeconds), order.loop);
  const chunks: ArrayBuffer[] = [];
  let firstFrame: number | undefined;
  let capturedFrames = 0;
  let keeping = Promise.resolve();
  let isKept = true;

  // What was sung to a sound arrives one round trip after that sound was played.
  const placeParts = (): TakePart[] =>
    log.passes
      .map(({ startFrame, endFrame, contextOffset }) => {
        const fileOffset = contextOffset + latencyFrames - firstFrame!;
        const [start, end] = [Math.max(startFrame, -fileOffset), Math.min(endFrame, capturedFrames - fileOffset)];
        const [startSeconds, fileSeconds, lengthSeconds] = [start, start + fileOffset, end - start].map(
          (frames) => frames / PLAYBACK_RATE_HZ,
        );
        return { startSeconds, fileSeconds, lengthSeconds };
      })
      .filter(({ lengthSeconds }) => lengthSeconds >= SHORTEST_PART_SECONDS);

  const stopCapture = microphone.capture(({ contextFrame, samples }) => {
    firstFrame ??= contextFrame;
    capturedFrames += samples.length / channelCount;
    take.parts = placeParts();
    const index = chunks.push(samples.buffer) - 1;
    // After a chunk is lost, later ones would be recovered at the wrong time.
    keeping = keeping
      .then(() => (isKept ? keepChunk(take, index, samples.buffer) : undefined))
      .catch(() => {
        isKept = false;
        order.onUnkept();
      });
    if (capturedFrames > toFrames(60 * MAX_TAKE_MINUTES)) order.onOver('full');
  });
  const hear = (report: MixerReport): void => log.hear(report);
  player.reportListeners.add(hear);
  microphone.onEnded = () => order.onOver('unplugged');
  player.record(fromSeconds - order.countInSeconds, () => order.onOver('stopped'));

  return async () => {
    player.pause();
    player.reportListeners.delete(hear);
    microphone.onEnded = undefined;
    await new Promise((resolve) => setTimeout(resolve, (1000 * latencyFrames) / PLAYBACK_RATE_HZ));
    await stopCapture();
    await keeping;
    const finished = finishedTake(take, wavOfChunks(take, chunks, order.name), release);
    return take.parts.length ? finished : void (await finished.forget().catch(() => {}));
  };
}
