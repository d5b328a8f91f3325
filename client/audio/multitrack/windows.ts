import type { Clip } from '../../../audio/core/mixer/arrangement';
import type { Loop } from '../../../audio/core/mixer/clip-reader';
import { PLAYBACK_RATE_HZ } from '../pcm';

/** Shorter than a player's, since a seek waits for one window of every track. */
export const TRACK_WINDOW_FRAMES = PLAYBACK_RATE_HZ;

/** Visits the windows of a clip's audio that the next `frames` from `position` read, until one answers false. */
export function everyWindow(
  clip: Clip,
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
  for (let index = Math.floor(from / TRACK_WINDOW_FRAMES); index * TRACK_WINDOW_FRAMES < to; index++)
    if (!visit(index)) return false;
  return true;
}
