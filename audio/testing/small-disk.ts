import { spawnSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import os from 'node:os';

/** Runs a command with a real, small file system on this folder, which only that command sees. */
export function onSmallDisk(folder: string, kilobytes: number): string[] {
  mkdirSync(folder, { recursive: true });
  const script = `mount -t tmpfs -o size=${kilobytes}k tmpfs "$0" && exec "$@"`;
  return ['unshare', '--user', '--map-root-user', '--mount', 'sh', '-c', script, folder];
}

/** It takes Linux with user namespaces, which most containers forbid. */
export function canMakeSmallDisk(): boolean {
  const [program, ...args] = onSmallDisk(os.tmpdir(), 4);
  return spawnSync(program, [...args, 'true']).status === 0;
}
