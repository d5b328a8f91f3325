import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import WebSocket from 'ws';

const LIVE = 'subscription { viewerUpdated { credits } }';

/** The bare protocol, for what a client library would hide. */
export async function connect(caller) {
  const url = `${caller.origin.replace('http', 'ws')}/graphql`;
  const socket = new WebSocket(url, 'graphql-transport-ws', { headers: { 'x-forwarded-for': caller.ip } });
  onTestFinished(() => socket.terminate());
  const closed = once(socket, 'close').then(([code, reason]) => `${code} ${reason}`);
  const send = (message) => socket.send(JSON.stringify(message));
  const answer = () => Promise.race([once(socket, 'message').then(([data]) => JSON.parse(data)), closed]);
  await once(socket, 'open');
  send({ type: 'connection_init', payload: caller.headers });
  const greeting = await answer();
  const subscribe = async (id, query = LIVE) => {
    send({ type: 'subscribe', id, payload: { query } });
    let message;
    do message = await answer();
    while (message.type === 'complete');
    return message.payload.errors?.[0].extensions.code ?? 'open';
  };
  return { socket, send, closed, greeting, subscribe };
}
