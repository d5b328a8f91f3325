import { execSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import path from 'node:path';
import { median } from '../../audio/core/statistics.js';
import { ffmpegProgram } from '../../audio/node/codecs/ffmpeg.js';
import { ffmpeg, measure } from '../../audio/testing/ffmpeg.js';
import { generatedPair } from '../fixtures.js';
import { compareCommands, type Cost, measureCommand, shellQuoted } from '../measure-command.js';
import { songsIn } from '../song-folders.js';
import type { BenchOptions } from '../suite.js';

const SONG_SECONDS = 200;
const LONG_SONG_SECONDS = 20 * 60;

const CHECKOUT = path.join(import.meta.dirname, '../..');
const ours = (formatId: string, checkout = CHECKOUT): string =>
  [process.execPath, path.resolve(checkout, 'bin/ullim.js')].map(shellQuoted).join(' ') +
  ` master {target} --reference {reference} --format ${formatId} -o {output}`;
const LOUD = `${ours('wav-44')} --lufs -7`;
const BASELINE = `${shellQuoted(ffmpegProgram())} -v error -y -i {target} -af loudnorm=I=-11:TP=-1 -ar 44100 {output}`;

interface Contender {
  name: string;
  command: string;
  isScored?: boolean;
}

function contendersOf({ peer: peers = [], limiter, earlier }: BenchOptions): Contender[] {
  const limiters = { 'ullim, -7 LUFS, strength 0': `${LOUD} --strength 0`, limiter: limiter! };
  const withEarlier = (name: string, flags: string, isScored = false): Contender[] => [
    { name: `ullim ${name}`, command: ours('wav-44') + flags, isScored },
    ...(earlier ? [{ name: `earlier ${name}`, command: ours('wav-44', earlier) + flags }] : []),
  ];
  return [
    { name: 'baseline', command: BASELINE },
    ...withEarlier('wav-44', '', peers.length > 0),
    ...peers.map((command, index) => ({ name: `peer ${index + 1}`, command, isScored: true })),
    ...withEarlier('wav-44, -14 LUFS', ' --lufs -14'),
    { name: 'ullim wav-44, -7 LUFS', command: LOUD },
    { name: 'ullim mp3-320', command: ours('mp3-320') },
    ...Object.entries(limiter ? limiters : {}).map(([name, command]) => ({ name, command, isScored: true })),
  ];
}

/** Each file is mastered toward the next, and the last toward the first. */
const pairsIn = (folder: string): string[][] =>
  songsIn(folder).map(({ file }, index, songs) => [file, songs[(index + 1) % songs.length].file]);

function toWav(input: string[], output: string, ...options: string[]): void {
  ffmpeg([...input, '-map', '0:a:0', '-ac', '2', '-ar', '44100', ...options, output]);
}

const rounded = (value: number, digits: number): number => Number(value.toFixed(digits));
const row = ({ seconds, cpuSeconds, megabytes }: Cost): Record<string, number> => ({
  seconds: rounded(seconds, 2),
  'CPU seconds': rounded(cpuSeconds, 2),
  MB: rounded(megabytes, 0),
});

export async function run(options: BenchOptions): Promise<void> {
  const { folder, score, runs, scratchDir } = options;
  const inScratch = (name: string): string => path.join(scratchDir, `${name.replace(/\W+/g, '-')}.wav`);
  const filled = (command: string, name: string): string =>
    command.replace(/\{(target|reference|output)\}/g, (_, role: string) =>
      shellQuoted(inScratch(role === 'output' ? name : role)),
    );
  function scoresOf(name: string): object {
    if (score) return JSON.parse(execSync(filled(score, name), { encoding: 'utf8' })) as object;
    const { lufs, truePeakDbtp } = measure(inScratch(name));
    return { LUFS: lufs, dBTP: truePeakDbtp };
  }

  const contenders = contendersOf(options);
  const pairs = folder ? pairsIn(folder) : [generatedPair(scratchDir, SONG_SECONDS)];
  const allCosts: Record<string, Cost>[] = [];
  for (const [target, reference] of pairs) {
    toWav(['-i', target], inScratch('target'), '-af', 'volume=-6dB');
    toWav(['-i', reference], inScratch('reference'));
    const costs = await compareCommands(
      Object.fromEntries(contenders.map(({ name, command }) => [name, filled(command, name)])),
      runs,
    );
    allCosts.push(costs);
    const rows = contenders.map(({ name, isScored }) => {
      if (!existsSync(inScratch(name))) throw new Error(`${name} wrote nothing to {output}`);
      const speedUp = rounded(costs.baseline.seconds / costs[name].seconds, 1);
      return [name, { ...row(costs[name]), 'times the baseline': speedUp, ...(isScored && scoresOf(name)) }];
    });
    for (const { name } of contenders) rmSync(inScratch(name));
    console.log(`${path.basename(target)} toward ${path.basename(reference)}`);
    console.table(Object.fromEntries(rows));
  }
  const summaries = contenders.map(({ name }) => {
    const speedUps = allCosts.map((costs) => costs.baseline.seconds / costs[name].seconds).sort((a, b) => a - b);
    return [
      name,
      { worst: rounded(speedUps[0], 1), median: rounded(median(speedUps), 1), best: rounded(speedUps.at(-1)!, 1) },
    ];
  });
  console.log("Times the baseline's speed");
  console.table(Object.fromEntries(summaries));

  const looped = ['-stream_loop', '-1', '-i', pairs.at(-1)![0]];
  toWav(looped, inScratch('target'), '-af', 'volume=-6dB', '-t', `${LONG_SONG_SECONDS}`);
  console.log('The last song, looped to 20 minutes');
  console.table({ 'ullim wav-44, -7 LUFS': row(await measureCommand(filled(LOUD, 'long'))) });
}
