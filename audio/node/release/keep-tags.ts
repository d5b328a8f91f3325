import { open, rm } from 'node:fs/promises';
import { instrumentalTags } from '../../core/release/tag-fields.js';
import { isUntaggedWav } from '../codecs/wav.js';
import { writeBytes } from '../files/write-bytes.js';
import { scratchPathBeside, writeWhole } from '../files/write-whole.js';
import { runTask } from '../threads/pool.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import type { CoverPaths } from './cover.js';
import type { FileTags } from './read-tags.js';

/** The libraries that read tags take a fifth of a master's time to load, so only the thread that reads loads them. */
export async function readOwnTags(input: { path: string; cover: CoverPaths }, options: TaskOptions): Promise<FileTags> {
  return (await import('./read-tags.js')).readTags(input, options);
}

const ownTagsTask = defineTask(import.meta.url, readOwnTags);

const HEAD_BYTES = 1024;

/** Most mixes are WAVs with no tags, which their first bytes show. */
async function mayHaveTags(path: string): Promise<boolean> {
  const file = await open(path);
  try {
    const { buffer } = await file.read(Buffer.alloc(HEAD_BYTES), 0, HEAD_BYTES, 0);
    return !isUntaggedWav(buffer, (await file.stat()).size);
  } finally {
    await file.close();
  }
}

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
  if (!(await mayHaveTags(songPath))) return master();
  const paths = { path: scratchPathBeside(masterPath), thumbnailPath: scratchPathBeside(masterPath) };
  const [mastering, reading] = [master(), runTask(ownTagsTask, { path: songPath, cover: paths }, { signal })];
  try {
    await Promise.allSettled([mastering, reading]);
    const [report, { tags, cover: facts }] = [await mastering, await reading];
    if (!facts && !Object.keys(tags).length) return report;
    const [{ openEmbeddedCover }, { openTagged }] = await Promise.all([import('./cover.js'), import('./envelope.js')]);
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
