import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { ffmpeg } from './ffmpeg.js';

/** A picture of one colour. `pixels` is an ffmpeg pixel format. */
export const picture = (size = '64x64', codec = 'mjpeg', pixels = 'yuvj420p') =>
  ffmpeg(
    `-v error -f lavfi -i color=teal:s=${size} -frames:v 1 -pix_fmt ${pixels} -c:v ${codec} -f image2pipe -`.split(' '),
  ).stdout;

/** A file's tags as ffmpeg reads them, under names in lower case, and whether it has a cover. */
export function probeTags(bytes: Uint8Array) {
  const folder = mkdtempSync(path.join(os.tmpdir(), 'ullim-tags-'));
  writeFileSync(`${folder}/file`, bytes);
  const { stdout, stderr } = ffmpeg(['-i', `${folder}/file`, '-f', 'ffmetadata', '-']);
  rmSync(folder, { recursive: true });
  const lines = [...stdout.toString().matchAll(/^([\w-]+)=((?:\\[^]|.)*)$/gm)];
  const tags = Object.fromEntries(
    lines.map(([, name, value]) => [name.toLowerCase(), value.replace(/\\([^])/g, '$1')]),
  );
  return { ...tags, hasCover: stderr.includes('attached pic') };
}
