export interface Loop {
  startFrame: number;
  endFrame: number;
}

/** The position `frames` later. A position that is already past the loop plays on. */
export function advance(position: number, frames: number, loop: Loop | null): number {
  if (!loop || position >= loop.endFrame || position + frames < loop.endFrame) return position + frames;
  return loop.startFrame + ((position + frames - loop.endFrame) % (loop.endFrame - loop.startFrame));
}

export const framesUntilJump = (position: number, loop: Loop | null): number =>
  loop && position < loop.endFrame ? loop.endFrame - position : Infinity;
