import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { audioFolderOf } from '../../api/domain/audio/library.js';

/** Raise it, and keep reading the older ones, when the layout changes. */
export const BACKUP_VERSION = 1;
/** Blobs copied at once. */
export const COPIES = 4;

export const layoutOf = (folder: string): Record<'mark' | 'dump' | 'blobs', string> => ({
  mark: path.join(folder, 'ullim-backup.json'),
  dump: path.join(folder, 'database.dump'),
  blobs: path.join(folder, 'blobs'),
});

export async function audioIdsIn(folder: string): Promise<string[]> {
  const parent = path.join(layoutOf(folder).blobs, audioFolderOf(''));
  return existsSync(parent) ? readdir(parent) : [];
}
