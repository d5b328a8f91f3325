import { writeFile } from 'node:fs/promises';
import { numberedName, sheetOf } from '../../core/album/release.js';
import { instrumentalTags, type Tags } from '../../core/release/tag-fields.js';
import { safeFileName } from '../files/safe-name.js';
import { type StreamedZipEntry, writeZip, type ZipEntry } from '../files/zip.js';
import { type CoverFile, extensionOf, openEmbeddedCover } from '../release/cover.js';
import { openTagged } from '../release/envelope.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import type { SongReport } from './master-song.js';

export interface PackedSong {
  path: string;
  instrumentalPath?: string;
  tags: Tags;
  report: SongReport;
}

export interface PackOrder {
  songs: PackedSong[];
  extension: string;
  cover: CoverFile | null;
  outputPath: string;
  /** A scratch file. */
  sheetPath: string;
}

export const songFileName = (tags: Tags, extension: string): string =>
  safeFileName(numberedName(tags), { ending: `.${extension}` });

/** The release's ZIP: the numbered songs with their tags, their instrumentals, the cover and the sheet. */
export async function packAlbum(order: PackOrder, { signal }: TaskOptions = {}): Promise<string[]> {
  const { songs, extension, cover, sheetPath } = order;
  const embedded = cover && (await openEmbeddedCover(cover));
  const files = [
    ...songs.map(({ path, tags, report }) => ({ path, tags, ...report, loudness: report.after })),
    ...songs.flatMap(({ instrumentalPath: path, tags, report }) =>
      path && report.instrumental
        ? [{ path, tags: instrumentalTags(tags), ...report, loudness: report.instrumental }]
        : [],
    ),
  ];
  const entries: (ZipEntry | StreamedZipEntry)[] = await Promise.all(
    files.map(async ({ path, tags }) => ({
      name: numberedName(tags),
      extension,
      ...(await openTagged(path, tags, embedded)),
    })),
  );
  await writeFile(sheetPath, sheetOf(files.map((file) => ({ ...file, fileName: songFileName(file.tags, extension) }))));
  if (cover) entries.push({ name: 'cover', extension: extensionOf(cover.facts), path: cover.path });
  return writeZip([...entries, { name: 'tracklist', extension: 'csv', path: sheetPath }], order.outputPath, signal);
}

export const packAlbumTask = defineTask(import.meta.url, packAlbum);
