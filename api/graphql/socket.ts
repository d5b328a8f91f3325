import type { Server } from 'node:http';
import { getOperationAST, GraphQLError, parse, validate } from 'graphql';
import type { Disposable } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { WebSocketServer } from 'ws';
import { authenticate } from '../domain/accounts/sessions.js';
import type { App } from '../domain/app.js';
import type { ReadCaller } from './caller.js';
import { toGraphQLError } from './errors.js';
import { schema } from './schema.js';

const MAX_MESSAGE_BYTES = 64 * 1024;

export function serveSubscriptions(app: App, server: Server, readCaller: ReadCaller): Disposable {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_MESSAGE_BYTES });
  server.on('upgrade', (request, socket, head) => {
    if (request.url?.split('?')[0] === '/graphql') {
      sockets.handleUpgrade(request, socket, head, (client) => sockets.emit('connection', client, request));
    } else if (server.listenerCount('upgrade') === 1) {
      // In development, Vite listens too.
      socket.destroy();
    }
  });

  return useServer(
    {
      async onSubscribe({ extra, connectionParams = {} }, _id, { query, operationName, variables }) {
        let document;
        try {
          document = parse(query);
        } catch (error) {
          return [error as GraphQLError];
        }
        const errors = validate(schema, document);
        if (errors.length) return errors;
        if (getOperationAST(document, operationName)?.operation !== 'subscription') {
          return [new GraphQLError('The socket takes subscriptions only.', { extensions: { code: 'BAD_REQUEST' } })];
        }
        const authorization = connectionParams?.authorization ?? connectionParams?.Authorization;
        const caller = readCaller(extra.request, { authorization, visitorKey: connectionParams?.visitorKey });
        return authenticate(app, caller).then(
          (contextValue) => ({ schema, document, operationName, variableValues: variables, contextValue }),
          // Thrown, it would close the socket with a code after which clients do not reconnect.
          (error: unknown) => [toGraphQLError(error, app)],
        );
      },
      onNext: (_ctx, _id, _payload, _args, { data, errors }) =>
        errors && { data, errors: errors.map((error) => toGraphQLError(error, app).toJSON()) },
    },
    sockets,
  );
}
