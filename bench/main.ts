// `npm run bench -- [suite...] [options]`. Each file in suites/ is a suite, and exports `run`.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { Argument, Command } from 'commander';
import { numberWithin } from '../cli/audio-options.js';
import { provideFfmpeg } from '../cli/launcher/programs.js';
import type { BenchOptions, Suite } from './suite.js';

const names = readdirSync(path.join(import.meta.dirname, 'suites')).map((file) => path.parse(file).name);
const program = new Command('npm run bench --')
  .addArgument(new Argument('[suites...]', 'all, if none is named').choices(names))
  .option('--folder <dir>', 'measure on the audio files in this folder instead of generated ones')
  .option(
    '--peer <command>',
    'a shell command to compare with, using {target}, {reference} and {output}; may be repeated',
    (command, earlier: string[] = []) => [...earlier, command],
  )
  .option('--limiter <command>', 'the same, for one that only makes {target} as loud as -7 LUFS')
  .option('--score <command>', 'judges an {output} beside a peer, and prints one JSON object')
  .option('--earlier <dir>', 'a built checkout of another version, to compare with')
  .option('--runs <n>', 'runs of each command; the fastest counts', numberWithin({ min: 1, max: 100 }), 2)
  .option(
    '--seconds <n>',
    'length of the song to separate (default: 30) or cover (240)',
    numberWithin({ min: 1, max: 1200 }),
  )
  .option('--seed <n>', 'of the jobs and kills in the faults suite (default: 1)', numberWithin({ min: 1, max: 1e9 }))
  .option('--jobs <n>', 'in the faults suite (default: 200)', numberWithin({ min: 20, max: 2000 }))
  .parse();

provideFfmpeg();
console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, Node ${process.version}`);
for (const name of program.args.length ? program.args : names) {
  const scratchDir = mkdtempSync(path.join(os.tmpdir(), 'ullim-bench-'));
  try {
    console.log(`\n${name}`);
    const suite = (await import(`./suites/${name}.js`)) as Suite;
    await suite.run({ ...program.opts<Omit<BenchOptions, 'scratchDir'>>(), scratchDir });
  } finally {
    rmSync(scratchDir, { recursive: true, force: true });
  }
}
