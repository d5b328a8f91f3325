import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../audio/testing/scratch-folder.js';
import { assetsOf } from './assets.js';

const at = scratchFolder();

test('an asset comes precompressed to whoever takes that, under its own type', async () => {
  mkdirSync(at('assets'));
  writeFileSync(at('assets/a.wasm'), 'plain');
  writeFileSync(at('assets/a.wasm.gz'), gzipSync('packed'));
  const server = express().use('/assets', assetsOf(at())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  async function get(name, encoding) {
    const url = `http://127.0.0.1:${server.address().port}/assets/${name}`;
    const answer = await fetch(url, { headers: { 'accept-encoding': encoding } });
    return [answer.status, answer.headers.get('content-type'), answer.headers.get('vary'), await answer.text()];
  }
  expect(await get('a.wasm?v=1', 'br, gzip')).toEqual([200, 'application/wasm', 'Accept-Encoding', 'packed']);
  expect(await get('a.wasm', 'identity')).toEqual([200, 'application/wasm', 'Accept-Encoding', 'plain']);
  expect((await get('b.wasm', 'gzip'))[0]).toBe(404);
});
