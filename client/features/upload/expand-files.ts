// Turns what a user dropped or chose, with its folders and ZIPs, into a plain list of files.
import { AUDIO_NAME, isLitter } from '../../../audio/core/file-names';
import { CodedError } from '../../api/read-error';

export { AUDIO_OR_MIDI_NAME } from '../../../audio/core/file-names';

export interface ExpandLimits {
  /** How many more files there is room for. */
  maxFiles: number;
  maxFileMb?: number;
  /** Which files inside a folder or ZIP are wanted. By default, audio. */
  wanted?: RegExp;
}

export interface Expanded {
  /** Under their composed names, without their folders unless two would then have one name. */
  files: File[];
  /** What was inside a folder or ZIP but not wanted, such as a lyric sheet. */
  skipped: string[];
}

interface Found {
  path: string[];
  sizeBytes: number;
  read(): Promise<Blob>;
}

/** So that a whole disk, dropped by mistake, is refused at once. */
const MOST_ENTRIES = 2000;

const tooManyEntries = (): CodedError => new CodedError('TOO_MANY_ENTRIES', { max: MOST_ENTRIES });
const foundFile = (file: File, path: string[]): Found => ({ path, sizeBytes: file.size, read: async () => file });

/** Korean Windows writes names in CP949 without saying so, and macOS writes UTF-8 without saying so. */
function decodeName(bytes: Uint8Array): string | undefined {
  for (const encoding of ['utf-8', 'euc-kr']) {
    const name = new TextDecoder(encoding).decode(bytes);
    if (!name.includes('\ufffd')) return name;
  }
}

async function listZip(zip: File): Promise<Found[]> {
  const { BlobReader, BlobWriter, ZipReader } = await import('@zip.js/zip.js/lib/zip-core-native.js');
  const damaged = (): CodedError => new CodedError('ZIP_UNREADABLE', { name: zip.name.normalize() });
  const reader = new ZipReader(new BlobReader(zip), {
    useWebWorkers: false,
    checkSignature: true,
    decodeText: decodeName,
  });
  const found: Found[] = [];
  try {
    for await (const entry of reader.getEntriesGenerator()) {
      if (entry.directory) continue;
      if (entry.encrypted) throw new CodedError('ZIP_ENCRYPTED', { name: zip.name.normalize() });
      const read = (): Promise<Blob> => entry.getData(new BlobWriter()).catch(() => Promise.reject(damaged()));
      if (found.push({ path: entry.filename.split(/[/\\]/), sizeBytes: entry.uncompressedSize, read }) > MOST_ENTRIES)
        throw tooManyEntries();
    }
  } catch (error) {
    throw error instanceof CodedError ? error : damaged();
  }
  return found;
}

async function listFolder(folder: FileSystemDirectoryEntry, path: string[], found: Found[]): Promise<void> {
  const reader = folder.createReader();
  // It answers a hundred entries at a time.
  for (
    let entries;
    (entries = await new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle))).length;
  ) {
    for (const entry of entries.filter(({ name }) => !isLitter(name))) {
      if (entry.isDirectory) await listFolder(entry as FileSystemDirectoryEntry, [...path, entry.name], found);
      else
        found.push(
          foundFile(await new Promise<File>((...settle) => (entry as FileSystemFileEntry).file(...settle)), [
            ...path,
            entry.name,
          ]),
        );
      if (found.length > MOST_ENTRIES) throw tooManyEntries();
    }
  }
}

/** It must be called while the drop event runs, after which the browser takes its items away. */
function itemsOf(source: DataTransfer | File[]): (File | FileSystemDirectoryEntry)[] {
  if (Array.isArray(source)) return source;
  return [...source.items].flatMap((item) => {
    const entry = item.webkitGetAsEntry();
    return entry?.isDirectory ? (entry as FileSystemDirectoryEntry) : (item.getAsFile() ?? []);
  });
}

/**
 * Call it from the drop event itself. A file that was given directly is kept whatever its name, since the server
 * judges it by its content. Limits are checked before anything is unpacked.
 */
export async function expandFiles(
  source: DataTransfer | File[],
  { maxFiles, maxFileMb = Infinity, wanted = AUDIO_NAME }: ExpandLimits,
): Promise<Expanded> {
  const direct: Found[] = [];
  const contained: Found[] = [];
  for (const item of itemsOf(source)) {
    if (!(item instanceof File)) await listFolder(item, [item.name], contained);
    else if (item.webkitRelativePath) contained.push(foundFile(item, item.webkitRelativePath.split('/')));
    else if (/\.zip$/i.test(item.name)) contained.push(...(await listZip(item)));
    else direct.push(foundFile(item, [item.name]));
  }
  const nameOf = ({ path }: Found): string => path[path.length - 1].normalize();
  const real = contained
    .filter(({ path }) => !path.some(isLitter))
    .sort((a, b) => a.path.join('/').localeCompare(b.path.join('/'), undefined, { numeric: true }));
  const inside = real.filter((found) => wanted.test(nameOf(found)));
  const all = [...direct, ...inside];
  if (!all.length) throw new CodedError('NO_AUDIO_INSIDE');
  if (all.length > maxFiles) throw new CodedError('TOO_MANY_FILES', { given: all.length, room: Math.max(0, maxFiles) });
  const large = inside.find(({ sizeBytes }) => sizeBytes > maxFileMb * 2 ** 20);
  if (large) throw new CodedError('INNER_FILE_TOO_LARGE', { name: nameOf(large), maxMb: maxFileMb });

  const files: File[] = [];
  for (const found of all) {
    const hasNamesake = all.some((other) => other !== found && nameOf(other) === nameOf(found));
    const name = hasNamesake ? found.path.slice(-2).join(' ').normalize() : nameOf(found);
    const blob = await found.read();
    files.push(blob instanceof File && blob.name === name ? blob : new File([blob], name, { type: blob.type }));
  }
  return { files, skipped: real.filter((found) => !inside.includes(found)).map(nameOf) };
}
