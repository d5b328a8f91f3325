import { createWriteStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { MOST_COVER_MB } from '../../../audio/core/release/check.js';
import { type CoverFile, embeddedCoverOf, readCoverTask } from '../../../audio/node/release/cover.js';
import type { EmbeddedCover } from '../../../audio/node/release/envelope.js';
import { requireStorageRoom } from '../audio/allowance.js';
import { Audio } from '../audio/audio.js';
import { cleanFileName } from '../audio/file-names.js';
import { blobKeyOf, getOwnAudio, partsIn, storeAudio, unmeasured } from '../audio/library.js';
import { runRequestTask } from '../audio/turns.js';
import { chunksOf, type Upload } from '../audio/uploads.js';
import type { Context, RequestContext } from '../context.js';
import { AppError, notFound } from '../errors.js';
import { withScratchDir } from '../storage/scratch.js';
import { ownerIdOf, visitorAddressOf } from '../users/visitors.js';

const PARTS = { path: 'file', thumbnailPath: 'thumbnail' };

export async function uploadCover(ctx: RequestContext, upload: Upload): Promise<Audio> {
  const owner = { ownerId: ownerIdOf(ctx), uploadedFrom: visitorAddressOf(ctx) };
  await requireStorageRoom(ctx);
  async function* limited(): AsyncGenerator<Buffer> {
    let receivedBytes = 0;
    for await (const chunk of chunksOf(upload)) {
      if ((receivedBytes += chunk.length) > MOST_COVER_MB * 2 ** 20)
        throw new AppError('COVER_TOO_LARGE', `A cover may be at most ${MOST_COVER_MB} MB.`, { maxMb: MOST_COVER_MB });
      yield chunk;
    }
  }
  return withScratchDir(ctx.app, async (scratchDir) => {
    const parts = partsIn(scratchDir);
    await pipeline(limited(), createWriteStream(parts.file));
    const picture = await runRequestTask(ctx, readCoverTask, { path: parts.file, thumbnailPath: parts.thumbnail });
    const name = cleanFileName(upload.filename ?? '');
    return storeAudio(ctx, { ...owner, name, kind: 'IMAGE', picture, analysis: unmeasured(0), parts });
  });
}

export async function getOwnCover(ctx: RequestContext, id: string): Promise<Audio> {
  const cover = await getOwnAudio(ctx, id);
  if (!cover.picture) throw notFound('cover');
  return cover;
}

export const findCover = async (ctx: Context, id: string | null | undefined): Promise<Audio | null> =>
  id ? ctx.db.findOneBy(Audio, { id }) : null;

export const readEmbeddedCover = ({ app }: Context, { id, picture, sizeBytes }: Audio): Promise<EmbeddedCover> =>
  embeddedCoverOf(picture!, sizeBytes, async (which) => buffer(await app.blobs.read(blobKeyOf(id, PARTS[which]))));

export async function openCoverFile({ app }: Context, { id, picture }: Audio, scratchDir: string): Promise<CoverFile> {
  const open = (part: string): Promise<string> => app.blobs.localPath(blobKeyOf(id, part), scratchDir);
  return { facts: picture!, path: await open(PARTS.path), thumbnailPath: await open(PARTS.thumbnailPath) };
}
