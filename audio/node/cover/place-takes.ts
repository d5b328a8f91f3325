// Changes the backing track's key, and finds where each take starts on it.
import { alignTake, findIn, type Guide } from '../../core/cover/align.js';
import type { Alignment } from '../../core/cover/plan.js';
import { assertMasterable } from '../../core/mastering/masterable.js';
import type { AudioProfile } from '../../core/meters/profile.js';
import { heard } from '../../core/music/match-music.js';
import type { Tape } from '../../core/tape/tape.js';
import { openAudio } from '../codecs/decode.js';
import { withTapes } from '../files/disk-tape.js';
import { loadKernels } from '../kernels.js';
import type { TaskOptions } from '../threads/task.js';
import { transposeStream } from '../voice/transpose.js';
import { writeTape } from '../voice/write-audio.js';
import { profileTape } from './prepare-take.js';

export interface PlaceTakesInput {
  backingPath: string;
  semitones: number;
  /** Written only where the key changes. */
  transposedPath: string;
  originalPath?: string;
  takes: { path: string; offsetSeconds?: number | null }[];
}

export interface PlacedTakes {
  /** Of the file that the mix will play. */
  backing: AudioProfile;
  /** How much the key change had to turn it down. */
  loweredDb: number;
  places: Alignment[];
}

export function placeTakes(input: PlaceTakesInput, { signal, onProgress }: TaskOptions): Promise<PlacedTakes> {
  const kernels = loadKernels();
  const { semitones, transposedPath, takes } = input;
  return withTapes(kernels, transposedPath, signal, async (record) => {
    async function load(file: string, shift = 0, onShare?: (share: number) => void): Promise<Tape> {
      const { blocks, sampleRateHz } = await openAudio(kernels, file, { signal, onProgress: onShare });
      return record(transposeStream(kernels, blocks, sampleRateHz, shift), sampleRateHz);
    }
    const tape = await load(input.backingPath, semitones, (share) => onProgress?.('aligning', share / 3));
    const loweredDb = semitones ? await writeTape(tape, { outputPath: transposedPath }, signal) : 0;
    const backing = await profileTape(tape, loweredDb);
    assertMasterable(backing.analysis);
    const given = takes.map(({ offsetSeconds }) =>
      offsetSeconds == null ? undefined : ({ method: 'GIVEN', offsetSeconds } as const),
    );
    if (given.every((place) => place !== undefined)) return { backing, loweredDb, places: given };

    const accompaniment = heard(tape);
    const guides: Guide[] = [];
    if (input.originalPath) {
      const original = heard(await load(input.originalPath));
      const { offsetSeconds, isSure } = findIn(accompaniment, original, semitones);
      guides.push({ ...original, method: isSure ? 'ORIGINAL' : 'GUESS', offsetSeconds: -offsetSeconds, semitones });
    }
    const places: Alignment[] = [];
    for (const [index, { path }] of takes.entries()) {
      const take = heard(await load(path));
      places.push(given[index] ?? alignTake(take, accompaniment, guides));
      if (!index) guides.unshift({ ...take, method: 'LEAD', offsetSeconds: places[0].offsetSeconds, semitones: 0 });
      onProgress?.('aligning', (1 + (2 * (index + 1)) / takes.length) / 3);
    }
    return { backing, loweredDb, places };
  });
}
