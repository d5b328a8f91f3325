import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { expect, test } from 'vitest';
import { backingTrack, coverTake } from '../../audio/testing/cover-song.js';
import { measure, save } from '../../audio/testing/ffmpeg.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { minus, peakOf } from '../../audio/testing/signals.js';
import { centsFrom, meanOf, part } from '../../audio/testing/singing.js';

const inScratch = scratchFolder();
const ullim = (...args) => spawnSync(process.execPath, ['bin/ullim.js', ...args], { encoding: 'utf8' });
const voice = coverTake(12, { bleedFromSeconds: 2 });
const take = save(inScratch('보컬.wav'), [voice]);
const backing = save(inScratch('MR.wav'), backingTrack(14));
const output = inScratch('out.wav');
const TO_WAV = ['--format', 'wav-44-24', '-o', output];
/** The take's second note is an A, sung 30 cents flat. */
const centsFromA = (semitones = 0) => meanOf(centsFrom(part(measure(output).audio[0], 0.55, 0.93), 69 + semitones));

test('vocal and transpose keep the length, move the pitch, and change nothing at zero', () => {
  ullim('vocal', take, '--tune', '1', '--key', 'c MAJOR', ...TO_WAV);
  expect(centsFromA()).toBeCloseTo(0, -1);
  ullim('transpose', take, '--semitones', '−2', ...TO_WAV);
  expect(centsFromA(-2)).toBeCloseTo(-30, -1);
  expect(measure(output).audio[0]).toHaveLength(voice.length);
  ullim('vocal', take, '--tune', '0', '--clean', '0', ...TO_WAV);
  expect(peakOf(minus(measure(output).audio[0], voice))).toBeLessThan(1e-6);
});

test('a cover has its quiet phrase and its loud one about 2.5 LU under the mix', () => {
  const { stdout, stderr } = ullim('cover', take, '--backing', backing, ...TO_WAV);
  expect([stderr, JSON.parse(stdout)]).toMatchObject(['', { offsetSeconds: expect.closeTo(2, 2), key: 'C major' }]);
  // Before the take starts the backing track plays alone, and it is as loud in every bar.
  const [left, right] = measure(output).audio;
  const lufsOf = (from, to) => measure(save(inScratch('part.wav'), [part(left, from, to), part(right, from, to)])).lufs;
  for (const from of [4, 10]) {
    const vocalUnderMixLu = -10 * Math.log10(1 - 10 ** ((lufsOf(0, 1.5) - lufsOf(from, from + 1.5)) / 10));
    expect(vocalUnderMixLu).toBeGreaterThan(2);
    expect(vocalUnderMixLu).toBeLessThan(3.3);
  }
});

test.each([
  [['cover', backing, '--backing', take], /swapped/],
  [['vocal', take, '--key', 'H'], /C major/],
  [['transpose', take, '--semitones', '7'], /-6 to 6/],
])('bad input exits 2 with its cause, and leaves no file (%#)', (args, cause) => {
  const { status, stderr } = ullim(...args, '-o', inScratch('refused.wav'));
  expect([status, stderr, existsSync(inScratch('refused.wav'))]).toEqual([2, expect.stringMatching(cause), false]);
});
