import path from 'node:path';
import { backingTrack, coverTake } from '../../audio/testing/cover-song.js';
import { ffmpeg, save } from '../../audio/testing/ffmpeg.js';
import { costRow } from '../fixtures.js';
import { compareCommands, shellQuoted } from '../measure-command.js';
import type { BenchOptions } from '../suite.js';

const LOOP_SECONDS = 16;

export async function run({ runs, scratchDir, seconds = 240 }: BenchOptions): Promise<void> {
  function looped(name: string, channels: Float32Array[]): string {
    const loop = save(path.join(scratchDir, 'loop.wav'), channels);
    const file = path.join(scratchDir, name);
    ffmpeg(['-stream_loop', '-1', '-i', loop, '-t', String(seconds), '-c:a', 'pcm_s24le', file]);
    return file;
  }
  const backing = looped('backing.wav', backingTrack(LOOP_SECONDS));
  const take = looped('take.wav', [coverTake(LOOP_SECONDS, { semitones: 2 })]);
  const ullim = (format: string, ...args: string[]): string =>
    [process.execPath, path.join(import.meta.dirname, '../../bin/ullim.js'), ...args]
      .concat('--format', format, '-o', path.join(scratchDir, 'output'))
      .map(shellQuoted)
      .join(' ');
  const cover = ['cover', take, '--backing', backing, '--semitones', '2'];
  const costs = await compareCommands(
    {
      'ullim transpose': ullim('wav-44', 'transpose', backing, '--semitones', '2'),
      'ullim vocal': ullim('wav-44', 'vocal', take),
      'ullim cover, to WAV': ullim('wav-44', ...cover),
      'ullim cover, to MP3': ullim('mp3-320', ...cover),
    },
    runs,
  );
  console.log(`A song of ${seconds} s. The covers change the key, and have to guess where the take starts`);
  console.table(Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, costRow(cost, seconds)])));
}
