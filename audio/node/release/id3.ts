// ID3v2.3 in UTF-16, which is the one form that Windows, car stereos and every tag library read Hangul from.
import type { Tags } from '../../core/release/tag-fields.js';

export interface Picture {
  mimeType: string;
  bytes: Uint8Array;
}

export const FRONT_COVER = 3;
export const ID3_HEADER_BYTES = 10;

const TEXT_FRAMES = {
  title: 'TIT2',
  artist: 'TPE1',
  album: 'TALB',
  albumArtist: 'TPE2',
  genre: 'TCON',
  year: 'TYER',
  composer: 'TCOM',
  lyricist: 'TEXT',
  copyright: 'TCOP',
  isrc: 'TSRC',
} as const;
/** ID3 has no frame for these. */
const NAMED_FRAMES = { arranger: 'ARRANGER', credits: 'CREDITS', uci: 'UCI' } as const;

const [LATIN_1, UTF_16] = [Buffer.of(0), Buffer.of(1)];
const utf16 = (text: string): Buffer => Buffer.from(`\ufeff${text}`, 'utf16le');

function frame(id: string, ...parts: Uint8Array[]): Buffer {
  const bytes = Buffer.concat([Buffer.alloc(ID3_HEADER_BYTES), ...parts]);
  bytes.write(id);
  bytes.writeUInt32BE(bytes.length - ID3_HEADER_BYTES, 4);
  return bytes;
}

const textFrame = (id: string, text: string): Buffer =>
  /^[ -~]*$/.test(text) ? frame(id, LATIN_1, Buffer.from(text)) : frame(id, UTF_16, utf16(text));

export function id3Tag(tags: Tags, cover: Picture | null): Buffer {
  const present = (table: Partial<Record<keyof Tags, string>>): [name: string, text: string][] =>
    Object.entries(table).flatMap(([tag, name]) =>
      tags[tag as keyof Tags] ? [[name, `${tags[tag as keyof Tags]}`]] : [],
    );
  const { trackNumber, trackCount, lyrics } = tags;
  const language = /\p{Script=Hangul}/u.test(lyrics ?? '') ? 'kor' : 'eng';
  const frames = [
    ...present(TEXT_FRAMES).map(([id, text]) => textFrame(id, text)),
    trackNumber && textFrame('TRCK', trackCount ? `${trackNumber}/${trackCount}` : `${trackNumber}`),
    ...present(NAMED_FRAMES).map(([name, text]) => frame('TXXX', UTF_16, utf16(`${name}\0`), utf16(text))),
    lyrics && frame('USLT', UTF_16, Buffer.from(language), utf16('\0'), utf16(lyrics)),
    cover && frame('APIC', LATIN_1, Buffer.from(`${cover.mimeType}\0`), Buffer.of(FRONT_COVER, 0), cover.bytes),
  ].flatMap((bytes) => (bytes ? [bytes] : []));
  const size = frames.reduce((total, { length }) => total + length, 0);
  const sizeIn7Bits = [21, 14, 7, 0].map((shift) => (size >> shift) & 0x7f);
  return Buffer.concat([Buffer.from('ID3'), Buffer.of(3, 0, 0, ...sizeIn7Bits), ...frames]);
}

/** Of the tag that a file begins with; 0 where it has none. */
export const id3BytesOf = (head: Buffer): number =>
  head.toString('latin1', 0, 3) === 'ID3'
    ? ID3_HEADER_BYTES + head.subarray(6, 10).reduce((size, byte) => (size << 7) | byte, 0)
    : 0;
