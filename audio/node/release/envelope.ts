// Tags go around a file that we encoded, and not one byte of its audio changes. So an MP3 keeps the first frame that
// makes it gapless, and new tags cost no more than their own bytes.
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import type { CoverFacts } from '../../core/release/check.js';
import { isIsrc, type Tags } from '../../core/release/tag-fields.js';
import { parseWavHeader } from '../codecs/wav.js';
import { FRONT_COVER, id3BytesOf, id3Tag, type Picture } from './id3.js';

/** The tagged file is `head`, then the bytes of the plain one from `bodyStart` up to `bodyEnd`, then `tail`. */
export interface Envelope {
  head: Buffer;
  bodyStart: number;
  bodyEnd: number;
  tail: Buffer;
}

export interface EmbeddedCover extends Picture, Pick<CoverFacts, 'widthPx' | 'heightPx'> {}

/** Enough for all that our encoders put before the audio. */
export const HEAD_BYTES = 1 << 16;

const NOTHING = Buffer.alloc(0);
const FLAC_BLOCKS = { streamInfo: 0, comments: 4, picture: 6 };
const LAST_BLOCK = 0x80;

const VORBIS_NAMES: Record<keyof Tags, string> = {
  title: 'TITLE',
  artist: 'ARTIST',
  album: 'ALBUM',
  albumArtist: 'ALBUMARTIST',
  trackNumber: 'TRACKNUMBER',
  trackCount: 'TRACKTOTAL',
  year: 'DATE',
  genre: 'GENRE',
  composer: 'COMPOSER',
  lyricist: 'LYRICIST',
  arranger: 'ARRANGER',
  credits: 'CREDITS',
  copyright: 'COPYRIGHT',
  lyrics: 'LYRICS',
  isrc: 'ISRC',
  uci: 'UCI',
};

function uint32(value: number, order: 'LE' | 'BE'): Buffer {
  const bytes = Buffer.alloc(4);
  bytes[`writeUInt32${order}`](value);
  return bytes;
}

const counted = (bytes: Uint8Array, order: 'LE' | 'BE'): Buffer => Buffer.concat([uint32(bytes.length, order), bytes]);

function vorbisComments(tags: Tags): Buffer {
  const lines = Object.entries(VORBIS_NAMES).flatMap(([tag, name]) =>
    tags[tag as keyof Tags] ? [counted(Buffer.from(`${name}=${tags[tag as keyof Tags]}`), 'LE')] : [],
  );
  return Buffer.concat([counted(Buffer.from('Ullim'), 'LE'), uint32(lines.length, 'LE'), ...lines]);
}

const flacPicture = ({ mimeType, bytes, widthPx, heightPx }: EmbeddedCover): Buffer =>
  Buffer.concat([
    uint32(FRONT_COVER, 'BE'),
    counted(Buffer.from(mimeType), 'BE'),
    // No description, the size, 24 bits a pixel and no palette.
    ...[0, widthPx, heightPx, 24, 0].map((value) => uint32(value, 'BE')),
    counted(bytes, 'BE'),
  ]);

function aroundFlac(head: Buffer, fileBytes: number, tags: Tags, cover: EmbeddedCover | null): Envelope {
  const sizeAt = (at: number): number => head.readUIntBE(at + 1, 3);
  let last = 4;
  while (!(head[last] & LAST_BLOCK)) last += 4 + sizeAt(last);
  const blocks: [type: number, bytes: Buffer][] = [
    [FLAC_BLOCKS.streamInfo, head.subarray(8, 8 + sizeAt(4))],
    [FLAC_BLOCKS.comments, vorbisComments(tags)],
  ];
  if (cover) blocks.push([FLAC_BLOCKS.picture, flacPicture(cover)]);
  const written = blocks.map(([type, bytes], at) => {
    const block = counted(bytes, 'BE');
    block[0] = type | (at === blocks.length - 1 ? LAST_BLOCK : 0);
    return block;
  });
  const bodyStart = last + 4 + sizeAt(last);
  return { head: Buffer.concat([head.subarray(0, 4), ...written]), bodyStart, bodyEnd: fileBytes, tail: NOTHING };
}

/**
 * An ID3 chunk after the samples. The older INFO list names no encoding, so Hangul breaks there, and ffmpeg would read
 * that list in place of the chunk.
 */
function aroundWav(head: Buffer, dataOffset: number, dataEnd: number, tag: Buffer): Envelope {
  const tail = Buffer.concat([Buffer.from('id3 '), counted(tag, 'LE'), Buffer.alloc(tag.length % 2)]);
  const header = Buffer.from(head.subarray(0, dataOffset));
  header.writeUInt32LE(dataEnd + tail.length - 8, 4);
  return { head: header, bodyStart: dataOffset, bodyEnd: dataEnd, tail };
}

/** `head` is the first `HEAD_BYTES` of a WAV, FLAC or MP3 that `encode` wrote. */
export function envelopeOf(head: Buffer, fileBytes: number, given: Tags, cover: EmbeddedCover | null): Envelope {
  const tags = { ...given, isrc: given.isrc && isIsrc(given.isrc) ? given.isrc : undefined };
  if (!cover && !Object.values(tags).some(Boolean))
    return { head: NOTHING, bodyStart: 0, bodyEnd: fileBytes, tail: NOTHING };
  if (head.toString('latin1', 0, 4) === 'fLaC') return aroundFlac(head, fileBytes, tags, cover);
  const wav = parseWavHeader(head);
  if (wav)
    return aroundWav(head, wav.dataOffset, Math.min(fileBytes, wav.dataOffset + wav.dataBytes), id3Tag(tags, cover));
  return { head: id3Tag(tags, cover), bodyStart: id3BytesOf(head), bodyEnd: fileBytes, tail: NOTHING };
}

export const sizeOf = ({ head, bodyStart, bodyEnd, tail }: Envelope): number =>
  head.length + bodyEnd - bodyStart + tail.length;

interface Range {
  start: number;
  /** Inclusive. */
  end: number;
}

/** Some or all of the tagged file's bytes. */
export async function* readEnveloped(
  envelope: Envelope,
  readPlain: (range: Range) => AsyncIterable<Uint8Array> | Promise<AsyncIterable<Uint8Array>>,
  { start, end }: Range = { start: 0, end: sizeOf(envelope) - 1 },
): AsyncGenerator<Uint8Array> {
  const { head, bodyStart, bodyEnd, tail } = envelope;
  const tailStart = sizeOf(envelope) - tail.length;
  const shift = bodyStart - head.length;
  const body = { start: Math.max(bodyStart, start + shift), end: Math.min(bodyEnd - 1, end + shift) };
  if (start < head.length) yield head.subarray(start, end + 1);
  if (body.start <= body.end) yield* await readPlain(body);
  if (end >= tailStart) yield tail.subarray(Math.max(0, start - tailStart), end + 1 - tailStart);
}

export interface TaggedFile {
  sizeBytes: number;
  read(): AsyncIterable<Uint8Array>;
}

export async function openTagged(path: string, tags: Tags, cover: EmbeddedCover | null): Promise<TaggedFile> {
  const head = await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }));
  const envelope = envelopeOf(head, (await stat(path)).size, tags, cover);
  const readPlain = (range: Range): AsyncIterable<Uint8Array> =>
    createReadStream(path, { ...range, highWaterMark: 1 << 20 });
  return { sizeBytes: sizeOf(envelope), read: () => readEnveloped(envelope, readPlain) };
}
