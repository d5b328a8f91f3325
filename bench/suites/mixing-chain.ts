import { linkSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { AUDIO_NAME } from '../../audio/core/file-names.js';
import { profileStems } from '../../audio/node/rendering/automix.js';
import { ffmpeg, measure, save } from '../../audio/testing/ffmpeg.js';
import { type BAND, stemSignal } from '../../audio/testing/stems.js';
import { costRow } from '../fixtures.js';
import { compareCommands, shellQuoted } from '../measure-command.js';
import { scoreBalance } from '../stem-balance.js';
import type { BenchOptions } from '../suite.js';

const SECONDS = 240;
const LOOP_SECONDS = 12;
const STEMS: Record<keyof typeof BAND, string[]> = {
  voice: ['Lead Vocal', 'BGV 1', 'BGV 2', 'BGV 3', 'BGV 4', 'Vocal Double'],
  kick: ['Kick', 'Tom 1', 'Tom 2'],
  hats: ['Snare', 'Clap', 'Hats', 'Crash', 'Shaker'],
  bass: ['Bass', 'Sub Bass'],
  chords: ['Gtr L', 'Gtr R', 'Piano', 'Organ', 'Synth 1', 'Synth 2', 'Pad', 'Strings'],
};

/** Each folder inside holds the stems of one song, as they were exported from its mix. */
async function measureBalance(folder: string): Promise<void> {
  const rows: Record<string, object> = {};
  for (const song of readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory())) {
    const names = readdirSync(path.join(folder, song.name)).filter((name) => AUDIO_NAME.test(name));
    const stems = names.map((name) => ({ audioId: name, name, path: path.join(folder, song.name, name) }));
    rows[song.name] = scoreBalance(await profileStems({ stems }, {}));
  }
  console.log("Mean distance of a stem from the artist's balance, in dB");
  console.table(rows);
}

async function measureSpeed({ runs, scratchDir }: BenchOptions): Promise<void> {
  const files = Object.entries(STEMS).flatMap(([kind, names]) => {
    const samples = stemSignal(kind as keyof typeof BAND, LOOP_SECONDS);
    const loop = save(path.join(scratchDir, 'loop.wav'), [samples, samples]);
    const file = path.join(scratchDir, kind);
    ffmpeg(['-stream_loop', '-1', '-i', loop, '-t', String(SECONDS), '-c:a', 'pcm_s24le', '-f', 'wav', file]);
    const copies = names.map((name) => path.join(scratchDir, `${name}.wav`));
    for (const copy of copies) linkSync(file, copy);
    return copies;
  });
  const output = path.join(scratchDir, 'master.wav');
  const ullim = path.join(import.meta.dirname, '../../bin/ullim.js');
  const command = [process.execPath, ullim, 'mix', ...files, '--genre', 'pop', '--format', 'wav-44', '-o', output];
  const { mix } = await compareCommands({ mix: command.map(shellQuoted).join(' ') }, runs);
  console.log(`${files.length} stems of ${SECONDS} s, 24-bit stereo at 44.1 kHz, mixed and mastered to WAV`);
  console.table({ 'ullim mix': { ...costRow(mix, SECONDS), dBTP: measure(output).truePeakDbtp } });
}

export const run = (options: BenchOptions): Promise<void> =>
  options.folder ? measureBalance(options.folder) : measureSpeed(options);
