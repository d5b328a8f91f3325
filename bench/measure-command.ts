import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';

export interface Cost {
  seconds: number;
  cpuSeconds: number;
  /** The most that the command and all its descendants held at once. Read from /proc, so 0 except on Linux. */
  megabytes: number;
}

const SAMPLE_INTERVAL_MS = 25;

export function residentKilobytes(pid: number | string): number {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0);
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
    );
    return children.reduce((total, child) => total + residentKilobytes(child), own);
  } catch {
    return 0; // It ended while it was being read.
  }
}

export const shellQuoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** Runs a shell command as a whole process. The shell's `times` gives the CPU time of all that it started. */
export async function measureCommand(command: string): Promise<Cost> {
  const started = performance.now();
  const child = spawn('sh', ['-c', `(${command}) >/dev/null && times`], { stdio: ['ignore', 'pipe', 'pipe'] });
  let [times, errors, kilobytes] = ['', '', 0];
  child.stdout.on('data', (text) => (times += text));
  child.stderr.on('data', (text) => (errors += text));
  const sampler = setInterval(
    () => (kilobytes = Math.max(kilobytes, residentKilobytes(child.pid!))),
    SAMPLE_INTERVAL_MS,
  );
  const [status] = await once(child, 'close').finally(() => clearInterval(sampler));
  if (status !== 0) throw new Error(`${command} failed: ${errors.slice(-500)}`);
  const cpuSeconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (total, [, minutes, seconds]) => total + 60 * +minutes + +seconds,
    0,
  );
  return { seconds: (performance.now() - started) / 1000, cpuSeconds, megabytes: kilobytes / 1024 };
}

/** The commands take turns, so that a busy spell falls on all of them. Each keeps its fastest time and largest memory. */
export async function compareCommands(commands: Record<string, string>, runs: number): Promise<Record<string, Cost>> {
  const best: Record<string, Cost> = {};
  for (let run = 0; run < runs; run++) {
    for (const [name, command] of Object.entries(commands)) {
      const cost = await measureCommand(command);
      const before = best[name] ?? cost;
      best[name] = {
        ...(cost.seconds < before.seconds ? cost : before),
        megabytes: Math.max(cost.megabytes, before.megabytes),
      };
    }
  }
  return best;
}
