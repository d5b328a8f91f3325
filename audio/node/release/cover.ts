import { createReadStream } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { AudioError } from '../../core/audio-error.js';
import { type CoverFacts, MOST_COVER_MB } from '../../core/release/check.js';
import { Ffmpeg, FfmpegRefusal } from '../codecs/ffmpeg.js';
import { defineTask, type TaskOptions } from '../threads/task.js';
import type { EmbeddedCover } from './envelope.js';

export interface CoverPaths {
  path: string;
  /** A small JPEG of it, for pages and title cards. */
  thumbnailPath: string;
}

const THUMBNAIL_PX = 1000;
const MOST_SIDE_PX = 8000;
/** A larger picture would be a good part of an MP3, and some players show none. */
const MOST_EMBEDDED_BYTES = 4 * 2 ** 20;

const KINDS = [
  { signature: 'ffd8ff', demuxer: 'jpeg_pipe', mimeType: 'image/jpeg' },
  { signature: '89504e47', demuxer: 'png_pipe', mimeType: 'image/png' },
] as const;

export const extensionOf = ({ mimeType }: CoverFacts): string => (mimeType === 'image/png' ? 'png' : 'jpg');

/** Checks a picture by decoding it, and writes its thumbnail. */
export async function readCover(cover: CoverPaths, { signal }: TaskOptions = {}): Promise<CoverFacts> {
  if ((await stat(cover.path)).size > MOST_COVER_MB * 2 ** 20)
    throw new AudioError('COVER_TOO_LARGE', `a cover may be at most ${MOST_COVER_MB} MB`, { maxMb: MOST_COVER_MB });
  const start = (await buffer(createReadStream(cover.path, { end: 3 }))).toString('hex');
  const kind = KINDS.find(({ signature }) => start.startsWith(signature));
  if (!kind) throw new AudioError('COVER_FORMAT', 'not a JPEG or PNG picture');
  const [input, output] = [cover.path, cover.thumbnailPath].map((file) => `file:${path.resolve(file)}`);
  const side = (name: string): string => `'min(${THUMBNAIL_PX},${name})'`;
  const ffmpeg = new Ffmpeg(
    [
      ...['-xerror', '-err_detect', 'explode', '-max_pixels', `${MOST_SIDE_PX ** 2}`, '-f', kind.demuxer, '-i', input],
      ...['-vf', `scale=${side('iw')}:${side('ih')}:force_original_aspect_ratio=decrease`, '-pix_fmt', 'yuvj420p'],
      ...['-frames:v', '1', '-q:v', '3', '-f', 'mjpeg', '-y', output],
    ],
    signal,
  );
  const unreadable = new AudioError('COVER_DAMAGED', `the picture is damaged, or over ${MOST_SIDE_PX} px a side`, {
    maxPx: MOST_SIDE_PX,
  });
  await ffmpeg
    .run()
    .next()
    .catch((error: unknown) => Promise.reject(error instanceof FfmpegRefusal ? unreadable : error));
  const [, pixels, width, height] =
    /^ {2,4}Stream #0:0.*?: Video: [^,]+, (\w+).*?, (\d+)x(\d+)/m.exec(ffmpeg.log) ?? [];
  if (!pixels) throw unreadable;
  // A JPEG has no transparency, so a fourth plane is black ink.
  const isCmyk = kind.mimeType === 'image/jpeg' && /^(gbrap|yuva)/.test(pixels);
  const colours = /^(gray|ya|mono)/.test(pixels) ? 'GREY' : isCmyk ? 'CMYK' : 'RGB';
  return { widthPx: Number(width), heightPx: Number(height), colours, mimeType: kind.mimeType };
}

export const readCoverTask = defineTask(import.meta.url, readCover);

/** What goes into a song's file: the cover itself, or its thumbnail where that is large or few players could show it. */
export async function embeddedCoverOf(
  facts: CoverFacts,
  sizeBytes: number,
  read: (which: keyof CoverPaths) => Promise<Uint8Array>,
): Promise<EmbeddedCover> {
  if (sizeBytes <= MOST_EMBEDDED_BYTES && facts.colours !== 'CMYK') return { ...facts, bytes: await read('path') };
  const scale = Math.min(1, THUMBNAIL_PX / Math.max(facts.widthPx, facts.heightPx));
  const [widthPx, heightPx] = [facts.widthPx, facts.heightPx].map((px) => Math.round(scale * px));
  return { mimeType: 'image/jpeg', widthPx, heightPx, bytes: await read('thumbnailPath') };
}

export interface CoverFile extends CoverPaths {
  facts: CoverFacts;
}

export const openEmbeddedCover = async (cover: CoverFile): Promise<EmbeddedCover> =>
  embeddedCoverOf(cover.facts, (await stat(cover.path)).size, (which) => readFile(cover[which]));
