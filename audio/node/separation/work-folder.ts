import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { StereoSamples } from '../../core/separation/segments.js';
import { SOURCE_IDS } from '../../core/separation/stems.js';
import { writeWhole } from '../files/write-whole.js';
import { fileKey } from './models.js';
import type { SongLevel } from './song-level.js';

/** Raise it when a change to the separators or the segments makes earlier work unusable. */
const WORK_VERSION = 1;

export interface Checkpoint {
  separatorKey: string;
  frames: number;
  level: SongLevel;
  sourceCount: number;
  segmentsDone: number;
  isFinished: boolean;
  /** What the segments done so far add to the next. */
  tail: StereoSamples[];
}

export const checkpointPath = (workDir: string): string => path.join(workDir, 'checkpoint');
export const decodedSongPath = (workDir: string): string => path.join(workDir, 'song.wav');

export const sourcesIn = (workDir: string, count: number): { id: string; path: string }[] =>
  SOURCE_IDS.slice(0, count).map((id) => ({ id, path: path.join(workDir, `${id}.wav`) }));

export const separatorKeyOf = async (modelPath: string | null): Promise<string> =>
  `${WORK_VERSION} ${modelPath ? await fileKey(modelPath) : 'signal'}`;

/** Undefined unless the same separator made it, and all the files that it speaks of are there. */
export async function readCheckpoint(workDir: string, separatorKey: string): Promise<Checkpoint | undefined> {
  if (!existsSync(checkpointPath(workDir))) return undefined;
  const bytes = await readFile(checkpointPath(workDir));
  let checkpoint: Checkpoint;
  try {
    checkpoint = deserialize(bytes);
  } catch {
    return undefined; // Damaged, or from a newer Node: the work is done again.
  }
  const files = sourcesIn(workDir, checkpoint.sourceCount).map((source) => source.path);
  if (!checkpoint.isFinished) files.push(decodedSongPath(workDir));
  return checkpoint.separatorKey === separatorKey && files.every(existsSync) ? checkpoint : undefined;
}

export const writeCheckpoint = (workDir: string, checkpoint: Checkpoint): Promise<void> =>
  writeWhole(checkpointPath(workDir), (scratchPath) => writeFile(scratchPath, serialize(checkpoint), { flush: true }));
