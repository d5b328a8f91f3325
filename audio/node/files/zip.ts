import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';
import { safeFileName } from './safe-name.js';
import { writeBytes } from './write-bytes.js';
import { writeWhole } from './write-whole.js';

export interface ZipEntry {
  /** Any text, without the extension: it is made safe and unique. */
  name: string;
  extension: string;
  path: string;
}

/** Its bytes are made as they are needed. */
export interface StreamedZipEntry extends Omit<ZipEntry, 'path'> {
  sizeBytes: number;
  read(): AsyncIterable<Uint8Array>;
}

/** Stores the files uncompressed under UTF-8 names, and returns those names. The ZIP appears whole or not at all. */
export async function writeZip(
  entries: (ZipEntry | StreamedZipEntry)[],
  outputPath: string,
  signal?: AbortSignal,
): Promise<string[]> {
  const zip = new ZipFile();
  const bytes = zip.outputStream.pipe(new PassThrough({ signal }));
  zip.on('error', (error) => bytes.destroy(error));
  const taken = new Set<string>();
  const names = entries.map((entry) => {
    const { name, extension } = entry;
    let unique = safeFileName(name, { ending: `.${extension}` });
    for (let copy = 2; taken.has(unique.toLowerCase()); copy++)
      unique = safeFileName(name, { ending: ` (${copy}).${extension}` });
    taken.add(unique.toLowerCase());
    if ('path' in entry) zip.addFile(entry.path, unique, { compress: false });
    else {
      const stream = Readable.from(entry.read(), { objectMode: false }).on('error', (error) => bytes.destroy(error));
      zip.addReadStream(stream, unique, { compress: false, size: entry.sizeBytes });
    }
    return unique;
  });
  zip.end();
  await writeWhole(outputPath, (scratchPath) => writeBytes(bytes, scratchPath));
  return names;
}
