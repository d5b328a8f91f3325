import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { App } from '../../api/domain/app.js';
import { systemContext } from '../../api/domain/context.js';
import { readSettings, type Settings } from '../../api/domain/settings.js';
import { keepSweepingScratch } from '../../api/domain/storage/scratch.js';
import type { ApiOptions } from '../../api/graphql/server.js';
import { STOP_SIGNALS } from '../stop-signals.js';
import { UsageError } from '../usage-error.js';
import { startLocalServices } from './local-services.js';
import { describeMissingEncoders, provideFfmpeg } from './programs.js';
import { superviseWorker } from './worker-process.js';

export interface ServeOptions extends ApiOptions {
  only?: 'api' | 'worker';
}

const HEALTH_POLL_MS = 100;

function stopRequested(): AbortSignal {
  const stop = new AbortController();
  // npm passes Ctrl+C on, so it arrives twice, and the second must not cut the shutdown short.
  for (const name of STOP_SIGNALS) process.on(name, () => stop.abort());
  // A supervised worker does not outlive a killed launcher.
  process.on('disconnect', () => process.exit(1));
  return stop.signal;
}

function addressOf({ ULLIM_PUBLIC_URL, HOST }: Settings, port: number): string {
  const host = ['0.0.0.0', '::'].includes(HOST) ? 'localhost' : HOST.includes(':') ? `[${HOST}]` : HOST;
  return ULLIM_PUBLIC_URL?.replace(/\/$/, '') ?? `http://${host}:${port}`;
}

async function untilJobsCanRun(app: App, stop: AbortSignal): Promise<void> {
  const { checkHealth } = await import('../../api/domain/admin/health.js');
  while (!stop.aborted && !(await checkHealth(app)).workers) await sleep(HEALTH_POLL_MS);
}

async function announceReady(app: App, address: string): Promise<void> {
  const { firstAdminToken } = await import('../../api/domain/admin/first-admin.js');
  const token = await firstAdminToken(systemContext(app));
  // In the fragment, which no proxy logs.
  const invitation = token ? `\nBecome its first admin, once, at ${address}/admin/setup#${token}` : '';
  console.log(`Ullim is ready at ${address}${invitation}`);
}

/** Returns the port, where the settings ask for one. It stays open until the process ends. */
async function serveWorkerMonitoring(app: App): Promise<number | undefined> {
  const { ULLIM_WORKER_PORT: port, HOST: host } = app.settings;
  if (port === undefined) return undefined;
  const { default: express } = await import('express');
  const { monitoringRoutes } = await import('../../api/graphql/http/monitoring.js');
  const server = createServer(express().disable('x-powered-by').use(monitoringRoutes(app)));
  await once(server.listen(port, host), 'listening');
  return (server.address() as AddressInfo).port;
}

export async function serve({ only, ...apiOptions }: ServeOptions = {}): Promise<void> {
  const settings = readSettings(process.env);
  if (only && !(settings.DATABASE_URL && settings.TEMPORAL_ADDRESS)) {
    throw new UsageError('--only needs DATABASE_URL and TEMPORAL_ADDRESS.');
  }
  const stop = stopRequested();
  const endings: Promise<unknown>[] = [new Promise((resolve) => stop.addEventListener('abort', resolve))];
  const closers: (() => Promise<void>)[] = [];
  provideFfmpeg();
  try {
    // The server's code loads while the services start.
    const starting = startLocalServices(settings);
    const loading = only === 'worker' ? undefined : import('../../api/graphql/server.js');
    const services = await starting;
    closers.push(services.stop);
    endings.push(services.failed);
    if (!only) closers.push(superviseWorker(services.addresses).close);

    const { openApp } = await import('../../api/domain/install/open-app.js');
    const app = await openApp({ ...settings, ...services.addresses });
    closers.push(app.close);
    keepSweepingScratch(app);
    for (const message of describeMissingEncoders()) app.log.error(message);
    stop.addEventListener('abort', () => app.log.info('Draining'));

    if (loading) {
      const api = await (await loading).startApi(app, apiOptions);
      closers.push(api.close);
      if (!only) await Promise.race([untilJobsCanRun(app, stop), ...endings]);
      if (!stop.aborted) await announceReady(app, addressOf(settings, api.port));
    } else {
      const worker = await (await import('../../workflows/worker.js')).startWorker(app);
      closers.push(worker.close);
      (await import('../../audio/node/mastering/master.js')).standByForMasters();
      endings.push(worker.ended);
      closers.push((await import('../../api/domain/separation/model-keeper.js')).keepModelReady(app).close);
      app.log.info({ port: await serveWorkerMonitoring(app) }, 'The worker is ready');
    }
    await Promise.race(endings);
  } finally {
    for (const close of closers.reverse()) await close().catch((error: unknown) => console.error(error));
  }
}
