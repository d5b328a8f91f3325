import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { measure, save } from '../../audio/testing/ffmpeg.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { song } from '../../audio/testing/signals.js';

const inFolder = scratchFolder();
const bin = path.join(import.meta.dirname, '../../bin/ullim.js');

test('stems become a master, whose report warns once one of them is cut off', () => {
  const stems = ['keys.wav', 'guitar.wav'].map((name, seed) =>
    save(inFolder(name), song({ seconds: 4, seed: seed + 1 })),
  );
  const mix = () =>
    JSON.parse(execFileSync(process.execPath, [bin, 'mix', ...stems, '-o', inFolder('mix.wav')], { encoding: 'utf8' }));

  const { master } = mix();
  expect(Math.abs(measure(inFolder('mix.wav')).lufs - master.targetLufs)).toBeLessThan(0.3);
  expect(master.warnings).not.toContain('INCOMPLETE');
  truncateSync(stems[1], 1_000_000);
  expect(mix().master.warnings).toContain('INCOMPLETE');
});
