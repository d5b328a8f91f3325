import { Router } from 'express';
import { z } from 'zod';
import type { App } from '../../domain/app.js';
import type { Audio } from '../../domain/audio/audio.js';
import { findExcerptKey } from '../../domain/audio/excerpts.js';
import { blobKeyOf } from '../../domain/audio/library.js';
import { findCompactCopy } from '../../domain/audio/playback.js';
import { systemContext } from '../../domain/context.js';
import { findPreviewKey } from '../../domain/jobs/previews.js';
import { isValidLink } from '../../domain/storage/signed-links.js';
import { linkCors } from '../http/cors.js';
import { loadAudio } from './audio-resolver.js';
import { sendBlob, sendCompactAtOnce, sendCompactRange, sendFile, sendPlaybackCopy } from './send-audio.js';

/** The signature is the permission, so these need no token. */
export function audioRoutes(app: App): Router {
  const ctx = systemContext(app);
  const router = Router().use('/audio', linkCors);

  router.get('/audio/:id/*rest', async (request, response, next) => {
    // In development, Vite serves the client's own audio folder under the same prefix.
    if (!z.uuid().safeParse(request.params.id).success) return next('router');
    const { expires, signature } = request.query;
    const isValid = isValidLink(app, request.path, String(expires), String(signature));
    if (!isValid) return response.sendStatus(403);
    // A seek asks for every track at once, and this makes one query of them.
    response.locals.audio = await loadAudio(ctx, String(request.params.id));
    return response.locals.audio ? next() : response.sendStatus(404);
  });

  router.get('/audio/:id/file', (request, response) => sendFile(ctx, request, response));

  router.get('/audio/:id/playback/:sampleRateHz', (request, response) =>
    sendPlaybackCopy(ctx, request, response, Number(request.params.sampleRateHz)),
  );

  router.get('/audio/:id/compact', async (request, response) => {
    const key = await findCompactCopy(ctx, response.locals.audio as Audio);
    return key ? sendBlob(app, key, request, response.type('application/octet-stream')) : response.status(202).end();
  });

  router.get('/audio/:id/compact/urgent', (request, response) => sendCompactAtOnce(ctx, request, response));

  for (const [part, findKey] of [
    ['preview', (_audioId: string, jobId: string) => findPreviewKey(app, jobId)],
    ['excerpt', (audioId: string, name: string) => findExcerptKey(ctx, audioId, name)],
  ] as const) {
    router.get(`/audio/:id/${part}/:name{/:form}`, async (request, response) => {
      const { id, name, form } = request.params as Record<string, string>;
      const floatsKey = await findKey(id, name);
      if (!floatsKey) return response.sendStatus(404);
      if (form) return sendCompactRange(ctx, request, response, { floatsKey, truePeakDbtp: null });
      // A later attempt may replace it.
      return sendBlob(app, floatsKey, request, response.type('application/octet-stream'), 'no-cache');
    });
  }

  for (const [part, type] of [
    ['peaks', 'bin'],
    ['notes', 'json'],
    ['thumbnail', 'jpg'],
  ]) {
    router.get(`/audio/:id/${part}`, (request, response) =>
      sendBlob(app, blobKeyOf(request.params.id, part), request, response.type(type)),
    );
  }

  return router;
}
