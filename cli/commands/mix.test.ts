import AdmZip from 'adm-zip';
import { execFileSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { measure, save } from '../../audio/testing/ffmpeg.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { song } from '../../audio/testing/signals.js';

const inFolder = scratchFolder();
const bin = path.join(import.meta.dirname, '../../bin/ullim.js');

test('a ZIP or files of stems become a master, whose report warns once one of them is cut off', () => {
  const stems = ['keys.wav', 'guitar.wav'].map((name, seed) =>
    save(inFolder(name), song({ seconds: 4, seed: seed + 1 })),
  );
  const mix = (...sources: string[]) =>
    JSON.parse(
      execFileSync(process.execPath, [bin, 'mix', ...sources, '-o', inFolder('mix.wav')], { encoding: 'utf8' }),
    );

  const zip = new AdmZip();
  for (const stem of stems) zip.addLocalFile(stem, '곡');
  zip.addFile('__MACOSX/곡/._keys.wav', Buffer.from('not audio'));
  zip.writeZip(inFolder('stems.zip'));
  const { master, stems: mixed } = mix(inFolder('stems.zip'));
  expect(mixed).toMatchObject([{ name: 'guitar' }, { name: 'keys' }]);
  expect(Math.abs(measure(inFolder('mix.wav')).lufs - master.targetLufs)).toBeLessThan(0.3);
  expect(master.warnings).not.toContain('INCOMPLETE');
  truncateSync(stems[1], 1_000_000);
  expect(mix(...stems).master.warnings).toContain('INCOMPLETE');
});
