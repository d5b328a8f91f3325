import { writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type BlockStream, tapStream } from '../../core/block-stream.js';
import type { Mp3Format, OutputFormat } from '../../core/formats.js';
import type { Kernels } from '../../core/kernels/kernels.js';
import { packPcm } from '../../core/pcm.js';
import { writeBytes } from '../files/write-bytes.js';
import { writeWhole } from '../files/write-whole.js';
import { Ffmpeg, rawStereoArgs, STRICT_ARGS } from './ffmpeg.js';
import { stereoWavHeader, WAV_HEADER_BYTES } from './wav.js';

export const mp3CodecArgs = ({ bitrateKbps }: Mp3Format): string[] =>
  `-c:a libmp3lame -b:a ${bitrateKbps}k -f mp3`.split(' ');

/** Writes blocks that are already at the format's rate. A compressing encoder runs beside whatever makes them. */
export function encode(
  kernels: Kernels,
  source: BlockStream,
  format: OutputFormat,
  file: string,
  signal?: AbortSignal,
): Promise<{ frames: number }> {
  return writeWhole(file, async (scratchPath) => {
    let frames = 0;
    const counted = tapStream(source, (chunk) => {
      signal?.throwIfAborted();
      frames += chunk.frames;
    });
    const encoding = format.codec === 'mp3' ? 'f32' : (`s${format.bitDepth}` as const);
    const bytes = packPcm(kernels, counted, encoding);
    if (format.codec === 'wav') {
      await writeBytes(bytes, scratchPath, WAV_HEADER_BYTES);
      const header = stereoWavHeader(format.sampleRateHz, format.bitDepth, (frames * format.bitDepth) / 4);
      await writeFile(scratchPath, header, { flag: 'r+' });
    } else {
      // ffmpeg writes the file itself, since it must seek back to fill in the length that makes an MP3 gapless.
      const codec = format.codec === 'mp3' ? mp3CodecArgs(format) : ['-c:a', 'flac', '-f', 'flac'];
      const input = [...rawStereoArgs(encoding, format.sampleRateHz), '-i', 'pipe:0'];
      const output = [...codec, `file:${path.resolve(scratchPath)}`];
      await new Ffmpeg([...STRICT_ARGS, ...input, ...output], signal).run(bytes).next();
    }
    return { frames };
  });
}
