import { existsSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { MAX_ALBUM_SONGS } from '../audio/core/album/album.js';
import { SONG_CHOICES } from '../audio/core/album/schema.js';
import { TAG_FIELDS } from '../audio/core/release/tags.js';
import { decodeCp949 } from '../audio/node/files/cp949.js';
import { assertInputFile } from './audio-files.js';
import { UsageError } from './usage-error.js';

const MOST_BYTES = 4 * 2 ** 20;

/** A year is often typed in quotation marks. */
const year = z.preprocess(
  (typed) => (typeof typed === 'string' ? Number(typed) || typed : typed),
  TAG_FIELDS.shape.year,
);

const SONG = z.strictObject({
  ...TAG_FIELDS.omit({ album: true, albumArtist: true, trackNumber: true, trackCount: true }).shape,
  ...SONG_CHOICES,
  year,
  file: z.string().min(1),
  instrumental: z.string().nullish(),
});

const ALBUM = z.strictObject({
  ...TAG_FIELDS.pick({ title: true, artist: true, genre: true, copyright: true }).shape,
  $schema: z.string().optional(),
  year,
  cover: z.string().nullish(),
  songs: z.array(SONG).min(1).max(MAX_ALBUM_SONGS),
});

export type AlbumFile = z.infer<typeof ALBUM>;

/** UTF-8, or what Notepad also saves: UTF-16 with its mark, and Korean Windows' own encoding. */
function textOf(bytes: Buffer): string {
  const marked = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)];
  try {
    return new TextDecoder(marked ?? 'utf-8', { fatal: true }).decode(bytes);
  } catch {
    return decodeCp949(bytes);
  }
}

/** A path is relative to the album file. macOS spells Hangul in file names in another Unicode form than people type. */
function locate(albumFile: string, typed: string): string {
  const spellings = [typed, typed.replaceAll('\\', '/')].flatMap((name) => [
    name,
    name.normalize('NFC'),
    name.normalize('NFD'),
  ]);
  const paths = spellings.map((name) => path.resolve(path.dirname(albumFile), name));
  const found = paths.find(existsSync) ?? paths[0];
  assertInputFile(found);
  return found;
}

/** With every path made absolute, and known to be a file. */
export function readAlbumFile(file: string): AlbumFile {
  assertInputFile(file);
  if (statSync(file).size > MOST_BYTES) throw new UsageError(`${file}: too large for an album file`);
  let json: unknown;
  try {
    const text = textOf(readFileSync(file));
    if (text.includes('\ufffd')) throw new Error('save it as UTF-8');
    json = JSON.parse(text);
  } catch (error) {
    throw new UsageError(`${file}: not JSON: ${(error as Error).message.replace(/\s+/g, ' ')}`);
  }
  const { data, error } = ALBUM.safeParse(json);
  if (error)
    throw new UsageError(
      [file, z.core.toDotPath(error.issues[0].path), error.issues[0].message].filter(Boolean).join(': '),
    );
  return {
    ...data,
    cover: data.cover && locate(file, data.cover),
    songs: data.songs.map((song) => ({
      ...song,
      file: locate(file, song.file),
      instrumental: song.instrumental && locate(file, song.instrumental),
    })),
  };
}
