import { rm } from 'node:fs/promises';
import { instrumentalTags } from '../../core/release/tags.js';
import { writeBytes } from '../files/write-bytes.js';
import { scratchPathBeside, writeWhole } from '../files/write-whole.js';
import { openEmbeddedCover } from './cover.js';
import { openTagged } from './envelope.js';
import { readTags } from './read-tags.js';

/** Gives a master, and any instrumental of it, the tags and the cover of the song that it was made from. */
export async function keepTags(songPath: string, masterPath: string, instrumentalPath?: string): Promise<void> {
  const paths = { path: scratchPathBeside(masterPath), thumbnailPath: scratchPathBeside(masterPath) };
  try {
    const { tags, cover: facts } = await readTags({ path: songPath, cover: paths });
    if (!facts && !Object.keys(tags).length) return;
    const cover = facts && (await openEmbeddedCover({ ...paths, facts }));
    for (const path of [masterPath, instrumentalPath].filter((path) => path !== undefined)) {
      const tagged = await openTagged(path, path === masterPath ? tags : instrumentalTags(tags), cover);
      await writeWhole(path, (scratchPath) => writeBytes(tagged.read(), scratchPath));
    }
  } finally {
    await Promise.all(Object.values(paths).map((path) => rm(path, { force: true })));
  }
}
