import { spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import AdmZip from 'adm-zip';
import { expect, test } from 'vitest';
import { ffmpeg, measure, save } from '../../audio/testing/ffmpeg.js';
import { scratchFolder } from '../../audio/testing/scratch-folder.js';
import { joined, peakOf, rmsDb, sine, song } from '../../audio/testing/signals.js';
import { picture, probeTags } from '../../audio/testing/tags.js';

const RATE_HZ = 44_100;
const inFolder = scratchFolder();
const bin = path.join(import.meta.dirname, '../../bin/ullim.js');

function run(album: object | Buffer, ...flags: string[]) {
  writeFileSync(inFolder('in/album.json'), album instanceof Buffer ? album : JSON.stringify(album));
  const args = [bin, 'album', 'in/album.json', '--genre', 'pop', '-o', 'out/album.zip', ...flags];
  return spawnSync(process.execPath, args, { cwd: inFolder(), encoding: 'utf8' });
}

function release(album: object | Buffer, ...flags: string[]) {
  const { stdout, stderr } = run(album, ...flags);
  expect(stderr).toBe('');
  const zip = new AdmZip(inFolder('out/album.zip'));
  zip.extractAllTo(inFolder('files'), true);
  const report = JSON.parse(stdout);
  return { report, zip, songs: report.songs.map(({ file }) => measure(inFolder(`files/${file}`))) };
}

const bandDb = (file: string, filter: string) =>
  rmsDb(
    new Float32Array(new Uint8Array(ffmpeg(['-i', file, '-af', filter, '-ac', '1', '-f', 'f32le', '-']).stdout).buffer),
  );
const trebleDb = (file: string) => bandDb(file, 'highpass=7000,highpass=7000') - bandDb(file, 'bandpass=600');

['in', 'out'].forEach((folder) => mkdirSync(inFolder(folder)));
const plain = save(inFolder('in/plain.wav'), song({ seconds: 4 }));
const bright = inFolder(`in/${'밝은.flac'.normalize('NFD')}`);
ffmpeg([
  '-i',
  plain,
  '-af',
  'treble=g=6:f=3000,volume=-9dB',
  '-metadata',
  'title=제 이름',
  '-metadata',
  'composer=작곡가',
  bright,
]);
writeFileSync(inFolder('in/cover.jpg'), picture());

test.each([
  [Buffer.from('{"songs": [}'), 'not JSON'],
  [{ songs: [{ file: 'plain.wav', offsetLU: -2 }] }, 'songs[0]: Unrecognized key: "offsetLU"'],
  [{ songs: Array(31).fill({ file: 'plain.wav' }) }, '30'],
  [{ songs: [{ file: 'plain.wav' }, { file: 'cover.jpg' }] }, 'cover.jpg: not audio'],
  [{ cover: 'plain.wav', songs: [{ file: 'plain.wav' }] }, 'plain.wav: not a JPEG or PNG'],
])('a bad album file exits 2 with one line, and leaves nothing', (album, cause) => {
  const { status, stderr } = run(album);
  expect([status, stderr.trim().split('\n').length, readdirSync(inFolder('out'))]).toEqual([2, 1, []]);
  expect(stderr).toContain(cause);
});

test('a release has one tone, each song its loudness, cut and tags, and a cover and a sheet', () => {
  const album = {
    title: '첫 번째 밤',
    artist: '김하늘',
    cover: 'cover.jpg',
    songs: [
      { file: 'plain.wav', title: '=새벽/1', isrc: 'kr-a01-27-00001' },
      { file: '밝은.flac', isrc: '12345', offsetLu: -2.5 },
      { file: 'plain.wav', startSeconds: 1, endSeconds: 3.5, fadeOutSeconds: 1, gapSeconds: 1.5 },
    ],
  };
  // As Notepad saves it.
  const { report, zip, songs } = release(Buffer.from(`\ufeff${JSON.stringify(album)}`, 'utf16le'), '--lufs', '-14');
  const names = ['01 =새벽_1.wav', '02 제 이름.wav', '03 plain.wav'];
  expect(zip.getEntries().map(({ entryName }) => entryName)).toEqual([...names, 'cover.jpg', 'tracklist.csv']);

  songs.forEach(({ lufs }, at) => expect(Math.abs(lufs - [-14, -16.5, -14][at])).toBeLessThan(0.2));
  expect(Math.max(...songs.map(({ truePeakDbtp }) => truePeakDbtp))).toBeLessThanOrEqual(-1);
  expect(songs.map(({ audio }) => audio[0].length / RATE_HZ)).toEqual([4, 4, 2.5 + 1.5]);
  expect(peakOf(songs[2].audio[0].subarray(2.49 * RATE_HZ))).toBeLessThan(0.001);

  expect(trebleDb(bright) - trebleDb(plain)).toBeGreaterThan(5.5);
  expect(Math.abs(trebleDb(inFolder(`files/${names[1]}`)) - trebleDb(inFolder(`files/${names[0]}`)))).toBeLessThan(0.5);

  const [first, second] = names.map((name) => probeTags(zip.readFile(name)));
  expect(first).toMatchObject({
    title: '=새벽/1',
    artist: '김하늘',
    album: '첫 번째 밤',
    track: '1/3',
    tsrc: 'KRA012700001',
  });
  expect([second.composer, second.hasCover, second.tsrc]).toEqual(['작곡가', true, undefined]);
  expect(report.problems.map(({ code, songNumber }) => [code, songNumber])).toEqual([
    ['COVER_TOO_SMALL', null],
    ['ISRC_MALFORMED', 2],
  ]);
  expect(zip.readAsText('tracklist.csv').split('\r\n')[1]).toMatch(
    /^1,"'=새벽\/1","김하늘",.*"KRA012700001","","00:00:04",-14,/,
  );
});

test('songs that run into each other join without a click, though their gains and the rate change', () => {
  const notes = [110.05, 277.18, 659.26, 1760.3].map((hz) => sine(hz, 0.05, 5, 48_000));
  const chord = notes[0].map((_, at) => notes.reduce((total, note) => total + note[at], 0));
  [chord.subarray(0, 120_160), chord.subarray(120_160)].forEach((part, at) =>
    save(inFolder(`in/part-${at}.wav`), [part, part], 48_000),
  );
  const parts = [{ file: 'part-0.wav', offsetLu: 0 }, { file: 'part-1.wav', offsetLu: -4 }, { file: 'part-0.wav' }];
  const { report, songs } = release({ songs: parts }, '--format', 'wav-44-24');
  expect(report.songs.map(({ runsIntoNext }) => runsIntoNext)).toEqual([true, false, false]);

  // The chord has nothing above 2 kHz, so whatever is there is the click.
  const clickDb = (pair) => {
    const both = joined(pair.map(({ audio }) => audio[0]));
    const filter = Array(4).fill('highpass=8000').join();
    const treble = measure(save(inFolder('join.wav'), [both, both], RATE_HZ, `-af ${filter} -c:a pcm_f32le`)).audio[0];
    const at = pair[0].audio[0].length;
    return 20 * Math.log10(peakOf(treble.subarray(at - RATE_HZ, at + RATE_HZ)));
  };
  expect(clickDb(songs.slice(0, 2))).toBeLessThan(-90);
  expect(clickDb(songs.slice(1))).toBeGreaterThan(-60);
  expect(songs[0].audio[0].length + songs[1].audio[0].length).toBe(5 * RATE_HZ);
});
