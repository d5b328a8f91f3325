import type { Span } from '../../../audio/core/mixer/layout';
import type { Loop } from '../../../audio/core/mixer/loop';
import { PLAYBACK_RATE_HZ } from '../pcm';

/** Audio is streamed in windows. They are short, since a seek waits for one of every track. */
export const WINDOW_FRAMES = PLAYBACK_RATE_HZ;

export const windowOf = (frame: number): number => Math.floor(frame / WINDOW_FRAMES);

/** A window's left channel, then its right. */
export type PlanarSamples = Float32Array<ArrayBuffer>;

/** What the streamer sends to a worklet. The worklet answers with the buffers that it has finished with. */
export type WindowCommand =
  | { type: 'put'; audioId: string; index: number; samples: PlanarSamples }
  | { type: 'drop'; audioId: string; index: number };

export type ClipSpan = Span;

/** Visits the windows of a clip's audio that the next `frames` from `position` read, until one answers false. */
export function everyWindow(
  clip: ClipSpan,
  position: number,
  frames: number,
  loop: Loop | null,
  visit: (index: number) => boolean,
): boolean {
  if (loop && position < loop.endFrame && position + frames > loop.endFrame) {
    const beforeJump = loop.endFrame - position;
    const afterJump = Math.min(frames - beforeJump, loop.endFrame - loop.startFrame);
    return (
      everyWindow(clip, position, beforeJump, null, visit) && everyWindow(clip, loop.startFrame, afterJump, null, visit)
    );
  }
  const from = Math.max(position, clip.start) + clip.sourceOffset;
  const to = Math.min(position + frames, clip.end) + clip.sourceOffset;
  if (from >= to) return true;
  for (let index = windowOf(from); index * WINDOW_FRAMES < to; index++) if (!visit(index)) return false;
  return true;
}
