import { createWriteStream, existsSync, openAsBlob, readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { Writable } from 'node:stream';
import { AUDIO_NAME, isLitter } from '../audio/core/file-names.js';
import { decodeCp949 } from '../audio/node/files/cp949.js';
import { assertInputFile } from './audio-files.js';
import { UsageError } from './usage-error.js';

interface FoundStem {
  name: string;
  /** Gives the path to read it at, which is `scratchPath` if it had to be unpacked. */
  open(scratchPath: string): Promise<string>;
}

/** The most that a WAV file can hold. */
const MOST_ENTRY_BYTES = 2 ** 32;

const isWanted = (inner: string): boolean => AUDIO_NAME.test(inner) && !inner.split(/[/\\]/).some(isLitter);
const plainFile = (file: string): FoundStem => ({ name: path.parse(file).name, open: async () => file });

/** Korean Windows writes names in CP949 without saying so. */
const decodeText = (bytes: Uint8Array): string | undefined =>
  [new TextDecoder().decode(bytes), decodeCp949(bytes)].find((name) => !name.includes('\ufffd'));

async function listZip(file: string): Promise<FoundStem[]> {
  const { BlobReader, ZipReader } = await import('@zip.js/zip.js');
  const refuse = (error: Error): never => {
    throw new UsageError(`${file}: cannot be unpacked (${error.message})`);
  };
  const reader = new ZipReader(new BlobReader(await openAsBlob(file)), {
    useWebWorkers: false,
    checkSignature: true,
    decodeText,
  });
  return (await reader.getEntries().catch(refuse)).flatMap((entry) => {
    if (entry.directory || !isWanted(entry.filename)) return [];
    if (entry.uncompressedSize > MOST_ENTRY_BYTES) throw new UsageError(`${file}: ${entry.filename} is over 4 GB`);
    const open = (scratchPath: string): Promise<string> =>
      entry.getData(Writable.toWeb(createWriteStream(scratchPath))).then(() => scratchPath, refuse);
    return { name: path.win32.parse(entry.filename).name, open };
  });
}

/** The stems that these files, folders and ZIPs hold. An earlier run's `outputs` in a folder are not stems. */
export async function listStemFiles(
  sources: string[],
  { workDir, most, outputs }: { workDir: string; most: number; outputs: string[] },
): Promise<{ name: string; path: string }[]> {
  const isOutput = (file: string): boolean => outputs.some((output) => path.resolve(output) === path.resolve(file));
  async function list(source: string): Promise<FoundStem[]> {
    if (existsSync(source) && statSync(source).isDirectory()) {
      const inner = readdirSync(source, { recursive: true, encoding: 'utf8' }).filter(isWanted).sort();
      return inner
        .map((name) => path.join(source, name))
        .filter((file) => statSync(file).isFile() && !isOutput(file))
        .map(plainFile);
    }
    assertInputFile(source);
    return /\.zip$/i.test(source) ? listZip(source) : [plainFile(source)];
  }
  const found: FoundStem[] = [];
  for (const source of sources) {
    const stems = await list(source);
    if (!stems.length) throw new UsageError(`${source}: holds no audio file`);
    found.push(...stems);
  }
  if (found.length > most) throw new UsageError(`at most ${most} stems, not ${found.length}`);
  const files = [];
  for (const [at, { name, open }] of found.entries())
    files.push({ name, path: await open(path.join(workDir, `unpacked-${at}`)) });
  return files;
}
