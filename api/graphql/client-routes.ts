import path from 'node:path';
import express, { Router } from 'express';
import { DIST_DIR } from '../../audio/node/paths.js';

const CLIENT_DIR = path.join(DIST_DIR, 'client');

/** The built client. Its router decides what a page address means, the not-found page included. */
export function clientRoutes(): Router {
  return Router()
    .use(
      '/assets',
      express.static(path.join(CLIENT_DIR, 'assets'), { immutable: true, maxAge: '1y', fallthrough: false }),
    )
    .use(express.static(CLIENT_DIR))
    .get('/{*page}', (_request, response) => response.sendFile('index.html', { root: CLIENT_DIR }));
}
