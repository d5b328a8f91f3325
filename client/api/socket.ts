import { makeVar } from '@apollo/client';
import { createClient } from 'graphql-ws';
import { connectionParams } from './credentials';

const PING_MS = 10_000;
const MAX_RETRY_MS = 5000;

/** The connection broke and is being made again; subscriptions then resume with the current state. */
export const isReconnecting = makeVar(false);

let pongDeadline: ReturnType<typeof setTimeout> | undefined;

export const socket = createClient({
  url: `${location.origin.replace('http', 'ws')}/graphql`,
  connectionParams,
  keepAlive: PING_MS,
  retryAttempts: Infinity,
  shouldRetry: () => true,
  retryWait: (retries) =>
    new Promise((resolve) =>
      setTimeout(resolve, Math.min(200 * 2 ** retries, MAX_RETRY_MS) * (0.5 + Math.random() / 2)),
    ),
  on: {
    connected: () => isReconnecting(false),
    closed: () => {
      clearTimeout(pongDeadline);
      isReconnecting(true);
    },
    // A dead network does not close a socket; only the missing answer tells.
    ping: (isReceived) => {
      if (!isReceived) pongDeadline = setTimeout(() => socket.terminate(), PING_MS);
    },
    pong: () => clearTimeout(pongDeadline),
  },
});

addEventListener('offline', () => socket.terminate());
