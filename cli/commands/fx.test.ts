import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { save } from '../../audio/testing/ffmpeg.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { song } from '../../audio/testing/signals.js';
import { canMakeSmallDisk, onSmallDisk } from '../../audio/testing/small-disk.js';

const scratch = scratchFolder();

// The MP3 is smaller than ffmpeg's buffer, so nothing fails until the file is closed.
test.skipIf(!canMakeSmallDisk()).each(['mp3-320', 'flac-96', 'wav-44'])('a full disk fails %s by name', (format) => {
  writeFileSync(scratch('preset.json'), JSON.stringify({ version: 1, name: 'None', fx_settings: { fx_chain: [] } }));
  const input = [save(scratch('song.wav'), song({ seconds: 2 })), '--preset', scratch('preset.json')];
  const [program, ...args] = [...onSmallDisk(scratch('small'), 16), 'node', 'bin/ullim.js', 'fx', ...input];
  const run = spawnSync(program, [...args, '--format', format, '-o', scratch('small/out')], { encoding: 'utf8' });
  expect(run).toMatchObject({ status: 1, stdout: '', stderr: expect.stringMatching(/no space left on device/i) });
});
