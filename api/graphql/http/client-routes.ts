import { readFile } from 'node:fs/promises';
import path from 'node:path';
import express, { Router } from 'express';
import { DIST_DIR } from '../../../audio/node/paths.js';
import type { App } from '../../domain/app.js';
import { systemContext } from '../../domain/context.js';
import { withTitleCard } from '../listening/title-card.js';
import { assetsOf } from './assets.js';
import type { ReadCaller } from './caller.js';

const CLIENT_DIR = path.join(DIST_DIR, 'client');
const EXPLORER_DIR = path.join(DIST_DIR, 'explorer');

/** As built, in development too. */
export const explorerRoutes = (): Router =>
  Router().use('/explorer/assets', assetsOf(EXPLORER_DIR)).use('/explorer', express.static(EXPLORER_DIR));

/** The built client. Its router decides what a page address means, the not-found page included. */
export function clientRoutes(app: App, readCaller: ReadCaller): Router {
  return Router()
    .use('/assets', assetsOf(CLIENT_DIR))
    .use(express.static(CLIENT_DIR))
    .get('/listen/:token', async (request, response) => {
      const page = await readFile(path.join(CLIENT_DIR, 'index.html'), 'utf8');
      const token = /^\w*/.exec(request.params.token)![0];
      response.type('html').send(await withTitleCard(systemContext(app), page, token, readCaller(request, {}).origin));
    })
    .get('/{*page}', (_request, response) => response.sendFile('index.html', { root: CLIENT_DIR }));
}
