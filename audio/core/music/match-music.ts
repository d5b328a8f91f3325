// Finds one performance in another of the same music: roughly by their notes, then exactly by how their sounds change.
import type { KernelArray, Kernels } from '../kernels/kernels.js';
import { startOfLargestRun, sum } from '../statistics.js';
import type { SincKernel } from '../tape/slow-reader.js';
import type { Tape } from '../tape/tape.js';
import { CHROMA_PER_SECOND, type Harmony } from './harmony.js';
import { pitchClassOf } from './key.js';
import type { Match } from './match-waves.js';
import { TEXTURE_BINS, TEXTURE_PER_SECOND, textureOf } from './texture.js';

export interface Heard {
  tape: Tape;
  harmony: Harmony;
}

const CANDIDATES = 6;
const FINE_SECONDS = 40;
/** Rows of texture on either side of a rough match. */
const FINE_REACH = 40;
/** Most takes start within a few seconds of their backing track, which is worth this many standard deviations. */
const NEAR_START = { seconds: 10, bonus: 0.7 };

/** Each moment's notes against those of the whole recording, so that being in the same key counts for nothing. */
function noteChanges(kernels: Kernels, { chroma, shares }: Harmony, semitones: number): KernelArray<Float32Array> {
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

function roughMatches(part: Heard, whole: Heard, semitones: number): Match[] {
  const { kernels } = part.tape;
  const { sincDot } = kernels.exports<SincKernel>();
  const [a, b] = [noteChanges(kernels, part.harmony, 0), noteChanges(kernels, whole.harmony, semitones)];
  const [partFrames, wholeFrames] = [a.length / 12, b.length / 12];
  const scores = Array.from({ length: partFrames + wholeFrames }, (_, index) => {
    const lag = index - partFrames;
    const [from, to] = [Math.max(0, -lag), Math.min(partFrames, wholeFrames - lag)];
    return sincDot(a.pointer + 48 * from, b.pointer + 48 * (from + lag), 12 * (to - from));
  });
  a.dispose();
  b.dispose();
  const ranked = standardised(scores)
    .map((score, index) => {
      const offsetSeconds = (index - partFrames) / CHROMA_PER_SECOND;
      return {
        offsetSeconds,
        strength: score + NEAR_START.bonus * Math.exp(-Math.abs(offsetSeconds) / NEAR_START.seconds),
      };
    })
    .sort((x, y) => y.strength - x.strength);
  const chosen: Match[] = [];
  for (const match of ranked) {
    const isApart = ({ offsetSeconds }: Match): boolean =>
      Math.abs(offsetSeconds - match.offsetSeconds) > FINE_REACH / TEXTURE_PER_SECOND;
    if (chosen.every(isApart) && chosen.push(match) === CANDIDATES) break;
  }
  return chosen;
}

/** `whole` is heard as if it were `semitones` higher. The strength is that of the notes and the sounds together. */
export function matchMusic(part: Heard, whole: Heard, semitones = 0): Match {
  const { sincDot } = part.tape.kernels.exports<SincKernel>();
  const { chroma } = part.harmony;
  const sounding = Array.from({ length: chroma.length / 12 }, (_, frame) =>
    Math.max(...chroma.subarray(12 * frame, 12 * frame + 12)),
  );
  const frames = Math.min(sounding.length, FINE_SECONDS * CHROMA_PER_SECOND);
  const [from, rows] = [startOfLargestRun(sounding, frames), frames].map(
    (count) => (count * TEXTURE_PER_SECOND) / CHROMA_PER_SECOND,
  );
  const own = textureOf(part.tape, from, rows);
  const tried = roughMatches(part, whole, semitones).map((rough) => {
    const firstLag = Math.round(rough.offsetSeconds * TEXTURE_PER_SECOND) - FINE_REACH;
    const other = textureOf(whole.tape, from + firstLag, rows + 2 * FINE_REACH, semitones);
    const scores = Array.from({ length: 2 * FINE_REACH + 1 }, (_, lag) =>
      sincDot(own.pointer, other.pointer + 4 * lag * TEXTURE_BINS, rows * TEXTURE_BINS),
    );
    other.dispose();
    return { rough, firstLag, scores };
  });
  own.dispose();
  const all = standardised(tried.flatMap(({ scores }) => scores));
  const matches = tried.map(({ rough, firstLag, scores }, index) => {
    const fine = all.slice(index * scores.length, (index + 1) * scores.length);
    const best = fine.indexOf(Math.max(...fine));
    const [below, above] = [fine[best - 1] - fine[best], fine[best + 1] - fine[best]];
    const between = (below - above) / (2 * (below + above)) || 0;
    return { offsetSeconds: (firstLag + best + between) / TEXTURE_PER_SECOND, strength: rough.strength + fine[best] };
  });
  return matches.reduce((best, match) => (match.strength > best.strength ? match : best));
}
