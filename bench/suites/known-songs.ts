// What a cover decides by itself, on songs whose answer is known. `--folder` holds a folder for each song, named like
// "Title, 120 BPM, C major", with its `backing` and its `vocal` as audio files that start together.
import path from 'node:path';
import { alignTake } from '../../audio/core/cover/align.js';
import { arrangeCover } from '../../audio/core/cover/arrange.js';
import { type Examined, findDoubts } from '../../audio/core/cover/doubts.js';
import { DEFAULT_COVER_CONTROLS } from '../../audio/core/cover/plan.js';
import { OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { keyName, parseKey } from '../../audio/core/music/key.js';
import { heard } from '../../audio/core/music/match-music.js';
import { hearMusic } from '../../audio/core/music/music-facts.js';
import { startOfLargestRun, tenth } from '../../audio/core/statistics.js';
import { type Tape, tapeOf } from '../../audio/core/tape/tape.js';
import { singingFactsOf } from '../../audio/core/voice/singing-facts.js';
import { trackPitch } from '../../audio/core/voice/track-pitch.js';
import { prepareCover } from '../../audio/node/cover/prepare-cover.js';
import { loadKernels } from '../../audio/node/kernels.js';
import { renderProject } from '../../audio/node/rendering/render-project.js';
import { transpose } from '../../audio/node/voice/transpose.js';
import { backingTrack, coverTake } from '../../audio/testing/cover-song.js';
import { leftOf, measure, save } from '../../audio/testing/ffmpeg.js';
import { joined, rmsDb } from '../../audio/testing/signals.js';
import { addNoise, part } from '../../audio/testing/singing.js';
import { songsIn } from '../song-folders.js';
import type { BenchOptions } from '../suite.js';

const RATE_HZ = 44_100;
const TAKE_SECONDS = 30;
/** Against the voice. */
const BLEED_DB = -30;
const NOISE_DB = -35;
const FLAT_SEMITONES = -0.3;

interface Song {
  name: string;
  backing: Float32Array;
  vocal: Float32Array;
}

const kernels = loadKernels();
const tape = (samples: Float32Array): Tape => tapeOf(kernels, RATE_HZ, [samples]);
const examined = (samples: Float32Array): Examined => ({
  music: hearMusic(tape(samples)),
  singing: singingFactsOf(trackPitch(tape(samples))),
});

function* songsOf(folder: string | undefined): Generator<Song> {
  if (!folder) return yield { name: 'Generated, 120 BPM, C major', backing: backingTrack(48)[0], vocal: coverTake(48) };
  const files = songsIn(folder);
  const stem = (name: string, song: string): Float32Array =>
    leftOf(files.find(({ file, group }) => group === song && path.parse(file).name === name)!.file);
  for (const name of new Set(files.map(({ group }) => group)))
    yield { name, backing: stem('backing', name), vocal: stem('vocal', name) };
}

/** The stretch with the most singing, flat and noisy, so that its waves are not those of the original. */
async function homeTake(vocal: Float32Array, scratchDir: string): Promise<{ take: Float32Array; from: number }> {
  const levels = Array.from({ length: Math.floor(vocal.length / RATE_HZ) }, (_, second) =>
    Math.max(-60, rmsDb(vocal.subarray(second * RATE_HZ, (second + 1) * RATE_HZ))),
  );
  const from = startOfLargestRun(levels, TAKE_SECONDS) * RATE_HZ + 12_345;
  const [input, outputPath] = ['take.wav', 'flat.wav'].map((name) => path.join(scratchDir, name));
  save(input, [vocal.subarray(from, from + TAKE_SECONDS * RATE_HZ)]);
  await transpose({ path: input, semitones: FLAT_SEMITONES, outputPath });
  const take = leftOf(outputPath);
  return { from, take: addNoise(take, 0, take.length / RATE_HZ, rmsDb(take) + NOISE_DB) };
}

/** How far the lead lies under the mix in each half of a take whose second half is sung 10 dB softer. */
async function balanceLu(
  take: Float32Array,
  under: Float32Array,
  { music }: Examined,
  folder: string,
): Promise<object> {
  const half = Math.floor(take.length / 2);
  const uneven = save(path.join(folder, 'uneven.wav'), [take.map((sample, at) => (at < half ? 1 : 0.316) * sample)]);
  const { plan, backingPath, takes } = await prepareCover({
    backing: { path: save(path.join(folder, 'under.wav'), [under]), name: 'MR', music },
    takes: [{ path: uneven, name: 'Lead', role: 'lead', offsetSeconds: 0 }],
    ...{ semitones: 0, cleaning: 1, formatRateHz: RATE_HZ, folder },
  });
  const cover = arrangeCover(plan, DEFAULT_COVER_CONTROLS, { backing: 'backing', voices: ['voice'] });
  const files = {
    backing: { path: backingPath, kind: 'audio' },
    voice: { path: takes[0].path, kind: 'audio' },
  } as const;
  async function halvesLufs(mutedId?: string): Promise<number[]> {
    const outputPath = path.join(folder, 'render.wav');
    const arrangement = {
      ...cover,
      tracks: cover.tracks.map((track) => ({ ...track, mute: track.mute || track.id === mutedId })),
    };
    await renderProject({ arrangement, files, format: OUTPUT_FORMATS['wav-44-24'], normalize: false, outputPath });
    const { audio } = measure(outputPath);
    // Only the phrases count, since loudness leaves out the lead's pauses but not the backing track's.
    const lufsOf = (isSoft: boolean): number => {
      const phrases = plan.takes[0].phrases.filter(({ startSeconds }) => startSeconds * RATE_HZ >= half === isSoft);
      const sung = audio.map((side) =>
        joined(phrases.map(({ startSeconds, endSeconds }) => part(side, startSeconds, endSeconds))),
      );
      return phrases.length ? measure(save(outputPath, sung)).lufs : NaN;
    };
    return [false, true].map(lufsOf);
  }
  const [mix, lead] = [await halvesLufs(), await halvesLufs('backing')];
  return { 'loud half': tenth(mix[0] - lead[0]), 'soft half': tenth(mix[1] - lead[1]) };
}

export async function run({ folder, scratchDir }: BenchOptions): Promise<void> {
  const tables: Record<string, object>[] = [{}, {}, {}, {}];
  for (const { name, backing, vocal } of songsOf(folder)) {
    const [title, bpm, key] = name.split(', ');
    const whole = backing.map((sample, at) => sample + (vocal[at] ?? 0));
    const { take, from } = await homeTake(vocal, scratchDir);
    const under = backing.subarray(from, from + take.length);
    const bleedGain = 10 ** ((rmsDb(take) + BLEED_DB - rmsDb(under)) / 20);
    const leaky = take.map((sample, at) => sample + bleedGain * under[at]);
    const [music, song, voice] = [backing, whole, leaky].map(examined);

    const facts = ({ music: found }: Examined): string =>
      `${found.bpm} (${found.tempoConfidence.toFixed(1)}), ${found.key && keyName(found.key)} (${found.keyConfidence.toFixed(1)})`;
    tables[0][title] = { known: `${bpm}, ${keyName(parseKey(key)!)}`, backing: facts(music), song: facts(song) };

    const doubts = (behind: Examined, sung: Examined, semitones = 0): string =>
      findDoubts(behind, [sung], semitones)
        .map(({ code, semitones: fitting }) => [code, fitting].join(' ').trim())
        .join(', ');
    tables[1][title] = {
      'all well': doubts(music, voice),
      'voice left in': doubts(song, voice),
      swapped: doubts(voice, music),
      'no singing': doubts(music, examined(under)),
      'MR at +2': doubts(music, voice, 2),
      'MR at -3': doubts(music, voice, -3),
    };

    const accompaniment = heard(tape(backing));
    const original = { ...heard(tape(whole)), method: 'ORIGINAL', offsetSeconds: 0, semitones: 0 } as const;
    const placed = (samples: Float32Array, guides: (typeof original)[]): string => {
      const { method, offsetSeconds } = alignTake(heard(tape(samples)), accompaniment, guides);
      return `${method} ${Math.round(1000 * (offsetSeconds - from / RATE_HZ))} ms`;
    };
    tables[2][title] = { bleed: placed(leaky, []), original: placed(take, [original]), neither: placed(take, []) };
    tables[3][title] = await balanceLu(take, under, music, scratchDir);
  }
  ['Tempo and key, with confidence', 'Doubts', 'Placing a take, and its error', 'The lead under the mix, LU'].forEach(
    (title, index) => {
      console.log(title);
      console.table(tables[index]);
    },
  );
}
