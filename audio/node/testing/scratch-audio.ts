import { execFileSync, spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { signal } from '../../core/effects/testing/rig.js';

/** A folder of audio files that ffmpeg writes and reads, so that a test does not rest on our own codecs. */
export function scratchAudio() {
  const folder = mkdtempSync(path.join(tmpdir(), 'ullim-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  const at = (name) => path.join(folder, name);
  return {
    folder,
    at,
    write(name, left, right = left, rate = 48_000) {
      const input = Buffer.from(signal(2 * left.length, (index) => (index % 2 ? right : left)[index >> 1]).buffer);
      const codec = name.endsWith('.wav') ? ['-c:a', 'pcm_f32le'] : [];
      execFileSync(
        'ffmpeg',
        ['-v', 'error', '-y', '-f', 'f32le', '-ar', `${rate}`, '-ac', '2', '-i', '-', ...codec, at(name)],
        { input },
      );
      return at(name);
    },
    read(file) {
      const bytes = execFileSync('ffmpeg', ['-v', 'error', '-i', file, '-f', 'f32le', '-'], { maxBuffer: 1 << 28 });
      const [left, right] = [0, 4].map((side) =>
        signal(bytes.length / 8, (frame) => bytes.readFloatLE(8 * frame + side)),
      );
      return { left, right };
    },
    measure(file) {
      const { stderr } = spawnSync(
        'ffmpeg',
        ['-i', file, '-af', 'ebur128=peak=true:framelog=verbose', '-f', 'null', '-'],
        { encoding: 'utf8' },
      );
      return { lufs: +/I: +(\S+)/.exec(stderr)[1], truePeakDbtp: +/Peak: +(\S+)/.exec(stderr)[1] };
    },
  };
}
