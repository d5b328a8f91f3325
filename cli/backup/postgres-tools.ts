import { execFile } from 'node:child_process';
import { realpathSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import type { Settings } from '../../api/domain/settings.js';
import { findProgram } from '../launcher/programs.js';

type Tool = 'pg_dump' | 'pg_restore';

/** A tool must be at least as new as its server, so the bundled server takes its own. */
const findTool = (tool: Tool, { DATABASE_URL }: Settings): string =>
  (DATABASE_URL && which.sync(tool, { nothrow: true })) ||
  path.join(path.dirname(realpathSync(findProgram('postgres'))), tool);

export async function runPostgresTool(
  tool: Tool,
  settings: Settings,
  databaseUrl: string,
  args: string[],
): Promise<void> {
  const url = new URL(databaseUrl);
  // Not on the command line, which every user of the machine can read.
  const env = { ...process.env, ...(url.password && { PGPASSWORD: decodeURIComponent(url.password) }) };
  url.password = '';
  const common = [`--dbname=${url.href}`, '--no-password', '--no-owner', '--no-acl', '--no-comments'];
  await promisify(execFile)(findTool(tool, settings), [...common, ...args], { env }).catch(
    (error: Error & { stderr?: string }) => Promise.reject(new Error(error.stderr?.trim() || error.message)),
  );
}
