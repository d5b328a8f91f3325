import { BlobWriter, TextReader, ZipWriter } from '@zip.js/zip.js';
import { expect, test } from 'vitest';
import { expandFiles } from './expand-files';

const LIMITS = { maxFiles: 48, maxFileMb: 1 };

async function zipOf(entries: Record<string, string>, options = {}) {
  const writer = new ZipWriter(new BlobWriter(), { useWebWorkers: false, ...options });
  for (const [name, text] of Object.entries(entries)) await writer.add(name, new TextReader(text));
  return new File([await writer.close()], 'Stems.ZIP');
}

const contentsOf = ({ files }) => Promise.all(files.map(async (file) => [file.name, await file.text()]));

test("a Mac's ZIP gives its audio under composed names, and no litter", async () => {
  const vocal = '보컬.WAV'.normalize('NFD');
  const zip = await zipOf(
    {
      [`곡/${vocal}`]: 'v',
      [`__MACOSX/곡/._${vocal}`]: '',
      '곡/.DS_Store': '',
      '곡/가사.txt': '',
      '곡/A/Gtr.wav': 'a',
      '곡/B/Gtr.wav': 'b',
    },
    { useUnicodeFileNames: false },
  );
  const expanded = await expandFiles([new File(['n'], 'no extension'), zip], LIMITS);
  expect((await contentsOf(expanded)).sort()).toEqual([
    ['A Gtr.wav', 'a'],
    ['B Gtr.wav', 'b'],
    ['no extension', 'n'],
    ['보컬.WAV', 'v'],
  ]);
  expect(expanded.skipped).toEqual(['가사.txt']);
});

test("Korean Windows's names are read as CP949", async () => {
  const encodeText = () => Uint8Array.of(0xba, 0xb8, 0xc4, 0xc3, ...Buffer.from('.wav'));
  const zip = await zipOf({ 'x.wav': 'v' }, { useUnicodeFileNames: false, encodeText });
  expect(await contentsOf(await expandFiles([zip], LIMITS))).toEqual([['보컬.wav', 'v']]);
});

test('each refusal names its cause', async () => {
  const zip = await zipOf({ 'a.wav': 'x'.repeat(2 ** 20 + 1), 'b.wav': 'b' });
  const stored = Buffer.from(await (await zipOf({ 'a.wav': 'whole' }, { level: 0 })).arrayBuffer());
  stored.write('holey', stored.indexOf('whole'));
  for (const [code, file, limits] of [
    ['INNER_FILE_TOO_LARGE', zip],
    ['TOO_MANY_FILES', zip, { maxFiles: 1 }],
    ['ZIP_UNREADABLE', new File([zip.slice(0, 200)], 'cut.zip')],
    ['ZIP_UNREADABLE', new File([stored], 'changed.zip')],
    ['ZIP_ENCRYPTED', await zipOf({ 'a.wav': 'a' }, { password: 'secret' })],
    ['NO_AUDIO_INSIDE', await zipOf({ 'notes.txt': '' })],
  ] as const)
    await expect(expandFiles([file], limits ?? LIMITS), code).rejects.toMatchObject({ code });
});
