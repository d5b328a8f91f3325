import { chmod } from 'node:fs/promises';
import path from 'node:path';
import type { App } from '../../api/domain/app.js';
import { openApp } from '../../api/domain/install/open-app.js';
import { readSettings } from '../../api/domain/settings.js';
import { freePort } from '../../cli/launcher/free-port.js';
import { localDatabaseUrl, startPostgres } from '../../cli/launcher/postgres.js';
import { startTemporal } from '../../cli/launcher/temporal.js';
import { Member, UllimMember, type UllimOptions } from './member.js';
import { SEAWEED_PORT_COUNT, seaweedSettings, startSeaweed } from './seaweed.js';

/** Two APIs and two workers on loopback, each with a data folder of its own, around PostgreSQL, Temporal and S3. */
export class Cluster {
  postgres!: Member;
  temporal!: Member;
  storage!: Member;
  apis: UllimMember[] = [];
  workers: UllimMember[] = [];
  settings: Record<string, string> = {};
  /** A view from outside the members, for setting up and auditing. */
  app!: App;
  readonly members: Member[] = [];

  constructor(readonly rootDir: string) {}

  /** `settingsFor` may put something of its own between the members and the servers. */
  async start(settingsFor = async (shared: Record<string, string>) => shared): Promise<void> {
    const { rootDir } = this;
    await chmod(rootDir, 0o755);
    const [databasePort, temporalPort, ...storagePorts] = await Promise.all(
      Array.from({ length: 2 + SEAWEED_PORT_COUNT }, freePort),
    );
    this.postgres = new Member(() => startPostgres(rootDir, databasePort));
    this.temporal = new Member(() => startTemporal(rootDir, temporalPort));
    this.storage = new Member(() => startSeaweed(rootDir, storagePorts));
    this.members.push(this.postgres, this.temporal, this.storage);
    await allDone(this.members.map((member) => member.start()));
    this.settings = await settingsFor({
      ...seaweedSettings(storagePorts),
      ULLIM_TRUSTED_PROXIES: 'loopback',
      DATABASE_URL: await localDatabaseUrl(rootDir, databasePort),
      TEMPORAL_ADDRESS: `127.0.0.1:${temporalPort}`,
    });
    this.apis = [await this.add('api'), await this.add('api')];
    this.workers = [await this.add('worker'), await this.add('worker')];
    // Together on an empty database, as a first deployment does.
    await allDone([...this.apis, ...this.workers].map((member) => member.start()));
    this.app = await openApp(readSettings({ ...this.settings, ULLIM_DATA_DIR: rootDir, ULLIM_LOG_LEVEL: 'silent' }));
  }

  /** Not yet started. */
  async add(part: UllimOptions['part'], prefixFor?: (dataDir: string) => string[]): Promise<UllimMember> {
    const port = await freePort();
    const dataDir = path.join(this.rootDir, `${part}-${port}`);
    const settings = { ...this.settings, ULLIM_DATA_DIR: dataDir };
    const member = new UllimMember({ part, port, settings, prefix: prefixFor?.(dataDir) });
    this.members.push(member);
    return member;
  }

  sql<Row>(text: string, values?: unknown[]): Promise<Row[]> {
    return this.app.dataSource.query<Row[]>(text, values);
  }

  async stop(): Promise<void> {
    await this.app?.close();
    await Promise.all(this.members.map((member) => member.stop()));
  }
}

/** Waits for all before it fails, so that none starts after the cluster was stopped. */
async function allDone(starts: Promise<void>[]): Promise<void> {
  await Promise.allSettled(starts);
  await Promise.all(starts);
}
