import 'reflect-metadata';
import { DataSource, DefaultNamingStrategy } from 'typeorm';
import * as migrations from '../migrations/index.js';
import * as entities from './entities.js';
import type { Settings } from './settings.js';

/**
 * By default pg waits for ever for a connection, and two hours to notice that a server vanished without a word,
 * as in a failover. The timeout also bounds the wait for a place in the pool.
 */
export const CONNECTION_OPTIONS = {
  connectionTimeoutMillis: 20_000,
  keepAlive: true,
  keepAliveInitialDelayMillis: 10_000,
};

class SnakeCaseColumns extends DefaultNamingStrategy {
  override columnName(propertyName: string): string {
    return propertyName.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  }
}

export function createDataSource(settings: Settings): DataSource {
  return new DataSource({
    type: 'postgres',
    url: settings.DATABASE_URL,
    poolSize: settings.ULLIM_DATABASE_CONNECTIONS,
    extra: CONNECTION_OPTIONS,
    entities: Object.values(entities),
    migrations: Object.values(migrations),
    namingStrategy: new SnakeCaseColumns(),
    applicationName: 'ullim',
    parseInt8: true,
    installExtensions: false,
    uuidExtension: 'pgcrypto',
  });
}

/** Processes that start together take turns. */
export async function migrate(dataSource: DataSource): Promise<void> {
  await dataSource.transaction(async (db) => {
    await db.query(`SELECT pg_advisory_xact_lock(hashtextextended('migrations', 0))`);
    await dataSource.runMigrations({ transaction: 'all' });
  });
}

/** Whether the database was away, as opposed to refusing the query. pg gives its own losses of a connection no code. */
export function isDatabaseOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  const { code = '' } = error as NodeJS.ErrnoException;
  return (
    /^(08|53300|57P0|ECONN|EPIPE|ETIMEDOUT|E(HOST|NET)UNREACH|ENOTFOUND|EAI_AGAIN)/.test(code) ||
    /^Connection terminated|when trying to connect|not queryable|^Query runner already released/.test(error.message)
  );
}
