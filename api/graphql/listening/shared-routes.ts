import { type Request, Router } from 'express';
import { COMPACT_RATE_HZ } from '../../../audio/core/compact-copy.js';
import type { App } from '../../domain/app.js';
import { blobKeyOf } from '../../domain/audio/library.js';
import { systemContext } from '../../domain/context.js';
import { linkTopic } from '../../domain/listening/link.js';
import { findOpenLink, findSharedFile, sharedNameOf } from '../../domain/listening/visit.js';
import { isValidLink } from '../../domain/storage/signed-links.js';
import { sendBlob, sendCompactAtOnce, sendFile, sendPlaybackCopy } from '../audio/send-audio.js';

/** A copy in any cache would outlast a revocation. */
const CACHING = 'no-store';
/** A second of lossless audio, which is the most that a player asks for. */
const WINDOW_BYTES = COMPACT_RATE_HZ * 2 * Float32Array.BYTES_PER_ELEMENT;

function asksForOneWindow(request: Request): boolean {
  const ranges = request.range(Number.MAX_SAFE_INTEGER);
  return (
    !request.get('If-Range') &&
    Array.isArray(ranges) &&
    ranges.length === 1 &&
    ranges[0].end - ranges[0].start < WINDOW_BYTES
  );
}

/** The audio and the cover of listening links. */
export function sharedRoutes(app: App): Router {
  const ctx = systemContext(app);
  const router = Router().use(['/shared', '/listen'], (_request, response, next) => {
    response.set({ 'X-Robots-Tag': 'noindex, nofollow, noarchive', 'Cache-Control': CACHING });
    next();
  });

  router.get('/shared/:token/:accessVersion/:fileKey/:part', async (request, response) => {
    const { params, query } = request;
    const isSigned = isValidLink(app, request.path, String(query.expires), String(query.signature));
    const shared = isSigned && (await findSharedFile(ctx, params));
    if (!shared) return response.sendStatus(403);
    const { link, audio } = shared;
    response.locals.audio = Object.assign(audio, { name: sharedNameOf(link, audio) });
    if (params.part === 'thumbnail')
      return sendBlob(app, blobKeyOf(audio.id, 'thumbnail'), request, response.type('jpg'), CACHING);
    if (!link.allowsDownload && request.method === 'GET' && !asksForOneWindow(request)) return response.sendStatus(403);

    // A download that is under way ends with the link too.
    const recheck = (): void =>
      void findSharedFile(ctx, params).then(
        (still) => still ?? response.destroy(),
        (err: unknown) => app.log.warn({ err }, 'A link could not be looked up'),
      );
    response.once('close', app.changes.listen([linkTopic(link.token)], recheck));
    if (params.part === 'file') return sendFile(ctx, request, response, CACHING);
    if (params.part === 'compact') return sendCompactAtOnce(ctx, request, response, CACHING);
    return sendPlaybackCopy(ctx, request, response, COMPACT_RATE_HZ, CACHING);
  });

  // For the title card, which a messenger fetches with nothing but the link.
  router.get('/listen/:token/cover.jpg', async (request, response) => {
    const link = await findOpenLink(ctx, request.params.token);
    if (!link?.coverId || link.passwordHash) return response.sendStatus(404);
    response.type('jpg').set('Cross-Origin-Resource-Policy', 'cross-origin');
    return sendBlob(app, blobKeyOf(link.coverId, 'thumbnail'), request, response, CACHING);
  });

  return router;
}
