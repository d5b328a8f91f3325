import path from 'node:path';
import { Client, Connection } from '@temporalio/client';
import { type Logger, pino } from 'pino';
import type { DataSource } from 'typeorm';
import { ChangeFeed } from './change-feed.js';
import { createDataSource, migrate } from './database.js';
import { storedSecret } from './secrets.js';
import type { Settings } from './settings.js';
import type { BlobStore } from './storage/blob-store.js';
import { DiskBlobStore } from './storage/disk-blob-store.js';

/** What one process shares between its requests or activities. It holds no state of the product. */
export interface App {
  settings: Settings;
  log: Logger;
  dataSource: DataSource;
  changes: ChangeFeed;
  blobs: BlobStore;
  temporal: Client;
  /** Signs links and hides visitors' addresses. */
  secret: string;
  now(): Date;
  close(): Promise<void>;
}

export async function openApp(settings: Settings): Promise<App> {
  const log = pino({ level: settings.ULLIM_LOG_LEVEL }, process.stderr);
  const dataSource = await createDataSource(settings.DATABASE_URL).initialize();
  await migrate(dataSource);
  const changes = new ChangeFeed(settings.DATABASE_URL, log);
  const connection = Connection.lazy({ address: settings.TEMPORAL_ADDRESS });
  return {
    settings,
    log,
    dataSource,
    changes,
    blobs: new DiskBlobStore(path.join(settings.ULLIM_DATA_DIR, 'blobs')),
    temporal: new Client({ connection, namespace: settings.TEMPORAL_NAMESPACE }),
    secret: await storedSecret(dataSource.manager, 'signing'),
    now: () => new Date(),
    async close() {
      await Promise.all([changes.close(), connection.close(), dataSource.destroy()]);
    },
  };
}
