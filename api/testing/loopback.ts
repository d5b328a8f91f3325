import { once } from 'node:events';

export async function listenOnLoopback(routes) {
  const server = routes.listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
