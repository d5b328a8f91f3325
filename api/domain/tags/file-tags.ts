import { buffer } from 'node:stream/consumers';
import { IsNull } from 'typeorm';
import { type Envelope, envelopeOf, HEAD_BYTES, sizeOf } from '../../../audio/node/release/envelope.js';
import { readTagsTask } from '../../../audio/node/release/read-tags.js';
import { Audio, type StoredTags } from '../audio/audio.js';
import {
  blobKeyOf,
  holdAudio,
  openAudioFiles,
  partsIn,
  replaceHeldAudio,
  storeAudio,
  unmeasured,
} from '../audio/library.js';
import { type Context, transaction } from '../context.js';
import { withScratchDir } from '../storage/scratch.js';
import { findCover, readEmbeddedCover } from './covers.js';
import type { Runner } from './runner.js';

/** A result's tags, or those inside an upload, which are read when they are first asked for. */
export async function readTagsOf({ ctx, run }: Runner, audio: Audio): Promise<StoredTags> {
  const known = audio.tags ?? audio.ownTags;
  if (known || audio.kind !== 'AUDIO') return known ?? {};
  const ownTags = await withScratchDir(ctx.app, async (scratchDir): Promise<StoredTags> => {
    const parts = partsIn(scratchDir);
    const { path } = await openAudioFiles(ctx.app, audio.id, scratchDir);
    const cover = { path: parts.file, thumbnailPath: parts.thumbnail };
    const { tags, cover: picture } = await run(readTagsTask, { path, cover });
    if (!picture) return tags;
    const { ownerId, uploadedFrom, name } = audio;
    const stored = await storeAudio(ctx, {
      ownerId,
      uploadedFrom,
      name,
      kind: 'IMAGE',
      picture,
      analysis: unmeasured(0),
      parts,
    });
    return { ...tags, coverId: stored.id };
  });
  return transaction(ctx, async (tx) => {
    const { affected } = await tx.db.update(Audio, { id: audio.id, ownTags: IsNull() }, { ownTags });
    if (affected && ownTags.coverId) await holdAudio(tx, audio.id, [ownTags.coverId]);
    return affected ? ownTags : ((await tx.db.findOneBy(Audio, { id: audio.id }))?.ownTags ?? {});
  });
}

/** How a result's stored file becomes its download. Null where the file is gone. */
export async function findEnvelope(ctx: Context, audioId: string, tags: StoredTags | null): Promise<Envelope | null> {
  const { blobs } = ctx.app;
  const key = blobKeyOf(audioId, 'file');
  const fileBytes = await blobs.sizeBytes(key);
  if (fileBytes === null) return null;
  const { coverId, ...texts } = tags ?? {};
  const cover = await findCover(ctx, coverId);
  const head = tags
    ? await buffer(await blobs.read(key, { start: 0, end: Math.min(fileBytes, HEAD_BYTES) - 1 }))
    : Buffer.alloc(0);
  return envelopeOf(head, fileBytes, texts, cover && (await readEmbeddedCover(ctx, cover)));
}

/** Only for a file that we encoded. */
export async function setTagsOf(ctx: Context, audioId: string, tags: StoredTags): Promise<void> {
  const envelope = await findEnvelope(ctx, audioId, tags);
  if (!envelope) return;
  await transaction(ctx, async (tx) => {
    await tx.db.update(Audio, audioId, { tags, sizeBytes: sizeOf(envelope) });
    await replaceHeldAudio(tx, audioId, tags.coverId ? [tags.coverId] : []);
  });
}
