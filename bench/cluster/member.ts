import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Service } from '../../cli/launcher/service.js';

const POLL_MS = 100;

/** One process of a cluster, which can be killed by its id and started again at the same address. */
export class Member {
  /** Times that it ended without being told to. */
  crashes = 0;
  private service: Service | undefined;

  constructor(private readonly launch: () => Promise<Service>) {}

  async start(): Promise<void> {
    const service = (this.service = await this.launch());
    void service.exited.then(() => this.service === service && this.crashes++);
  }

  /** Resolves once it has ended, with its exit code and signal. */
  async signal(name: NodeJS.Signals): Promise<unknown> {
    const { pid, exited } = this.service!;
    this.service = undefined;
    process.kill(pid, name);
    return exited;
  }

  /** Freezes it, with its connections open, until the returned function is called. */
  pause(): () => void {
    const { pid } = this.service!;
    process.kill(pid, 'SIGSTOP');
    return () => void process.kill(pid, 'SIGCONT');
  }

  async stop(): Promise<void> {
    const { service } = this;
    this.service = undefined;
    await service?.stop();
  }
}

export interface UllimOptions {
  part: 'api' | 'worker';
  port: number;
  settings: Record<string, string>;
  /** A command that runs it. */
  prefix?: string[];
}

export class UllimMember extends Member {
  readonly origin: string;
  readonly logLines: string[];

  constructor(options: UllimOptions) {
    const logLines: string[] = [];
    super(() => startUllim(options, logLines));
    this.logLines = logLines;
    this.origin = `http://127.0.0.1:${options.port}`;
  }
}

async function startUllim({ part, port, settings, prefix = [] }: UllimOptions, logLines: string[]): Promise<Service> {
  const [program, ...args] = [...prefix, process.execPath, 'bin/ullim.js', 'serve', '--only', part];
  const ports = { [part === 'api' ? 'PORT' : 'ULLIM_WORKER_PORT']: String(port) };
  const env = {
    PATH: process.env.PATH,
    ULLIM_FFMPEG: process.env.ULLIM_FFMPEG,
    ...settings,
    ...ports,
    ULLIM_MODEL_DOWNLOAD: 'false',
  };
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'] });
  createInterface(child.stderr).on('line', (line) => logLines.push(line));
  const exited = once(child, 'exit');
  while (!(await fetch(`http://127.0.0.1:${port}/livez`).catch(() => null))) {
    if (child.exitCode !== null || child.signalCode) throw new Error(`The ${part} did not start: ${logLines.at(-1)}`);
    await sleep(POLL_MS);
  }
  const stop = async (): Promise<void> => void (child.kill('SIGKILL'), await exited);
  return { pid: child.pid!, exited, stop };
}
