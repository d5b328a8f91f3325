import type { Track } from '../../../audio/core/mixer/arrangement';
import { Reel } from '../../../audio/core/mixer/clip-reader';
import { layOut, type Span } from '../../../audio/core/mixer/layout';
import type { Loop } from '../../../audio/core/mixer/loop';
import { type TrackSource, WindowedSource } from '../../../audio/core/mixer/source';
import { PLAYBACK_RATE_HZ } from '../pcm';
import { everyWindow } from '../streaming/windows';

interface Streamed extends Span {
  source: WindowedSource;
  hasWindow: (index: number) => boolean;
}

/** Says whether the audio that one track is about to play has arrived. */
export class TrackSupply {
  /** Added or moved while the music plays: the others do not wait for it. */
  isJoining = false;
  private readonly reel: Reel<Streamed>;

  constructor({ clips }: Track, sources: ReadonlyMap<string, TrackSource>) {
    const regions = layOut(clips, (audioId) => sources.get(audioId)?.lengthFrames ?? 0, PLAYBACK_RATE_HZ);
    this.reel = new Reel(
      regions.flatMap(({ audioId, start, end, sourceOffset }) => {
        const source = sources.get(audioId);
        if (!(source instanceof WindowedSource)) return [];
        return [{ start, end, sourceOffset, source, hasWindow: (index: number) => source.windows.has(index) }];
      }),
    );
  }

  readsAs({ reel: { regions } }: TrackSupply): boolean {
    const own = this.reel.regions;
    const keys = ['start', 'end', 'sourceOffset', 'source'] as const;
    return (
      own.length === regions.length && own.every((one, index) => keys.every((key) => one[key] === regions[index][key]))
    );
  }

  has(position: number, frames: number, loop: Loop | null): boolean {
    if (!loop || position >= loop.endFrame || position + frames <= loop.endFrame)
      return this.hasStraight(position, frames);
    const beforeJump = loop.endFrame - position;
    const afterJump = Math.min(frames - beforeJump, loop.endFrame - loop.startFrame);
    return this.hasStraight(position, beforeJump) && this.hasStraight(loop.startFrame, afterJump);
  }

  private hasStraight(position: number, frames: number): boolean {
    const { regions } = this.reel;
    for (let index = this.reel.firstAt(position); regions[index]?.start < position + frames; index++)
      if (!everyWindow(regions[index], position, frames, null, regions[index].hasWindow)) return false;
    return true;
  }
}
