import { execFile, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync, realpathSync } from 'node:fs';
import { chown, mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findProgram } from './programs.js';
import { commandLineOf, type Service, startService, stopService } from './service.js';

const USER = 'ullim';
const NOBODY_ID = 65_534;
const AS_MAPPED_USER = ['unshare', '--user', '--map-user=1000', '--map-group=1000'];
const AS_NOBODY = ['setpriv', `--reuid=${NOBODY_ID}`, `--regid=${NOBODY_ID}`, '--clear-groups'];

/**
 * PostgreSQL refuses root. A user namespace gives it another id and still lets it into root's home;
 * where those are forbidden, as in most containers, it runs as nobody.
 */
function commandPrefix(): string[] {
  if (process.getuid?.() !== 0) return [];
  return spawnSync(AS_MAPPED_USER[0], [...AS_MAPPED_USER.slice(1), 'true']).status === 0 ? AS_MAPPED_USER : AS_NOBODY;
}

/** Made aside and moved into place, so that an interrupted first start leaves no half of a cluster. */
async function createCluster(clusterDir: string, binDir: string, prefix: string[]): Promise<void> {
  const draftDir = `${clusterDir}.new`;
  const passwordFile = path.join(draftDir, 'password');
  await rm(draftDir, { recursive: true, force: true });
  await mkdir(draftDir, { mode: 0o700 });
  await writeFile(passwordFile, randomBytes(24).toString('hex'));
  if (prefix === AS_NOBODY) await chown(draftDir, NOBODY_ID, NOBODY_ID);
  const [program, ...args] = [...prefix, path.join(binDir, 'initdb'), '-D', path.join(draftDir, 'cluster')];
  const options = [`--username=${USER}`, `--pwfile=${passwordFile}`, '--auth=scram-sha-256', '--encoding=UTF8'];
  // Case folding and trigram search need a locale that knows Hangul and accents for letters.
  const locale = process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8';
  await promisify(execFile)(program, [...args, ...options, `--locale=${locale}`], { cwd: '/' });
  await rename(draftDir, clusterDir);
}

export async function localDatabaseUrl(dataDir: string, port: number): Promise<string> {
  const password = await readFile(path.join(dataDir, 'postgres/password'), 'utf8');
  return `postgres://${USER}:${password}@127.0.0.1:${port}/postgres`;
}

export async function startPostgres(dataDir: string, port: number): Promise<Service & { url: string }> {
  // SIGINT is its fast shutdown.
  const service = { name: 'postgres', dataDir, stopSignal: 'SIGINT' } as const;
  const program = realpathSync(findProgram('postgres'));
  const prefix = commandPrefix();
  const homeDir = path.join(dataDir, 'postgres');
  const clusterDir = path.join(homeDir, 'cluster');
  await stopService(service);
  if (!existsSync(homeDir)) await createCluster(homeDir, path.dirname(program), prefix);
  await forgetDeadPostmaster(clusterDir);

  const url = await localDatabaseUrl(dataDir, port);
  const started = await startService({
    ...service,
    command: [...prefix, program, '-D', clusterDir, '-p', String(port), '-h', '127.0.0.1', '-k', ''],
    // A killed server's backends outlive it for a moment.
    passingFailure: 'pre-existing shared memory block',
    async probe() {
      const client = new pg.Client(url);
      await client.connect().finally(() => client.end());
    },
  });
  return { ...started, url };
}

/** PostgreSQL takes a zombie, or any program that now has its old id, for a running server. */
async function forgetDeadPostmaster(clusterDir: string): Promise<void> {
  const lockFile = path.join(clusterDir, 'postmaster.pid');
  if (!existsSync(lockFile)) return;
  const pid = parseInt(await readFile(lockFile, 'utf8'));
  if (!(await commandLineOf(pid)).includes(clusterDir)) await rm(lockFile);
}
