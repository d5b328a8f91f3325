import { readFileSync, writeFileSync } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import fc from 'fast-check';
import { parseBuffer } from 'music-metadata';
import { describe, expect, test } from 'vitest';
import { OUTPUT_FORMATS } from '../../core/formats.js';
import { checkCover, checkSilences, checkSource, checkTags } from '../../core/release/check.js';
import { silencesOf } from '../../core/release/survey.js';
import { TAGS } from '../../core/release/tags.js';
import { ffmpeg, measure, save } from '../../testing/ffmpeg.js';
import { scratchFolder } from '../../testing/scratch-folder.js';
import { chunksOf, song } from '../../testing/signals.js';
import { picture, probeTags } from '../../testing/tags.js';
import { encode } from '../codecs/encode.js';
import { loadKernels } from '../kernels.js';
import { readCover } from './cover.js';
import { openTagged, readEnveloped } from './envelope.js';
import { readTags } from './read-tags.js';
import { surveyFile } from './survey-file.js';

const inFolder = scratchFolder();
const music = song({ seconds: 1.5 });
const source = save(inFolder('source.wav'), music);
const codesOf = (problems) => problems.map(({ code }) => code);

const ALL = {
  title: '새벽 세 시 🌙',
  artist: '김하늘/Sky',
  album: '첫 번째 밤',
  albumArtist: '김하늘',
  trackNumber: 2,
  trackCount: 4,
  year: 2027,
  genre: '발라드',
  composer: '작곡가',
  lyricist: '작사가',
  arranger: '편곡가',
  credits: '기타: 누구\n믹스: 아무개',
  copyright: '℗ 2027',
  lyrics: '첫 줄=하나\n\n둘째 줄',
  isrc: 'KRA012700001',
  uci: 'G700:100-123',
};

test.each(['mp3-320', 'wav-44-24', 'flac-96'])(
  '%s keeps every tag for two readers, and every sample',
  async (formatId) => {
    const kernels = loadKernels();
    const [plain, tagged] = [inFolder(formatId), inFolder(`tagged-${formatId}`)];
    await encode(kernels, chunksOf(kernels, music), OUTPUT_FORMATS[formatId], plain);
    const cover = { mimeType: 'image/jpeg', widthPx: 64, heightPx: 64, bytes: picture() };
    const file = await openTagged(plain, ALL, cover);
    const bytes = await buffer(file.read());
    writeFileSync(tagged, bytes);
    expect(bytes).toHaveLength(file.sizeBytes);

    const probed = probeTags(bytes);
    const { title, artist, album, genre, composer, uci, credits } = ALL;
    expect(probed).toMatchObject({ title, artist, album, genre, composer, uci, credits, date: '2027', hasCover: true });
    expect([probed.lyrics ?? probed['lyrics-kor'], probed.isrc ?? probed.tsrc]).toEqual([ALL.lyrics, ALL.isrc]);
    const { common } = await parseBuffer(bytes);
    expect(common).toMatchObject({ title, album, track: { no: 2, of: 4 }, lyricist: [ALL.lyricist], isrc: [ALL.isrc] });
    expect(Buffer.from(common.picture[0].data).equals(cover.bytes)).toBe(true);
    expect((await readTags({ path: tagged })).tags).toEqual(ALL);

    const [before, after] = [plain, tagged].map((path) => Buffer.from(measure(path).audio[0].buffer));
    expect(after.length / 4).toBe(music[0].length);
    expect(after.equals(before)).toBe(true);
  },
);

test('any range of a tagged file is that part of the whole', async () => {
  const plain = Buffer.from('0123456789');
  const envelope = { head: Buffer.from('HEAD'), bodyStart: 2, bodyEnd: 8, tail: Buffer.from('tail') };
  const read = async function* ({ start, end }) {
    yield plain.subarray(start, end + 1);
  };
  const edges = fc.tuple(fc.nat(13), fc.nat(13)).map((pair) => pair.sort((a, b) => a - b));
  const property = fc.asyncProperty(edges, async ([start, end]) => {
    expect(String(await buffer(readEnveloped(envelope, read, { start, end })))).toBe(
      'HEAD234567tail'.slice(start, end + 1),
    );
  });
  await fc.assert(property, { seed: 1 });
});

describe("a song's own tags", () => {
  const CP949 = Buffer.from('8c63b9e6', 'hex');

  test.each(['wav', 'aiff', 'm4a', 'ogg'])('are read from %s, and composed', async (extension) => {
    const options = { aiff: ['-write_id3v2', '1'], ogg: ['-c:a', 'libopus'] }[extension] ?? [];
    ffmpeg(['-i', source, '-metadata', `title=${'새벽'.normalize('NFD')}`, ...options, inFolder(`own.${extension}`)]);
    expect((await readTags({ path: inFolder(`own.${extension}`) })).tags).toEqual({ title: '새벽' });
  });

  test.each(['wav', 'mp3'])('are read from %s in CP949, and Western letters are left alone', async (extension) => {
    const path = inFolder(`old.${extension}`);
    ffmpeg(['-i', source, '-metadata', 'title=@@@@', '-metadata', 'artist=Bj#rk', '-id3v2_version', '3', path]);
    const bytes = readFileSync(path);
    CP949.copy(bytes, bytes.indexOf('@@@@'));
    bytes.write('Björk', bytes.indexOf('Bj#rk'), 'latin1');
    writeFileSync(path, bytes);
    expect((await readTags({ path })).tags).toEqual({ title: '똠방', artist: 'Björk' });
  });
});

describe('the release check', () => {
  test.each([
    ['ISRC kr-a01-27-00001', []],
    ['ＫＲＡ０１２７００００１', []],
    ['KR-A01-27-0001', ['ISRC_MALFORMED']],
    ['K1A012700001', ['ISRC_MALFORMED']],
  ])('takes the ISRC %s', (isrc, codes) => {
    expect(codesOf(checkTags(TAGS.parse({ title: 'a', artist: 'b', isrc })))).toEqual(codes);
  });

  test.each([
    ['3000x3000', 'mjpeg', 'yuvj420p', []],
    ['3000x3002', 'mjpeg', 'yuvj420p', ['COVER_NOT_SQUARE']],
    ['600x600', 'png', 'gray', ['COVER_TOO_SMALL', 'COVER_NOT_RGB']],
    ['600x600', 'png', 'rgba', ['COVER_TOO_SMALL']],
  ])('judges a cover of %s %s %s', async (size, codec, pixels, codes) => {
    writeFileSync(inFolder('cover'), picture(size, codec, pixels));
    expect(codesOf(checkCover(await readCover({ path: inFolder('cover'), thumbnailPath: inFolder('small') })))).toEqual(
      codes,
    );
  });

  test.each([
    [Buffer.from('GIF89a'), 'COVER_FORMAT'],
    [picture('600x600', 'png', 'rgb24').subarray(0, 90), 'COVER_DAMAGED'],
  ])('refuses what is no whole JPEG or PNG', async (bytes, code) => {
    writeFileSync(inFolder('bad'), bytes);
    await expect(readCover({ path: inFolder('bad'), thumbnailPath: inFolder('small') })).rejects.toMatchObject({
      code,
    });
  });

  test.each([
    ['a float WAV', [['-c:a', 'pcm_f32le', 'a.wav']], 'wav-48-24', []],
    ['a FLAC', [['a.flac']], 'flac-96', ['UPSAMPLED_FORMAT']],
    ['an AAC', [['a.m4a']], 'wav-44', ['LOSSY_SOURCE']],
    ['an MP3 saved as WAV', [['-b:a', '128k', 'b.mp3'], ['b.wav']], 'wav-44', ['ONCE_LOSSY']],
    ['44.1 kHz saved at 96', [['-ar', '96000', '-c:a', 'pcm_s24le', 'c.wav']], 'flac-96', ['UPSAMPLED_SOURCE']],
    ['a clipped WAV', [['-af', 'volume=8', 'd.wav']], 'wav-44', ['CLIPPED']],
  ])('judges %s', async (_name, steps, formatId, codes) => {
    const path = steps.reduce((input, step) => {
      ffmpeg(['-i', input, ...step.slice(0, -1), inFolder(step.at(-1))]);
      return inFolder(step.at(-1));
    }, source);
    const survey = await surveyFile({ path, newProfilePath: inFolder('profile') });
    expect(codesOf(checkSource(survey, OUTPUT_FORMATS[formatId]))).toEqual(codes);
  });

  test('measures the silence at either end', () => {
    const peaks = new Uint8Array(2000).fill(9, 350, 1100);
    expect(checkSilences(silencesOf(peaks))).toEqual([
      { code: 'SILENT_START', details: { seconds: 3.5 } },
      { code: 'SILENT_END', details: { seconds: 9 } },
    ]);
    expect(checkSilences(silencesOf(peaks.subarray(100, 1800)))).toEqual([]);
  });
});
