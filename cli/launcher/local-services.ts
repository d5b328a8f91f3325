import { existsSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Settings } from '../../api/domain/settings.js';
import { STOP_SIGNALS } from '../stop-signals.js';
import { UsageError } from '../usage-error.js';
import { freePort } from './free-port.js';
import { startPostgres } from './postgres.js';
import { commandLineOf, type Service } from './service.js';
import { startTemporal } from './temporal.js';

export type Addresses = Pick<Settings, 'DATABASE_URL' | 'TEMPORAL_ADDRESS'>;

export interface LocalServices {
  addresses: Addresses;
  /** Rejects where one of them dies. */
  failed: Promise<never>;
  stop(): Promise<void>;
}

interface LauncherRecord {
  pid: number;
  commandLine: string;
  addresses?: Addresses;
}

const recordFileOf = (dataDir: string): string => path.join(dataDir, 'launcher.json');

/** The live launcher that owns this data folder, if there is one. */
export async function findLauncher(dataDir: string): Promise<LauncherRecord | undefined> {
  if (!existsSync(recordFileOf(dataDir))) return undefined;
  const record = JSON.parse(readFileSync(recordFileOf(dataDir), 'utf8')) as LauncherRecord;
  return (await commandLineOf(record.pid)) === record.commandLine ? record : undefined;
}

async function writeRecord(dataDir: string, addresses?: Addresses): Promise<void> {
  const record: LauncherRecord = { pid: process.pid, commandLine: await commandLineOf(process.pid), addresses };
  const draft = `${recordFileOf(dataDir)}.new`;
  await writeFile(draft, JSON.stringify(record), { mode: 0o600 });
  await rename(draft, recordFileOf(dataDir));
}

/** Starts, on loopback and inside the data folder, whichever of PostgreSQL and Temporal the settings do not name. */
export async function startLocalServices(
  settings: Addresses & Pick<Settings, 'ULLIM_DATA_DIR'>,
): Promise<LocalServices> {
  const { ULLIM_DATA_DIR: dataDir, DATABASE_URL, TEMPORAL_ADDRESS } = settings;
  const addresses = { DATABASE_URL, TEMPORAL_ADDRESS };
  await mkdir(dataDir, { recursive: true });
  if (DATABASE_URL && TEMPORAL_ADDRESS) return { addresses, failed: new Promise(() => {}), stop: async () => {} };

  const other = await findLauncher(dataDir);
  if (other) throw new UsageError(`Ullim is already running on ${dataDir}, as process ${other.pid}.`);
  await writeRecord(dataDir);

  const running = new Map<string, Service>();
  let isStopping = false;
  const stop = async (): Promise<void> => {
    isStopping = true;
    await Promise.all([...running.values()].map((service) => service.stop()));
    await rm(recordFileOf(dataDir), { force: true });
  };
  const starts = await Promise.allSettled([
    DATABASE_URL ??
      startPostgres(dataDir, await freePort()).then((postgres) => {
        running.set('postgres', postgres);
        addresses.DATABASE_URL = postgres.url;
      }),
    TEMPORAL_ADDRESS ??
      startTemporal(dataDir, await freePort()).then((temporal) => {
        running.set('temporal', temporal);
        addresses.TEMPORAL_ADDRESS = temporal.address;
      }),
  ]);
  const failure = starts.find((start) => start.status === 'rejected');
  if (failure) {
    await stop();
    throw failure.reason;
  }
  await writeRecord(dataDir, addresses);

  const failed = new Promise<never>((_resolve, reject) => {
    for (const [name, { exited }] of running) {
      void exited.then(() => !isStopping && reject(new Error(`${name} stopped. See ${dataDir}/${name}.log.`)));
    }
  });
  return { addresses, failed, stop };
}

/** For a command on an install that may or may not be running. */
export async function withDatabase(
  settings: Settings,
  use: (databaseUrl: string) => Promise<void>,
  { mayCreate = false } = {},
): Promise<void> {
  const dataDir = settings.ULLIM_DATA_DIR;
  const runningUrl = settings.DATABASE_URL ?? (await findLauncher(dataDir))?.addresses?.DATABASE_URL;
  if (runningUrl) return use(runningUrl);
  if (!mayCreate && !existsSync(path.join(dataDir, 'postgres')))
    throw new UsageError(`There is no install in ${dataDir}.`);
  const starting = startLocalServices({ ULLIM_DATA_DIR: dataDir, TEMPORAL_ADDRESS: 'not needed' });
  // Ctrl+C does not reach PostgreSQL, which has a process group of its own.
  const stop = (): void => void starting.then((services) => services.stop()).finally(() => process.exit(1));
  for (const name of STOP_SIGNALS) process.on(name, stop);
  const services = await starting;
  await use(services.addresses.DATABASE_URL!).finally(services.stop);
}
