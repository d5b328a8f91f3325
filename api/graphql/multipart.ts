import type { RequestHandler } from 'express';
import { graphqlUploadExpress } from 'graphql-upload-minimal';
import { brokenUpload, fileTooLarge } from '../domain/audio/uploads.js';
import { maxUploadBytes, type Settings } from '../domain/settings.js';

const MAX_FIELD_BYTES = 64 * 1024;
/** The two fields and the boundaries around the file. */
const ENVELOPE_BYTES = 3 * MAX_FIELD_BYTES;

export function multipartUploads(settings: Settings): RequestHandler {
  const parse = graphqlUploadExpress({ maxFiles: 1, maxFieldSize: MAX_FIELD_BYTES }) as RequestHandler;
  return (request, response, next) => {
    if (!request.is('multipart/form-data')) return next();
    // A refused upload is read to its end, or the connection's next request would be reset.
    response.on('finish', () => request.unpipe().resume());
    const isTooLarge = Number(request.headers['content-length']) > maxUploadBytes(settings) + ENVELOPE_BYTES;
    if (isTooLarge) return next(fileTooLarge(settings));
    return parse(request, response, (error?: unknown) => next(error && brokenUpload(error)));
  };
}
