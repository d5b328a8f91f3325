// Recordings, kept in the browser from their first quarter of a second until the server has them.
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { PLAYBACK_RATE_HZ } from '../pcm';

/** A stretch of the file, and where it belongs on the timeline. */
export interface TakePart {
  startSeconds: number;
  fileSeconds: number;
  lengthSeconds: number;
}

export interface Take {
  id: string;
  /** The project or page that it was recorded for. */
  ownerId: string;
  /** What it is to be put on, in the owner's terms. */
  targetId: string;
  startedAtMs: number;
  channelCount: number;
  /** One for each time round a loop. */
  parts: TakePart[];
}

interface Schema extends DBSchema {
  takes: { key: string; value: Take };
  chunks: { key: [takeId: string, index: number]; value: ArrayBuffer };
}

const FLOAT_FORMAT = 3;
const HEADER_BYTES = 44;

let opened: Promise<IDBPDatabase<Schema>> | undefined;
const database = (): Promise<IDBPDatabase<Schema>> =>
  (opened ??= openDB<Schema>('recordings', 1, {
    upgrade(db) {
      db.createObjectStore('takes', { keyPath: 'id' });
      db.createObjectStore('chunks');
    },
  }));

const chunksOf = (takeId: string): IDBKeyRange => IDBKeyRange.bound([takeId, 0], [takeId, Infinity]);

export async function keepChunk(take: Take, index: number, samples: ArrayBuffer): Promise<void> {
  const transaction = (await database()).transaction(['takes', 'chunks'], 'readwrite');
  await Promise.all([
    transaction.objectStore('takes').put(take),
    transaction.objectStore('chunks').put(samples, [take.id, index]),
    transaction.done,
  ]);
}

export async function forgetTake({ id }: Take): Promise<void> {
  const db = await database();
  await Promise.all([db.delete('takes', id), db.delete('chunks', chunksOf(id))]);
}

/** Keeps other tabs from taking it over, until the function that it returns is called or this tab is gone. */
export const claimTake = (takeId: string): Promise<(() => void) | undefined> =>
  new Promise((resolve) => {
    void navigator.locks.request(`take:${takeId}`, { ifAvailable: true }, (lock) =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined),
    );
  });

export function wavOfChunks({ channelCount, startedAtMs }: Take, chunks: ArrayBuffer[], name: string): File {
  const dataBytes = chunks.reduce((sum, { byteLength }) => sum + byteLength, 0);
  const frameBytes = channelCount * Float32Array.BYTES_PER_ELEMENT;
  const words = (...values: number[]): Uint32Array<ArrayBuffer> => Uint32Array.from(values);
  const halves = (...values: number[]): Uint16Array<ArrayBuffer> => Uint16Array.from(values);
  const format = [
    halves(FLOAT_FORMAT, channelCount),
    words(PLAYBACK_RATE_HZ, PLAYBACK_RATE_HZ * frameBytes),
    halves(frameBytes, 32),
  ];
  const header = [
    'RIFF',
    words(HEADER_BYTES - 8 + dataBytes),
    'WAVEfmt ',
    words(16),
    ...format,
    'data',
    words(dataBytes),
  ];
  return new File([...header, ...chunks], `${name}.wav`, { type: 'audio/wav', lastModified: startedAtMs });
}

export interface FinishedTake {
  take: Take;
  file: File;
  /** Call it once the server has the take, or the user has thrown it away. */
  forget(): Promise<void>;
  /** Leaves it in the browser, for `recoverTakes` to find. */
  release(): void;
}

export const finishedTake = (take: Take, file: File, release: () => void): FinishedTake => ({
  take,
  file,
  release,
  forget: () => forgetTake(take).finally(release),
});

/** What a closed or crashed tab left, and no open tab is dealing with. */
export async function recoverTakes(ownerId: string, name: string): Promise<FinishedTake[]> {
  const db = await database();
  const takes = (await db.getAll('takes')).filter((take) => take.ownerId === ownerId);
  const recovered: FinishedTake[] = [];
  for (const take of takes.sort((a, b) => a.startedAtMs - b.startedAtMs)) {
    const release = await claimTake(take.id);
    if (!release) continue;
    const found = finishedTake(take, wavOfChunks(take, await db.getAll('chunks', chunksOf(take.id)), name), release);
    if (take.parts.length) recovered.push(found);
    else await found.forget();
  }
  return recovered;
}
