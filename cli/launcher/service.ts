import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';

const START_TIMEOUT_MS = 90_000;
const STOP_TIMEOUT_MS = 10_000;
const POLL_MS = 50;

export interface Service {
  pid: number;
  /** Resolves when the program ends, for whatever reason. */
  exited: Promise<unknown>;
  stop(): Promise<void>;
}

export interface ServiceOptions {
  name: string;
  dataDir: string;
  command: string[];
  stopSignal: NodeJS.Signals;
  /** Rejects until the program takes requests. */
  probe(): Promise<unknown>;
  /** Words in its log that mark a failure to start which passes by itself, so that it is tried again. */
  passingFailure?: string;
}

/** Empty where the process is gone or a zombie. */
export async function commandLineOf(pid: number): Promise<string> {
  if (process.platform === 'linux') return readFile(`/proc/${pid}/cmdline`, 'utf8').catch(() => '');
  return (
    (await promisify(execFile)('ps', ['-ww', '-o', 'command=', '-p', String(pid)]).catch(() => null))?.stdout ?? ''
  );
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error;
  }
}

/** Stops the program that this data folder's record names, also where a killed launcher left it running. */
export async function stopService({
  name,
  dataDir,
  stopSignal,
}: Omit<ServiceOptions, 'command' | 'probe'>): Promise<void> {
  const pidFile = path.join(dataDir, `${name}.pid`);
  if (!existsSync(pidFile)) return;
  const pid = Number(readFileSync(pidFile, 'utf8'));
  // After a reboot the number may be another program's; ours has its own files on its command line.
  const isOurs = async (): Promise<boolean> => (await commandLineOf(pid)).includes(path.join(dataDir, name));
  if (await isOurs()) signal(pid, stopSignal);
  for (const startMs = Date.now(); await isOurs(); await sleep(POLL_MS)) {
    if (Date.now() - startMs > STOP_TIMEOUT_MS) signal(pid, 'SIGKILL');
  }
  rmSync(pidFile, { force: true });
}

export async function startService(
  options: ServiceOptions,
  deadlineMs = Date.now() + START_TIMEOUT_MS,
): Promise<Service> {
  const { name, dataDir, command, probe, passingFailure } = options;
  const logFile = path.join(dataDir, `${name}.log`);
  const log = openSync(logFile, 'w');
  // In a group of its own, so that Ctrl+C reaches only the launcher, which then stops things in order.
  const child = spawn(command[0], command.slice(1), { stdio: ['ignore', log, log], detached: true });
  closeSync(log);
  await once(child, 'spawn');
  const pid = child.pid!;
  writeFileSync(path.join(dataDir, `${name}.pid`), String(pid));
  const exited = once(child, 'exit');
  const stop = (): Promise<void> => stopService(options);

  const isReady = (): Promise<boolean> =>
    probe().then(
      () => true,
      () => false,
    );
  for (; !(await isReady()); await sleep(POLL_MS)) {
    const isLate = Date.now() > deadlineMs;
    if (child.exitCode === null && child.signalCode === null && !isLate) continue;
    await stop();
    const logged = readFileSync(logFile, 'utf8').trim();
    if (passingFailure && logged.includes(passingFailure) && !isLate) return startService(options, deadlineMs);
    throw new Error(`${name} did not start. ${logFile} ends: ${logged.slice(-500)}`);
  }
  return { pid, exited, stop };
}
