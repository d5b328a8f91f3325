import { rm } from 'node:fs/promises';
import { instrumentalTags } from '../../core/release/tag-fields.js';
import { writeBytes } from '../files/write-bytes.js';
import { scratchPathBeside, writeWhole } from '../files/write-whole.js';
import { runTask } from '../threads/pool.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { type CoverPaths, openEmbeddedCover } from './cover.js';
import { openTagged } from './envelope.js';
import type { FileTags } from './read-tags.js';

/** The libraries that read tags take a fifth of a master's time to load, so only the thread that reads loads them. */
export async function readOwnTags(input: { path: string; cover: CoverPaths }, options: TaskOptions): Promise<FileTags> {
  return (await import('./read-tags.js')).readTags(input, options);
}

const ownTagsTask = defineTask(import.meta.url, readOwnTags);

interface TaggedPaths {
  songPath: string;
  masterPath: string;
  instrumentalPath?: string;
}

/** Gives what `master` writes, and any instrumental of it, the tags and the cover of the song that it was made from. */
export async function keepingTags<Report>(
  { songPath, masterPath, instrumentalPath }: TaggedPaths,
  master: () => Promise<Report>,
  signal?: AbortSignal,
): Promise<Report> {
  const paths = { path: scratchPathBeside(masterPath), thumbnailPath: scratchPathBeside(masterPath) };
  const [mastering, reading] = [master(), runTask(ownTagsTask, { path: songPath, cover: paths }, { signal })];
  try {
    await Promise.allSettled([mastering, reading]);
    const [report, { tags, cover: facts }] = [await mastering, await reading];
    if (!facts && !Object.keys(tags).length) return report;
    const cover = facts && (await openEmbeddedCover({ ...paths, facts }));
    for (const path of [masterPath, instrumentalPath].filter((path) => path !== undefined)) {
      const tagged = await openTagged(path, path === masterPath ? tags : instrumentalTags(tags), cover);
      await writeWhole(path, (scratchPath) => writeBytes(tagged.read(), scratchPath));
    }
    return report;
  } finally {
    await Promise.all(Object.values(paths).map((path) => rm(path, { force: true })));
  }
}
