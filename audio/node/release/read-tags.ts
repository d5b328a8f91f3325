import { openAsBlob } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import type { IAudioMetadata } from 'music-metadata';
import { AudioError } from '../../core/audio-error.js';
import { type CoverFacts, MOST_COVER_MB } from '../../core/release/check.js';
import type { Tags } from '../../core/release/tag-fields.js';
import { decodeCp949 } from '../files/cp949.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import { type CoverPaths, readCover } from './cover.js';

const INFO_TAGS: Record<string, keyof Tags | undefined> = {
  INAM: 'title',
  IART: 'artist',
  IPRD: 'album',
  IGNR: 'genre',
  ICOP: 'copyright',
};
const MOST_CHUNKS = 64;
const MOST_INFO_BYTES = 1 << 16;
/** Two bytes that are a common Hangul syllable in EUC-KR, and next to never two Western letters. */
const EUC_KR_SYLLABLE = /[\xb0-\xc8][\xa1-\xfe]/;

/** Old Korean programs write CP949, and some others UTF-8, where a tag is meant to be Latin-1. */
function mendEncoding(text: string): string {
  if (/[^\0-\xff]/.test(text)) return text;
  const bytes = Buffer.from(text, 'latin1');
  const readings = [new TextDecoder().decode(bytes), ...(EUC_KR_SYLLABLE.test(text) ? [decodeCp949(bytes)] : [])];
  return readings.find((reading) => !reading.includes('\ufffd')) ?? text;
}

/** A WAV's INFO list, of which the library keeps seven bits a byte. */
async function readInfoList(path: string): Promise<Tags> {
  const file = await open(path);
  const read = async (at: number, length: number): Promise<Buffer> => {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, at);
    return buffer.subarray(0, bytesRead);
  };
  const after = (at: number, size: number): number => at + 8 + size + (size % 2);
  const found: Record<string, string> = {};
  try {
    for (let at = 12, chunks = 0, head; chunks < MOST_CHUNKS && (head = await read(at, 12)).length === 12; chunks++) {
      const size = head.readUInt32LE(4);
      const isInfo = /^LIST.{4}INFO$/s.test(head.toString('latin1'));
      const list = isInfo ? await read(at + 8, Math.min(size, MOST_INFO_BYTES)) : Buffer.alloc(0);
      for (let item = 4; item + 8 <= list.length; item = after(item, list.readUInt32LE(item + 4))) {
        const tag = INFO_TAGS[list.toString('latin1', item, item + 4)];
        if (tag) found[tag] = list.toString('latin1', item + 8, item + 8 + list.readUInt32LE(item + 4)).split('\0')[0];
      }
      at = after(at, size);
    }
  } finally {
    await file.close();
  }
  return found;
}

/** By content, never by name. Null for a container that the library does not know. */
async function parse(path: string, skipCovers: boolean): Promise<IAudioMetadata | null> {
  const { parseBlob } = await import('music-metadata');
  return parseBlob(await openAsBlob(path), { skipCovers }).catch(() => null);
}

export async function hasLossyCodec(path: string): Promise<boolean> {
  const { lossless, codec = '', container = '' } = (await parse(path, true))?.format ?? {};
  // The library takes float samples, and some kinds of WAV header, for lossy.
  if (/WAVE|AIFF/.test(container)) return /MPEG|ADPCM|GSM/i.test(codec);
  return !lossless && !/FLAC|ALAC|PCM|lossless/i.test(codec) && Boolean(codec);
}

async function tagsIn(path: string, { common, native }: IAudioMetadata): Promise<Tags> {
  const raw = Object.values(native).flat();
  const named = (name: RegExp): string | undefined => {
    const value = raw.find(({ id }) => name.test(id))?.value as string | { text?: string } | undefined;
    return typeof value === 'string' ? value : value?.text;
  };
  const list = (names?: string[]): string | undefined => names?.join(', ');
  const hasOnlyInfo = native.exif && !Object.keys(native).some((type) => type.startsWith('ID3'));
  const found = {
    title: common.title,
    artist:
      common.artists?.length === 1
        ? common.artist
        : (named(/^TPE1$/) && common.artists?.join('/')) || list(common.artists),
    album: common.album,
    albumArtist: common.albumartist,
    genre: list(common.genre),
    composer: list(common.composer),
    lyricist: list(common.lyricist),
    arranger: list(common.arranger) ?? named(/(^|:)ARRANGER$/i),
    credits: named(/(^|:)CREDITS$/i),
    copyright: common.copyright,
    lyrics: named(/^(USLT|©lyr|(TXXX:)?(USLT|(UNSYNCED)?LYRICS(-\w+)?))$/i),
    isrc: common.isrc?.[0] ?? named(/(^|:)ISRC$/i),
    uci: named(/(^|:)UCI$/i),
    ...(hasOnlyInfo && (await readInfoList(path))),
  };
  const texts = Object.entries(found).map(([tag, text]) => [tag, typeof text === 'string' ? mendEncoding(text) : null]);
  const numbers = { trackNumber: common.track.no, trackCount: common.track.of, year: common.year };
  const unchecked = { ...Object.fromEntries(texts), ...numbers };
  // Most mixes have no tags, and loading the rules for them takes longer than reading the file.
  if (!Object.values(unchecked).some(Boolean)) return {};
  return (await import('../../core/release/tags.js')).salvageTags(unchecked);
}

export interface FileTags {
  tags: Tags;
  cover: CoverFacts | null;
}

/** A file's own tags. Its cover is written to `cover`, where that is given and the picture can be read. */
export async function readTags(
  { path, cover }: { path: string; cover?: CoverPaths },
  options: TaskOptions = {},
): Promise<FileTags> {
  const metadata = await parse(path, !cover);
  if (!metadata) return { tags: {}, cover: null };
  const tags = await tagsIn(path, metadata);
  const { picture: pictures = [] } = metadata.common;
  const picture = pictures.find(({ type }) => /front/i.test(type ?? '')) ?? pictures[0];
  if (!cover || !picture || picture.data.length > MOST_COVER_MB * 2 ** 20) return { tags, cover: null };
  await writeFile(cover.path, picture.data);
  try {
    return { tags, cover: await readCover(cover, options) };
  } catch (error) {
    if (error instanceof AudioError) return { tags, cover: null };
    throw error;
  }
}

export const readTagsTask = defineTask(import.meta.url, readTags, {
  mostMs: 60_000,
  mostHeapMb: 1024,
  refusal: () => new AudioError('AUDIO_TOO_COMPLEX', 'its tags take too long to read'),
});
