import type { Chunk } from '../block-stream.js';
import { playTape, type Tape } from '../tape/tape.js';
import type { SincKernel } from '../tape/slow-reader.js';

/** The tape in mono. Where a side is dead, as with one microphone on a stereo input, or the two cancel, one is taken. */
export function* centred(tape: Tape): Generator<Chunk> {
  const { sincDot } = tape.kernels.exports<SincKernel>();
  const energy = { left: 0, right: 0, product: 0 };
  for (const { block, frames } of playTape(tape)) {
    const [left, right, count] = [block.left.pointer, block.right.pointer, frames - (frames % 4)];
    energy.left += sincDot(left, left, count);
    energy.right += sincDot(right, right, count);
    energy.product += sincDot(left, right, count);
  }
  const addsUp = energy.left + energy.right + 2 * energy.product > 1.6 * Math.max(energy.left, energy.right);
  const leftShare = addsUp ? 0.5 : Number(energy.left >= energy.right);
  for (const chunk of playTape(tape)) {
    const [left, right] = [chunk.block.left.view, chunk.block.right.view];
    for (let at = 0; at < chunk.frames; at++) left[at] = right[at] = leftShare * left[at] + (1 - leftShare) * right[at];
    yield chunk;
  }
}
