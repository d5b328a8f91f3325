import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { DIST_DIR } from '../../audio/node/paths.js';
import type { Addresses } from './local-services.js';

const RESTART_DELAY_MS = 1000;

/** Keeps a worker running in a process of its own, so that no job can stall or crash the API. */
export function superviseWorker(addresses: Addresses): { close(): Promise<void> } {
  let child: ChildProcess | undefined;
  let restart: NodeJS.Timeout | undefined;
  let isClosing = false;
  const start = (): void => {
    child = fork(path.join(DIST_DIR, 'cli/main.js'), ['serve', '--only', 'worker'], {
      env: { ...process.env, ...addresses },
      execArgv: [],
      detached: true,
    });
    child.on('exit', () => {
      child = undefined;
      if (!isClosing) restart = setTimeout(start, RESTART_DELAY_MS);
    });
  };
  start();
  return {
    async close() {
      isClosing = true;
      clearTimeout(restart);
      if (child?.kill('SIGTERM')) await once(child, 'exit');
    },
  };
}
