// The last thing done to an album's song, after its limiter: its fades, its joins and its gap.
import { type BlockStream, type Chunk, silence } from '../block-stream.js';
import type { Kernels } from '../kernels/kernels.js';
import { fadeGain } from './album.js';

export type Planes = [left: Float32Array, right: Float32Array];

/** The song fades from or to silence over so many frames, or else from or to its half of a bridge. */
export type SongEnd = number | Planes;

export interface SongEnds {
  frames: number;
  start: SongEnd;
  end: SongEnd;
  gapFrames: number;
}

const framesOf = (end: SongEnd): number => (typeof end === 'number' ? end : end[0].length);

export async function* withEnds(kernels: Kernels, source: BlockStream, ends: SongEnds): AsyncGenerator<Chunk> {
  const { start, end } = ends;
  let position = 0;
  function blend({ block, frames }: Chunk, other: SongEnd, first: number, ownShare: (frame: number) => number): void {
    const [from, to] = [Math.max(first, position), Math.min(first + framesOf(other), position + frames)];
    const planes = [block.left.view, block.right.view];
    for (let frame = from; frame < to; frame++) {
      const share = fadeGain(ownShare(frame - first));
      for (const side of [0, 1]) {
        const rest = typeof other === 'number' ? 0 : other[side][frame - first];
        planes[side][frame - position] = share * planes[side][frame - position] + (1 - share) * rest;
      }
    }
  }
  for await (const chunk of source) {
    blend(chunk, start, 0, (frame) => frame / framesOf(start));
    blend(chunk, end, ends.frames - framesOf(end), (frame) => 1 - (frame + 1) / framesOf(end));
    position += chunk.frames;
    yield chunk;
  }
  yield* silence(kernels, ends.gapFrames);
}
