import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createSecureServer } from 'node:http2';
import type { AddressInfo } from 'node:net';
import path from 'node:path';

export interface TemporalGate {
  settings: Record<string, string>;
  close(): void;
}

const API_KEY = 'loopback-key';
const SERVER_NAME = 'temporal.test';
const UNAUTHENTICATED = '16';

function makeCertificates(folder: string): void {
  const make = (name: string, ...options: string[]): Buffer =>
    execFileSync(
      'openssl',
      [
        ...['req', '-x509', '-newkey', 'ec', '-pkeyopt', 'ec_paramgen_curve:P-256', '-nodes', '-days', '1'],
        ...['-subj', `/CN=${name}`, '-keyout', `${name}.key`, '-out', `${name}.crt`, ...options],
      ],
      { cwd: folder, stdio: 'pipe' },
    );
  make('ca');
  const leaf = ['-CA', 'ca.crt', '-CAkey', 'ca.key', '-addext', 'basicConstraints=CA:FALSE'];
  make('server', ...leaf, '-addext', `subjectAltName=DNS:${SERVER_NAME}`);
  make('client', ...leaf);
}

/** Temporal's development server has no TLS. This stands before it, and wants a client certificate and an API key. */
export async function openTemporalGate(folder: string, address: string): Promise<TemporalGate> {
  makeCertificates(folder);
  const [ca, cert, key] = ['ca.crt', 'server.crt', 'server.key'].map((name) => readFileSync(path.join(folder, name)));
  const server = createSecureServer({ ca, cert, key, requestCert: true });
  server.on('session', (session) => {
    const behind = connect(`http://${address}`).on('error', () => {});
    behind.on('close', () => session.destroy());
    session.on('close', () => behind.destroy());
    session.on('stream', (call, headers) => {
      call.on('error', () => {});
      if (headers.authorization !== `Bearer ${API_KEY}`) {
        const refusal = { 'content-type': 'application/grpc', 'grpc-status': UNAUTHENTICATED };
        return call.respond(refusal, { endStream: true });
      }
      if (behind.closed || behind.destroyed) return session.destroy();
      const passed = call.pipe(behind.request({ ...headers, ':scheme': 'http' }).on('error', () => call.destroy()));
      let trailers = {};
      call.on('close', () => passed.close()).on('wantTrailers', () => call.sendTrailers(trailers));
      passed.on('trailers', (received) => (trailers = received));
      passed.on('response', (response) => {
        if (call.destroyed) return;
        const isWhole = 'grpc-status' in response;
        call.respond(response, { endStream: isWhole, waitForTrailers: !isWhole });
        if (!isWhole) passed.pipe(call);
      });
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    settings: {
      TEMPORAL_ADDRESS: `127.0.0.1:${(server.address() as AddressInfo).port}`,
      TEMPORAL_API_KEY: API_KEY,
      TEMPORAL_TLS_SERVER_NAME: SERVER_NAME,
      TEMPORAL_TLS_SERVER_CA_CERT_PATH: path.join(folder, 'ca.crt'),
      TEMPORAL_TLS_CLIENT_CERT_PATH: path.join(folder, 'client.crt'),
      TEMPORAL_TLS_CLIENT_KEY_PATH: path.join(folder, 'client.key'),
    },
    close: () => void server.close(),
  };
}
