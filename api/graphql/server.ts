import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import compression from 'compression';
import express, { type RequestHandler } from 'express';
import type { App } from '../domain/app.js';
import { systemContext } from '../domain/context.js';
import { installFactoryPresets } from '../domain/presets/factory-presets.js';
import { drainMsOf } from '../domain/settings.js';
import { MINUTE_MS } from '../domain/time.js';
import { audioRoutes } from './audio/audio-routes.js';
import { callerReader } from './http/caller.js';
import { clientRoutes, explorerRoutes } from './http/client-routes.js';
import { createApollo, graphqlRoutes } from './http/endpoint.js';
import { errorHandler } from './http/error-handler.js';
import { IncomingRequest } from './http/incoming-request.js';
import { createQuotas } from './limits/quotas.js';
import { sharedRoutes } from './listening/shared-routes.js';
import { monitoringRoutes } from './http/monitoring.js';
import { securityHeaders } from './http/security-headers.js';
import { serveSubscriptions } from './subscriptions/socket.js';
import { webhookRoutes } from './http/webhooks.js';

/** Room for 500 MB at 1 Mbit/s. */
const REQUEST_TIMEOUT_MS = 75 * MINUTE_MS;
/** Longer than load balancers keep an idle connection, or they send requests into one that is closing. */
const KEEP_ALIVE_MS = 2.5 * MINUTE_MS;

export interface ApiServer {
  port: number;
  close(): Promise<void>;
}

export interface ApiOptions {
  /** Serves the client in place of the built one, as Vite does in development. */
  createClientHandler?(server: Server): Promise<RequestHandler>;
}

export async function startApi(app: App, { createClientHandler }: ApiOptions = {}): Promise<ApiServer> {
  await installFactoryPresets(systemContext(app));
  const routes = express().disable('x-powered-by');
  const server = createServer(
    { IncomingMessage: IncomingRequest, requestTimeout: REQUEST_TIMEOUT_MS, keepAliveTimeout: KEEP_ALIVE_MS },
    routes,
  ) as Server;
  const readCaller = callerReader(app.settings);
  const quotas = createQuotas(app.settings);
  const subscriptions = serveSubscriptions(app, server, readCaller, quotas);
  const apollo = createApollo(app, [
    ApolloServerPluginDrainHttpServer({ httpServer: server, stopGracePeriodMillis: drainMsOf(app.settings) }),
  ]);
  await apollo.start();

  const devClient = await createClientHandler?.(server);
  // Vite's reloading needs inline scripts.
  if (!devClient) routes.use(securityHeaders(app.settings));
  routes.use(monitoringRoutes(app));
  routes.use(audioRoutes(app), sharedRoutes(app), webhookRoutes(app), compression());
  routes.use(graphqlRoutes(app, apollo, readCaller, quotas));
  routes.use(explorerRoutes(), devClient ?? clientRoutes(app, readCaller), errorHandler(app));

  await once(server.listen(app.settings.PORT, app.settings.HOST), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      // Together: a socket whose peer is asleep takes 30 s to close, and the drain is what bounds that.
      await Promise.all([subscriptions.dispose(), apollo.stop()]);
    },
  };
}
