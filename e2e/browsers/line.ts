import { once } from 'node:events';
import http from 'node:http';
import net from 'node:net';
import { pipeline } from 'node:stream';

/** Stands between a browser and the server. An address that contains `blocked` gets no answer. */
export async function openLine(serverOrigin: string) {
  const { hostname: host, port } = new URL(serverOrigin);
  const line = { origin: '', blocked: null as string | null, close: () => proxy.close().closeAllConnections() };
  const proxy = http.createServer((request, response) => {
    const { url: path, method, headers } = request;
    if (line.blocked && path.includes(line.blocked)) return;
    const onward = http.request({ host, port, path, method, headers }, (answer) =>
      pipeline(answer, response.writeHead(answer.statusCode, answer.headers), () => {}),
    );
    request.pipe(onward).on('error', () => response.destroy());
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const onward = net.connect(Number(port), host);
    const fields = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    onward.write(`GET ${url} HTTP/1.1\r\n${fields.join('')}\r\n`);
    pipeline(socket, onward, socket, () => {});
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  line.origin = `http://127.0.0.1:${proxy.address().port}`;
  return line;
}

export type Line = Awaited<ReturnType<typeof openLine>>;
