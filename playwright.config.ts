import { defineConfig } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import which from 'which';
import { freePort } from './cli/launcher/free-port';
import { provideFfmpeg } from './cli/launcher/programs';

provideFfmpeg();
// No server that a test starts may fetch a model.
process.env.ULLIM_MODEL_DOWNLOAD = 'false';

// Each worker loads this file again, and inherits what the first load chose.
if (!process.env.ULLIM_E2E_DIR) {
  const folder = mkdtempSync(path.join(tmpdir(), 'ullim-e2e-'));
  process.env.ULLIM_E2E_DIR = folder;
  process.env.ULLIM_E2E_PORT = String(await freePort());
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
}
const baseURL = `http://127.0.0.1:${process.env.ULLIM_E2E_PORT}`;

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/support/admin.ts',
  fullyParallel: true,
  workers: 2,
  reporter: 'list',
  // These only end a test that hangs, so they are far above what a slow, busy machine needs.
  timeout: 360_000,
  expect: { timeout: 90_000 },
  use: {
    baseURL,
    locale: 'ko-KR',
    viewport: { width: 1440, height: 900 },
    // On loopback, packing and unpacking only take time from the cores that the tests share.
    extraHTTPHeaders: { 'accept-encoding': 'identity' },
    // With no graphics card, every frame of a spinner is drawn by the cores that the server needs.
    contextOptions: { reducedMotion: 'reduce' },
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath:
        process.env.ULLIM_CHROMIUM ??
        which.sync('chromium-headless-shell', { nothrow: true }) ??
        which.sync('chromium'),
      args: [
        ...['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
        // A page lives for seconds, which is too short for an emulated graphics card or a third compiler to pay.
        ...['--disable-gpu', '--disable-software-rasterizer', '--js-flags=--no-maglev'],
      ],
    },
  },
  webServer: {
    // `npm run test:install` names an installed copy, which must not lean on the checkout as its folder.
    command: `node "${path.resolve(process.env.ULLIM_E2E_BIN ?? 'bin/ullim.js')}" serve`,
    cwd: process.env.ULLIM_E2E_DIR,
    url: `${baseURL}/healthz`,
    timeout: 180_000,
    gracefulShutdown: { signal: 'SIGTERM', timeout: 20_000 },
    env: {
      HOST: '127.0.0.1',
      ULLIM_LOG_LEVEL: 'warn',
      PORT: process.env.ULLIM_E2E_PORT!,
      ULLIM_DATA_DIR: path.join(process.env.ULLIM_E2E_DIR, 'data'),
      ULLIM_TRUSTED_PROXIES: 'loopback',
      // Sockets carry no forwarded address, so every test's visitor is one caller there.
      ULLIM_REQUESTS_PER_MINUTE: '100000',
      // Never the install that the shell's own settings name.
      DATABASE_URL: '',
      TEMPORAL_ADDRESS: '',
    },
  },
});
