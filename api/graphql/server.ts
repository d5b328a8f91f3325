import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { ApolloServer } from '@apollo/server';
import { ApolloServerPluginLandingPageDisabled } from '@apollo/server/plugin/disabled';
import { ApolloServerPluginDrainHttpServer } from '@apollo/server/plugin/drainHttpServer';
import { expressMiddleware } from '@as-integrations/express5';
import compression from 'compression';
import express, { type ErrorRequestHandler, type RequestHandler } from 'express';
import { authenticate } from '../domain/accounts/sessions.js';
import type { App } from '../domain/app.js';
import { type RequestContext, systemContext } from '../domain/context.js';
import { installFactoryPresets } from '../domain/presets/factory-presets.js';
import { drainMsOf } from '../domain/settings.js';
import { MINUTE_MS } from '../domain/time.js';
import { audioRoutes } from './audio/audio-routes.js';
import { callerReader } from './caller.js';
import { clientRoutes } from './client-routes.js';
import { toGraphQLError } from './errors.js';
import { monitoringRoutes } from './monitoring.js';
import { multipartUploads } from './multipart.js';
import { schema } from './schema.js';
import { securityHeaders } from './security-headers.js';
import { serveSubscriptions } from './socket.js';
import { webhookRoutes } from './webhooks.js';

/** Room for the largest upload on a slow line. */
const REQUEST_TIMEOUT_MS = 30 * MINUTE_MS;
/** A file that is too large is an ordinary GraphQL answer, whichever layer noticed. */
const STATUS_BY_CODE: Record<string, number> = { FILE_TOO_LARGE: 200, BAD_REQUEST: 400 };

export interface ApiServer {
  port: number;
  close(): Promise<void>;
}

export interface ApiOptions {
  /** Serves the client in place of the built one, as Vite does in development. */
  createClientHandler?(server: Server): Promise<RequestHandler>;
}

function errorHandler(app: App): ErrorRequestHandler {
  return (error, _request, response, next) => {
    if (response.headersSent) return next(error);
    if (error.status === 404) return response.sendStatus(404);
    const presented = toGraphQLError(error, app);
    const status = STATUS_BY_CODE[String(presented.extensions.code)] ?? 500;
    return response.status(error.status ?? status).json({ errors: [presented] });
  };
}

export async function startApi(app: App, { createClientHandler }: ApiOptions = {}): Promise<ApiServer> {
  await installFactoryPresets(systemContext(app));
  const routes = express().disable('x-powered-by');
  const server = createServer({ requestTimeout: REQUEST_TIMEOUT_MS }, routes);
  const readCaller = callerReader(app.settings);
  const subscriptions = serveSubscriptions(app, server, readCaller);
  const apollo = new ApolloServer<RequestContext>({
    schema,
    introspection: true,
    // Another site's page cannot send any of these, so an upload needs no header beside its credentials.
    csrfPrevention: { requestHeaders: ['authorization', 'x-visitor-key', 'apollo-require-preflight'] },
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    formatError: (formatted, error) => (formatted.path ? toGraphQLError(error, app).toJSON() : formatted),
    plugins: [
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginDrainHttpServer({ httpServer: server, stopGracePeriodMillis: drainMsOf(app.settings) }),
    ],
  });
  await apollo.start();

  const devClient = await createClientHandler?.(server);
  // Vite's reloading needs inline scripts.
  if (!devClient) routes.use(securityHeaders(app.settings));
  routes.use(monitoringRoutes(app));
  routes.use(audioRoutes(app), webhookRoutes(app), compression());
  routes.use(
    '/graphql',
    multipartUploads(app.settings),
    express.json({ limit: '1mb' }),
    async (request, response, next) => {
      const { authorization, 'x-visitor-key': visitorKey } = request.headers;
      const ctx = await authenticate(app, readCaller(request, { authorization, visitorKey }));
      request.body ??= {};
      return expressMiddleware(apollo, { context: async () => ctx })(request, response, next);
    },
  );
  routes.use(devClient ?? clientRoutes(), errorHandler(app));

  await once(server.listen(app.settings.PORT, app.settings.HOST), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    async close() {
      await subscriptions.dispose();
      await apollo.stop();
    },
  };
}
