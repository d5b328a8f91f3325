import path from 'node:path';
import express, { type RequestHandler, type Response } from 'express';

/** The build leaves a `.gz` beside each of these. */
const PRECOMPRESSED = /\.(js|css|wasm)$/;

function describeCompressed(response: Response, file: string): void {
  if (file.endsWith('.gz')) response.type(path.extname(path.basename(file, '.gz'))).set('Content-Encoding', 'gzip');
}

/** The files of a build that have their hash in their name, and so never change. */
export function assetsOf(buildDir: string): RequestHandler {
  const options = { immutable: true, maxAge: '1y', fallthrough: false, setHeaders: describeCompressed };
  const serve = express.static(path.join(buildDir, 'assets'), options);
  return (request, response, next) => {
    if (PRECOMPRESSED.test(request.path) && request.acceptsEncodings('gzip')) request.url = `${request.path}.gz`;
    serve(request, response.vary('Accept-Encoding'), next);
  };
}
