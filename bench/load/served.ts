import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, openAsBlob } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';
import { type Client, createClient } from 'graphql-ws';
import pg from 'pg';
import WebSocket from 'ws';
import { hashToken, newToken } from '../../api/domain/secrets.js';
import { findLauncher } from '../../cli/launcher/local-services.js';

export interface Served {
  origin: string;
  /** Of the API, whose children are the worker and the bundled servers. */
  pid: number;
  database: pg.Pool;
  stop(): Promise<void>;
}

/** `ullim serve` with its default limits. It trusts the forwarded addresses that tell the users apart. */
export async function serveIn(scratchDir: string): Promise<Served> {
  chmodSync(scratchDir, 0o755);
  const dataDir = path.join(scratchDir, 'data');
  const { PATH, HOME, ULLIM_FFMPEG, ULLIM_POSTGRES, ULLIM_TEMPORAL } = process.env;
  const settings = { PORT: '0', ULLIM_DATA_DIR: dataDir, ULLIM_TRUSTED_PROXIES: 'loopback', ULLIM_LOG_LEVEL: 'warn' };
  const child = spawn(process.execPath, ['bin/ullim.js', 'serve'], {
    env: { PATH, HOME, ULLIM_FFMPEG, ULLIM_POSTGRES, ULLIM_TEMPORAL, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const origin = /http:\S+/.exec(String(line))?.[0];
  if (!origin) throw new Error('ullim serve did not start.');
  const database = new pg.Pool({ connectionString: (await findLauncher(dataDir))!.addresses!.DATABASE_URL });
  return {
    origin,
    pid: child.pid!,
    database,
    async stop() {
      await database.end();
      child.kill();
      await exited;
    },
  };
}

export class LoadUser {
  readonly id = randomUUID();
  private readonly token = newToken();
  private readonly headers: Record<string, string>;

  constructor(
    private readonly served: Served,
    index: number,
  ) {
    this.headers = { authorization: `Bearer ${this.token}`, 'x-forwarded-for': `10.0.${index >> 8}.${index & 255}` };
  }

  /** Straight into the database, since hashing hundreds of passwords takes longer than the measurement. */
  async register(): Promise<this> {
    await this.served.database.query(
      `WITH added AS (INSERT INTO users (id, nickname, referral_code) VALUES ($1::uuid, 'load', $1::text) RETURNING id)
       INSERT INTO sessions (user_id, token_hash, expires_at) SELECT id, $2, now() + interval '1 day' FROM added`,
      [this.id, hashToken(this.token)],
    );
    return this;
  }

  private async post<Data>(body: string | FormData, headers = {}): Promise<Data> {
    const request = { method: 'POST', headers: { ...this.headers, ...headers }, body };
    const { data, errors } = await (await fetch(`${this.served.origin}/graphql`, request)).json();
    if (errors) throw new Error(JSON.stringify(errors));
    return Object.values<Data>(data)[0];
  }

  call<Data>(query: string): Promise<Data> {
    return this.post(JSON.stringify({ query }), { 'content-type': 'application/json' });
  }

  async upload(file: string): Promise<string> {
    const body = new FormData();
    body.set('operations', JSON.stringify({ query: 'mutation ($file: Upload!) { uploadAudio(file: $file) { id } }' }));
    body.set('map', '{"0":["variables.file"]}');
    body.set('0', await openAsBlob(file), path.basename(file));
    return (await this.post<{ id: string }>(body)).id;
  }

  connect(): Client {
    const { headers } = this;
    return createClient({
      url: `${this.served.origin.replace('http', 'ws')}/graphql`,
      webSocketImpl: class extends WebSocket {
        constructor(url: string, protocol: string) {
          super(url, protocol, { headers });
        }
      },
      connectionParams: headers,
      retryAttempts: 0,
    });
  }
}
