import { BlobWriter, Uint8ArrayReader, ZipWriter } from '@zip.js/zip.js/lib/zip-core-native.js';
import { expect, test } from 'vitest';
import { openArchive } from './archive.js';

async function open(bytes) {
  const zip = new ZipWriter(new BlobWriter(), { useWebWorkers: false, level: 0 });
  await zip.add('project.xml', new Uint8ArrayReader(new Uint8Array(bytes)));
  return openArchive(await zip.close());
}

test('names are read as UTF-8, with a byte-order mark too, and another encoding is refused, not garbled', async () => {
  const xml = '<Project><Structure><Track name="café"><Channel/></Track></Structure></Project>';
  expect((await open(Buffer.from(`\ufeff${xml}`))).document.tracks).toMatchObject([{ name: 'café' }]);
  await expect(open(Buffer.from(xml, 'latin1'))).rejects.toThrow('not in UTF-8');
});
