import type { IncomingMessage, Server } from 'node:http';
import {
  type DocumentNode,
  type ExecutionArgs,
  type ExecutionResult,
  getOperationAST,
  type GraphQLError,
  subscribe,
  validate,
} from 'graphql';
import type { Disposable, SubscribePayload } from 'graphql-ws';
import { useServer } from 'graphql-ws/use/ws';
import { type WebSocket, WebSocketServer } from 'ws';
import { authenticate } from '../../domain/users/sessions.js';
import type { App } from '../../domain/app.js';
import type { Caller } from '../../domain/context.js';
import { isDatabaseOutage } from '../../domain/database.js';
import { AppError } from '../../domain/errors.js';
import { REQUEST_LIMITS } from '../../domain/limits.js';
import type { ReadCaller } from '../http/caller.js';
import { toGraphQLError, withCode } from '../errors.js';
import { checkOperation } from '../limits/cost.js';
import { readDocument } from '../limits/document.js';
import type { Quotas, Release } from '../limits/quotas.js';
import { schema } from '../schema.js';

/** Clients reconnect after this code. After graphql-ws's own for a fault, 4500, they give up. */
const TRY_AGAIN_LATER = 1013;

type Stream = AsyncIterableIterator<ExecutionResult>;

interface Connection {
  caller: Caller;
  socket: WebSocket;
  streams: Set<Stream>;
}

const validDocuments = new WeakSet<DocumentNode>();

/** The same checks as over HTTP, with the same codes. */
function admit({ query, operationName: name, variables }: SubscribePayload): ExecutionArgs | GraphQLError[] {
  const operationName = name || undefined;
  const document = readDocument(query);
  const errors = validDocuments.has(document) ? [] : validate(schema, document);
  if (errors.length) return errors.map((error) => withCode(error, 'GRAPHQL_VALIDATION_FAILED'));
  validDocuments.add(document);
  if (getOperationAST(document, operationName)?.operation !== 'subscription') {
    throw new AppError('BAD_REQUEST', 'The socket takes subscriptions only.');
  }
  checkOperation({ document, operationName, variables });
  return { schema, document, operationName, variableValues: variables };
}

/** However the stream ends, its place is given back. */
function track(source: Stream, { socket, streams }: Connection, release: Release): Stream {
  const stream: Stream = {
    next: () => source.next().catch((error: unknown) => stream.return!().then(() => Promise.reject(error))),
    return() {
      release();
      streams.delete(stream);
      return source.return!();
    },
    [Symbol.asyncIterator]: () => stream,
  };
  streams.add(stream);
  if (socket.readyState !== socket.OPEN) void stream.return!();
  return stream;
}

export function serveSubscriptions(app: App, server: Server, readCaller: ReadCaller, quotas: Quotas): Disposable {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: REQUEST_LIMITS.socketMessageBytes });

  function turnAway(socket: WebSocket, error: unknown): void {
    if (socket.readyState !== socket.OPEN) return socket.terminate();
    socket.close(TRY_AGAIN_LATER, String(toGraphQLError(error, app).extensions.code));
  }

  function open(socket: WebSocket, request: IncomingMessage): void {
    sockets.emit('connection', socket, request);
    // graphql-ws would print a sender's oversized or malformed frame to the console as our own fault.
    socket.removeAllListeners('error').on('error', (err) => app.log.debug({ err }, 'A socket failed'));
    const caller = readCaller(request, {});
    const count = (): void => void quotas.countAddress(caller).catch((error: unknown) => turnAway(socket, error));
    socket.on('message', count).on('ping', count);
    count();
  }

  server.on('upgrade', (request, socket, head) => {
    if (request.url?.split('?')[0] === '/graphql') {
      sockets.handleUpgrade(request, socket, head, open);
    } else if (server.listenerCount('upgrade') === 1) {
      // In development, Vite listens too.
      socket.destroy();
    }
  });

  return useServer<Record<string, unknown>, { connection: Connection }>(
    {
      // Otherwise NODE_ENV decides whether a fault's message goes to the client.
      isProd: true,
      async onConnect({ extra, connectionParams: params = {} }) {
        const { socket, request } = extra;
        const authorization = params.authorization ?? params.Authorization;
        const caller = readCaller(request, { authorization, visitorKey: params.visitorKey });
        const streams = new Set<Stream>();
        try {
          const ctx = await authenticate(app, caller);
          if (socket.readyState !== socket.OPEN) return false;
          socket.once('close', quotas.holdSocket(ctx));
        } catch (error) {
          turnAway(socket, error);
          return false;
        }
        // graphql-ws loses a stream whose id is used again while it is being opened.
        socket.once('close', () => streams.forEach((stream) => void stream.return!()));
        extra.connection = { caller, socket, streams };
        return true;
      },
      onSubscribe({ extra }, _id, payload) {
        try {
          const admitted = admit(payload);
          return Array.isArray(admitted) ? admitted : { ...admitted, contextValue: extra.connection };
        } catch (error) {
          return [toGraphQLError(error, app)];
        }
      },
      // What is refused here may pass later, so it is answered as a result, like a resolver's refusal.
      async subscribe(args) {
        const connection = args.contextValue as Connection;
        let release: Release = () => {};
        try {
          const contextValue = await authenticate(app, connection.caller);
          await quotas.countRequest(contextValue);
          release = quotas.holdSubscription(contextValue);
          const result = await subscribe({ ...args, contextValue });
          if (Symbol.asyncIterator in result) return track(result, connection, release);
          release();
          return result;
        } catch (error) {
          release();
          if (isDatabaseOutage(error)) turnAway(connection.socket, error);
          return { errors: [toGraphQLError(error, app)] };
        }
      },
      onNext({ extra }, _id, _payload, _args, { data, errors }) {
        // What one commit changed goes out in one write to each socket.
        const { socket: line } = extra.request;
        line.cork();
        setImmediate(() => line.uncork());
        // This state may be the last to come. Reconnecting, the client gets it whole once the database is back.
        const outage = errors?.find(({ originalError }) => isDatabaseOutage(originalError));
        if (outage) turnAway(extra.socket, outage);
        return errors && { data, errors: errors.map((error) => toGraphQLError(error, app).toJSON()) };
      },
    },
    sockets,
  );
}
