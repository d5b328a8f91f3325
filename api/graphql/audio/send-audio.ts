// How stored audio answers a request that has been let in. The audio is in `response.locals.audio`.
import { pipeline } from 'node:stream/promises';
import type { Request, Response } from 'express';
import { COMPACT_RATE_HZ } from '../../../audio/core/compact-copy.js';
import { readEnveloped, sizeOf } from '../../../audio/node/release/envelope.js';
import type { App } from '../../domain/app.js';
import type { Audio } from '../../domain/audio/audio.js';
import { type CompactSource, encodeCompactRange } from '../../domain/audio/compact-range.js';
import { blobKeyOf } from '../../domain/audio/library.js';
import { ensurePlaybackCopy, findCompactCopy } from '../../domain/audio/playback.js';
import type { Context } from '../../domain/context.js';
import { hashToken } from '../../domain/secrets.js';
import type { ByteRange } from '../../domain/storage/blob-store.js';
import { findEnvelope } from '../../domain/tags/file-tags.js';
import { hangUpSignal } from '../http/hang-up.js';

interface Content {
  sizeBytes: number;
  read(range?: ByteRange): Promise<AsyncIterable<Uint8Array>>;
}

async function send(
  { sizeBytes, read }: Content,
  request: Request,
  response: Response,
  caching: string,
): Promise<unknown> {
  // A download that is resumed after its tags have changed must start again.
  const isStale = (request.get('If-Range') ?? response.get('ETag')) !== response.get('ETag');
  const ranges = isStale ? undefined : request.range(sizeBytes, { combine: true });
  if (ranges === -1) return response.set('Content-Range', `bytes */${sizeBytes}`).sendStatus(416);
  const range = Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
  // Before any header, so that no failure is cached as the file.
  const body = request.method === 'HEAD' ? null : await read(range);
  if (range) response.status(206).set('Content-Range', `bytes ${range.start}-${range.end}/${sizeBytes}`);
  response.set({
    'Accept-Ranges': 'bytes',
    'Content-Length': String(range ? range.end - range.start + 1 : sizeBytes),
    'Cache-Control': `private, ${caching}, no-transform`,
  });
  if (!body) return response.end();
  // A player that seeks hangs up on us all the time.
  return pipeline(body, response).catch(() => response.destroy());
}

export async function sendBlob(
  app: App,
  key: string,
  request: Request,
  response: Response,
  caching = 'max-age=3600',
): Promise<unknown> {
  const sizeBytes = await app.blobs.sizeBytes(key);
  if (sizeBytes === null) return response.sendStatus(404);
  return send({ sizeBytes, read: (range) => app.blobs.read(key, range) }, request, response, caching);
}

/** The file as a download, with its tags. */
export async function sendFile(
  ctx: Context,
  request: Request,
  response: Response,
  caching = 'no-cache',
): Promise<unknown> {
  const { id, name, tags } = response.locals.audio as Audio;
  const key = blobKeyOf(id, 'file');
  // A browser resumes a download only where it has one.
  response.attachment(name).set('ETag', `"${hashToken(JSON.stringify([id, tags]))}"`);
  const envelope = tags && Object.keys(tags).length ? await findEnvelope(ctx, id, tags) : null;
  if (!envelope) return sendBlob(ctx.app, key, request, response, caching);
  const read: Content['read'] = async (range) =>
    readEnveloped(envelope, (part) => ctx.app.blobs.read(key, part), range);
  return send({ sizeBytes: sizeOf(envelope), read }, request, response, caching);
}

/** Answers 202, as a compressed copy that is not made yet does, to whatever cannot be encoded at once. */
export async function sendCompactRange(
  ctx: Context,
  request: Request,
  response: Response,
  source: CompactSource,
): Promise<unknown> {
  const ranges = request.method === 'GET' && request.range(Number.MAX_SAFE_INTEGER);
  const range = Array.isArray(ranges) && ranges.length === 1 && ranges[0];
  const bytes = range && (await encodeCompactRange(ctx, response.locals.audio as Audio, source, range));
  if (!bytes) return response.status(202).end();
  if (!bytes.length) return response.sendStatus(416);
  const headers = {
    'Content-Range': `bytes ${range.start}-${range.start + bytes.length - 1}/*`,
    'Cache-Control': 'no-store',
  };
  return response.status(206).set(headers).type('application/octet-stream').end(bytes);
}

export async function sendPlaybackCopy(
  ctx: Context,
  request: Request,
  response: Response,
  sampleRateHz: number,
  caching?: string,
): Promise<unknown> {
  const key = await ensurePlaybackCopy(ctx, response.locals.audio as Audio, sampleRateHz, hangUpSignal(response));
  return sendBlob(ctx.app, key, request, response.type('application/octet-stream'), caching);
}

/** The compressed copy, or until that is made a short range that is encoded on the spot. */
export async function sendCompactAtOnce(
  ctx: Context,
  request: Request,
  response: Response,
  caching?: string,
): Promise<unknown> {
  const audio = response.locals.audio as Audio;
  const key = await findCompactCopy(ctx, audio);
  if (key) return sendBlob(ctx.app, key, request, response.type('application/octet-stream'), caching);
  const floatsKey = await ensurePlaybackCopy(ctx, audio, COMPACT_RATE_HZ, hangUpSignal(response));
  return sendCompactRange(ctx, request, response, { floatsKey, truePeakDbtp: audio.truePeakDbtp });
}
