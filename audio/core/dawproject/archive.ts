// Opens a `.dawproject`, which is a ZIP, without unpacking more than is asked for.
import { BlobReader, type FileEntry, Uint8ArrayWriter, ZipReader } from '@zip.js/zip.js/lib/zip-core-native.js';
import { AudioError } from '../audio-error.js';
import { childOf, declaresEntities, type Element, readXmlRoot } from '../xml.js';
import { type ReadProject, readProject } from './read-project.js';
import { nameOf } from './read-structure.js';
import { notAProject } from './refusals.js';

const MAX_XML_MB = 32;
const MAX_NESTING = 100;

export interface ProjectArchive extends ReadProject {
  /** Empty where the file gives none. */
  title: string;
  /** A file that the project names as lying outside is also looked for inside, by its name alone. */
  entryOf(path: string): FileEntry | undefined;
}

const plainPath = (path: string): string =>
  path
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^\.?\//, '')
    .toLowerCase();
export const fileNameOf = (path: string): string => path.split(/[/\\]/).at(-1)!.normalize();

async function readXml(entry: FileEntry): Promise<Element | undefined> {
  if (entry.uncompressedSize > MAX_XML_MB * 2 ** 20)
    throw new AudioError('DAWPROJECT_TOO_LARGE', `its ${entry.filename} is over ${MAX_XML_MB} MB`, {
      maxMb: MAX_XML_MB,
    });
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(await entry.getData(new Uint8ArrayWriter()));
    return declaresEntities(text) ? undefined : readXmlRoot(text, MAX_NESTING);
  } catch {
    return undefined;
  }
}

export async function openArchive(file: Blob): Promise<ProjectArchive> {
  const reader = new ZipReader(new BlobReader(file), { useWebWorkers: false, checkSignature: true });
  const entries = await reader.getEntries().catch(() => Promise.reject(notAProject('it is no ZIP, or a damaged one')));
  const files = entries.filter((entry): entry is FileEntry => !entry.directory);
  const byPath = new Map(files.map((entry) => [plainPath(entry.filename), entry]));
  const byName = new Map(files.map((entry) => [plainPath(fileNameOf(entry.filename)), entry]));
  const entryOf = (path: string): FileEntry | undefined =>
    byPath.get(plainPath(path)) ?? byName.get(plainPath(fileNameOf(path)));

  const [project, metadata] = ['project.xml', 'metadata.xml'].map(entryOf);
  if (!project) throw notAProject('it holds no project.xml');
  const root = await readXml(project);
  if (root?.tag !== 'Project') throw notAProject('its project.xml is damaged, or not in UTF-8');
  const title = nameOf(childOf(metadata && (await readXml(metadata)), 'Title')?.text).trim();
  return { ...readProject(root), title, entryOf };
}
