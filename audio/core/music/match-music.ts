// Finds one performance in another of the same music: by their notes, and by how their sounds change.
import type { KernelArray, Kernels } from '../kernels/kernels.js';
import { startOfLargestRun, sum, valueAt } from '../statistics.js';
import type { SincKernel } from '../tape/slow-reader.js';
import type { Tape } from '../tape/tape.js';
import { CHROMA_PER_SECOND, type Harmony, hearHarmony } from './harmony.js';
import { highestPeaks } from './highest-peaks.js';
import { pitchClassOf } from './key.js';
import type { Match } from './match-waves.js';
import { TEXTURE_BINS, TEXTURE_PER_SECOND, textureOf } from './texture.js';

type Rows = KernelArray<Float32Array>;

export interface Heard {
  tape: Tape;
  harmony: Harmony;
}

export const heard = (tape: Tape): Heard => ({ tape, harmony: hearHarmony(tape) });

/** Of the part's sounds, only its fullest stretch of this length is compared. */
const MOST_SECONDS = 150;
/** Most takes start within a few seconds of their backing track, which is worth this many standard deviations. */
const NEAR_START = { seconds: 10, bonus: 0.7 };
const RIVAL_SHARE = 0.85;

/** Each moment's notes against those of the whole recording, so that being in the same key counts for nothing. */
function noteChanges(kernels: Kernels, { chroma, shares }: Harmony, semitones: number): Rows {
  const changes = kernels.floats(chroma.length);
  const values = changes.view;
  const usual = chroma.reduce((total, weight) => total + weight, 1e-9) / (chroma.length / 12);
  for (let start = 0; start < chroma.length; start += 12) {
    const frame = chroma.subarray(start, start + 12);
    const total = frame.reduce((all, weight) => all + weight, 0);
    frame.forEach(
      (weight, note) =>
        (values[start + pitchClassOf(note + semitones)] = (weight - total * shares[note]) / (total + usual / 2)),
    );
  }
  return changes;
}

function standardised(scores: number[]): number[] {
  const mean = sum(scores) / scores.length;
  const deviation = Math.sqrt(sum(scores.map((score) => (score - mean) ** 2)) / scores.length);
  return scores.map((score) => (score - mean) / (deviation || 1));
}

/** For each place of `part` in `whole`, from where it ends as `whole` begins. It disposes of both. */
function likenessByPlace(kernels: Kernels, part: Rows, whole: Rows, width: number): number[] {
  const { sincDot } = kernels.exports<SincKernel>();
  const [partRows, wholeRows] = [part.length / width, whole.length / width];
  const scores = Array.from({ length: partRows + wholeRows }, (_, index) => {
    const lag = index - partRows;
    const [from, to] = [Math.max(0, -lag), Math.min(partRows, wholeRows - lag)];
    return sincDot(part.pointer + 4 * width * from, whole.pointer + 4 * width * (from + lag), width * (to - from));
  });
  part.dispose();
  whole.dispose();
  return standardised(scores);
}

/**
 * `whole` is heard as if it were `semitones` higher. The strength is that of the notes and the sounds together.
 * Both tapes must be of one instance of the kernels.
 */
export function matchMusic(part: Heard, whole: Heard, semitones = 0): Match {
  const { kernels } = part.tape;
  const { chroma } = part.harmony;
  const sounding = Array.from({ length: chroma.length / 12 }, (_, frame) =>
    Math.max(...chroma.subarray(12 * frame, 12 * frame + 12)),
  );
  const frames = Math.min(sounding.length, MOST_SECONDS * CHROMA_PER_SECOND);
  const [from, rows, wholeRows] = [startOfLargestRun(sounding, frames), frames, whole.harmony.chroma.length / 12].map(
    (count) => (count * TEXTURE_PER_SECOND) / CHROMA_PER_SECOND,
  );
  const notes = likenessByPlace(
    kernels,
    noteChanges(kernels, part.harmony, 0),
    noteChanges(kernels, whole.harmony, semitones),
    12,
  );
  const sounds = likenessByPlace(
    kernels,
    textureOf(part.tape, from, rows),
    textureOf(whole.tape, 0, wholeRows, semitones),
    TEXTURE_BINS,
  );
  const secondsAt = (index: number): number => (index - rows - from) / TEXTURE_PER_SECOND;
  const scores = sounds.map(
    (score, index) =>
      score +
      valueAt(notes, secondsAt(index) * CHROMA_PER_SECOND + sounding.length) +
      NEAR_START.bonus * Math.exp(-Math.abs(secondsAt(index)) / NEAR_START.seconds),
  );
  const peaks = highestPeaks(scores, RIVAL_SHARE, TEXTURE_PER_SECOND);
  const [offsetSeconds, ...rivalsSeconds] = peaks.map((peak) => {
    const [below, above] = [scores[peak - 1] - scores[peak], scores[peak + 1] - scores[peak]];
    return secondsAt(peak + ((below - above) / (2 * (below + above)) || 0));
  });
  return { offsetSeconds, strength: scores[peaks[0]], rivalsSeconds };
}
