import path from 'node:path';
import { ffmpeg, measure, save } from '../../audio/testing/ffmpeg.js';
import { type BAND, stemSignal } from '../../audio/testing/stems.js';
import { costRow } from '../fixtures.js';
import { compareCommands, shellQuoted } from '../measure-command.js';
import type { BenchOptions } from '../suite.js';

const SECONDS = 240;
const LOOP_SECONDS = 12;
const STEMS: Record<string, keyof typeof BAND> = {
  'Lead Vocal': 'voice',
  'BGV 1': 'voice',
  'BGV 2': 'voice',
  Kick: 'kick',
  Snare: 'hats',
  Hats: 'hats',
  Shaker: 'hats',
  Bass: 'bass',
  'Gtr L': 'chords',
  'Gtr R': 'chords',
  Piano: 'chords',
  Pad: 'chords',
};

export async function run({ runs, scratchDir }: BenchOptions): Promise<void> {
  const files = Object.entries(STEMS).map(([name, kind]) => {
    const samples = stemSignal(kind, LOOP_SECONDS);
    const loop = save(path.join(scratchDir, 'loop.wav'), [samples, samples]);
    const file = path.join(scratchDir, `${name}.wav`);
    ffmpeg(['-stream_loop', '-1', '-i', loop, '-t', String(SECONDS), '-c:a', 'pcm_s24le', file]);
    return file;
  });
  const output = path.join(scratchDir, 'master.wav');
  const ullim = path.join(import.meta.dirname, '../../bin/ullim.js');
  const command = [process.execPath, ullim, 'mix', ...files, '--genre', 'pop', '--format', 'wav-44', '-o', output];
  const { mix } = await compareCommands({ mix: command.map(shellQuoted).join(' ') }, runs);
  console.log(`Twelve stems of ${SECONDS} s, 24-bit stereo at 44.1 kHz, mixed and mastered to WAV`);
  console.table({ 'ullim mix': { ...costRow(mix, SECONDS), dBTP: measure(output).truePeakDbtp } });
}
