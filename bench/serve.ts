import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import path from 'node:path';
import { createInterface } from 'node:readline';

export interface RunningServer {
  origin: string;
  /** Of the API, whose children are the worker and the bundled servers. */
  pid: number;
  stop(): Promise<void>;
}

/** `ullim serve` with its default limits, whatever the shell sets. It trusts the forwarded addresses that tell users apart. */
export async function startServer(dataDir: string): Promise<RunningServer> {
  chmodSync(path.dirname(dataDir), 0o755);
  const { PATH, HOME, ULLIM_FFMPEG, ULLIM_POSTGRES, ULLIM_TEMPORAL } = process.env;
  const settings = { PORT: '0', ULLIM_DATA_DIR: dataDir, ULLIM_TRUSTED_PROXIES: 'loopback', ULLIM_LOG_LEVEL: 'warn' };
  const child = spawn(process.execPath, ['bin/ullim.js', 'serve'], {
    env: { PATH, HOME, ULLIM_FFMPEG, ULLIM_POSTGRES, ULLIM_TEMPORAL, ...settings, ULLIM_MODEL_DOWNLOAD: 'false' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const origin = /http:\S+/.exec(String(line))?.[0];
  if (!origin) throw new Error('ullim serve did not start.');
  return { origin, pid: child.pid!, stop: async () => void (child.kill(), await exited) };
}
