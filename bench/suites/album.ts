// How close `ullim album` brings songs in tone and loudness, beside mastering each alone. None of its own meters judges.
import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { sum } from '../../audio/core/statistics.js';
import { thirdOctavesDb } from '../../audio/testing/damage.js';
import { ffmpeg, measure, save } from '../../audio/testing/ffmpeg.js';
import { song } from '../../audio/testing/signals.js';
import { measureCommand, shellQuoted } from '../measure-command.js';
import { songsIn } from '../song-folders.js';
import type { BenchOptions } from '../suite.js';

const SET_SIZE = 4;
const LUFS = -11;
const RATE_HZ = 44_100;
const FLAGS = `--genre pop --lufs ${LUFS} --format wav-44`;
/** Among the third octaves: 40 Hz to 16 kHz, 80 Hz to 10 kHz, 6.3 to 16 kHz, and 400 Hz to 1 kHz. */
const BANDS = { all: [0, 27], core: [3, 25], treble: [22, 27], middle: [10, 15] };

const mean = (values: number[]): number => sum(values) / values.length;
const rounded = (value: number): number => +value.toFixed(2);

interface Heard {
  lufs: number;
  truePeakDbtp: number;
  /** Of the mono sum. */
  bandsDb: number[];
}

function hear(file: string): Heard {
  const { audio, lufs, truePeakDbtp } = measure(file);
  const bandsDb = thirdOctavesDb(
    audio[0].map((left, at) => left + audio[1][at]),
    RATE_HZ,
  );
  return { lufs, truePeakDbtp, bandsDb };
}

/** For each song, the RMS distance of those bands from the set's mean, with the difference in level taken out. */
function spreadsDb(songs: Heard[], bands: number[]): string {
  const tones = songs
    .map(({ bandsDb }) => bandsDb.slice(...bands))
    .map((levelsDb) => levelsDb.map((level) => level - mean(levelsDb)));
  return tones
    .map((tone) => mean(tone.map((level, band) => (level - mean(tones.map((other) => other[band]))) ** 2)))
    .map((square) => Math.sqrt(square).toFixed(1))
    .join(' ');
}

const trebleDb = ({ bandsDb }: Heard): number =>
  mean(bandsDb.slice(...BANDS.treble)) - mean(bandsDb.slice(...BANDS.middle));

export async function run({ folder, scratchDir }: BenchOptions): Promise<void> {
  const inScratch = (name: string): string => path.join(scratchDir, name);
  const generated = (seed: number): string =>
    save(inScratch(`${seed}.wav`), song({ seconds: 60, seed, brightness: 0.02 * seed ** 2, drums: 0.2 * seed }));
  const files = folder ? songsIn(folder).map(({ file }) => file) : [1, 2, 3, 4].map(generated);

  async function asAlbum(set: string[]): Promise<{ songs: Heard[]; cpuSeconds: number; megabytes: number }> {
    const songs = set.map((file, at) => ({ file, title: 'song', offsetLu: -(at % 2) }));
    writeFileSync(inScratch('album.json'), JSON.stringify({ songs }));
    const [input, output] = ['album.json', 'album.zip'].map((name) => shellQuoted(inScratch(name)));
    const cost = await measureCommand(`node bin/ullim.js album ${input} ${FLAGS} -o ${output}`);
    const unpacked = inScratch(crypto.randomUUID());
    new AdmZip(inScratch('album.zip')).extractAllTo(unpacked);
    const masters = readdirSync(unpacked).filter((name) => name.endsWith('.wav'));
    return { ...cost, songs: masters.sort().map((name) => hear(path.join(unpacked, name))) };
  }

  async function alone(set: string[]): Promise<{ songs: Heard[]; cpuSeconds: number }> {
    const [songs, costs]: [Heard[], number[]] = [[], []];
    for (const file of set) {
      const command = `node bin/ullim.js master ${shellQuoted(file)} ${FLAGS} -o ${shellQuoted(inScratch('alone.wav'))}`;
      costs.push((await measureCommand(command)).cpuSeconds);
      songs.push(hear(inScratch('alone.wav')));
    }
    return { songs, cpuSeconds: sum(costs) };
  }

  const rows = [];
  for (let first = 0; first + 1 < files.length; first += SET_SIZE) {
    const set = files.slice(first, first + SET_SIZE);
    const [album, singles] = [await asAlbum(set), await alone(set)];
    const copies = [-3, 3].map((gainDb) => {
      const copy = inScratch(`treble${gainDb}.wav`);
      ffmpeg(['-i', set[0], '-af', `volume=-6dB,treble=g=${gainDb}:f=3000`, '-c:a', 'pcm_f32le', copy]);
      return copy;
    });
    const [dull, bright] = (await asAlbum(copies)).songs.map(trebleDb);
    rows.push({
      'alone, dB': spreadsDb(singles.songs, BANDS.all),
      'album, dB': spreadsDb(album.songs, BANDS.all),
      'alone, core': spreadsDb(singles.songs, BANDS.core),
      'album, core': spreadsDb(album.songs, BANDS.core),
      'copies, dB': rounded(bright - dull),
      'loudness error, LU': album.songs.map(({ lufs }, at) => rounded(lufs - LUFS + (at % 2))).join(' '),
      dBTP: Math.max(...album.songs.map(({ truePeakDbtp }) => truePeakDbtp)),
      'CPU, times alone': rounded(album.cpuSeconds / singles.cpuSeconds),
      MB: Math.round(album.megabytes),
    });
  }
  console.table(rows);
}
