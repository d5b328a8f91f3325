import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { runAudioTask } from '../../../audio/node/tasks.js';
import { ownerIdOf } from '../accounts/visitors.js';
import type { RequestContext } from '../context.js';
import { AppError } from '../errors.js';
import { maxUploadBytes, type Settings } from '../settings.js';
import { withScratchDir } from '../storage/scratch.js';
import type { Audio } from './audio.js';
import { cleanFileName } from './file-names.js';
import { partsIn, storeAudio } from './library.js';

export interface Upload {
  filename: string;
  createReadStream(): Readable;
}

export const fileTooLarge = ({ ULLIM_MAX_UPLOAD_MB: maxMb }: Settings): AppError =>
  new AppError('FILE_TOO_LARGE', `A file may be at most ${maxMb} MB.`, { maxMb });

async function* limited(source: Readable, settings: Settings): AsyncGenerator<Buffer> {
  let receivedBytes = 0;
  // Destroying the source would leave the multipart parser waiting on it.
  for await (const chunk of source.iterator({ destroyOnReturn: false }) as AsyncIterable<Buffer>) {
    receivedBytes += chunk.length;
    if (receivedBytes > maxUploadBytes(settings)) throw fileTooLarge(settings);
    yield chunk;
  }
}

export function uploadAudio(ctx: RequestContext, upload: Upload): Promise<Audio> {
  const ownerId = ownerIdOf(ctx);
  const { settings } = ctx.app;
  return withScratchDir(ctx.app, async (scratchDir) => {
    const parts = partsIn(scratchDir);
    await pipeline(limited(upload.createReadStream(), settings), createWriteStream(parts.file));
    const analysis = await runAudioTask('inspect', {
      path: parts.file,
      peaksPath: parts.peaks,
      profilePath: parts.profile,
      maxDurationSeconds: settings.ULLIM_MAX_AUDIO_MINUTES * 60,
    });
    return storeAudio(ctx, { ownerId, name: cleanFileName(upload.filename ?? ''), analysis, parts });
  });
}
