// What a browser needs around it on a server: a screen, and a sound card whose output can be listened to.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@playwright/test';

export const RATE_HZ = 48_000;
const FORMAT = ['format=float32le', `rate=${RATE_HZ}`, 'channels=2'];

export async function stop(child: ChildProcess) {
  if (child.kill()) await once(child, 'exit');
}

export async function openDesk(folder: string) {
  const socket = path.join(folder, 'sound');
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1440x1000x24', '-nolisten', 'tcp']);
  const [display] = await once(screen.stdout, 'data');
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    XDG_RUNTIME_DIR: folder,
    LANG: 'C.UTF-8',
    DISPLAY: `:${String(display).trim()}`,
    PULSE_SERVER: `unix:${socket}`,
  };
  const modules = [
    `module-native-protocol-unix auth-anonymous=1 socket=${socket}`,
    // Without rewinds, what its monitor gives is what was played.
    `module-null-sink norewinds=1 ${FORMAT.join(' ')}`,
  ];
  const card = spawn('pulseaudio', ['-n', '--exit-idle-time=-1', ...modules.map((line) => `--load=${line}`)], {
    env,
    stdio: 'ignore',
  });
  await expect.poll(() => existsSync(socket), { timeout: 30_000 }).toBe(true);

  return {
    env,
    /** The next stretch that the sound card plays, left and right. */
    async hear(seconds: number): Promise<Float32Array[]> {
      const args = ['--device=null.monitor', '--latency-msec=100', ...FORMAT.map((option) => `--${option}`)];
      const recorder = spawn('parec', args, { env });
      const frames = seconds * RATE_HZ;
      let bytes = Buffer.alloc(0);
      for await (const chunk of recorder.stdout)
        if ((bytes = Buffer.concat([bytes, chunk])).length >= 8 * frames) break;
      await stop(recorder);
      return [0, 4].map((side) => new Float32Array(frames).map((_, at) => bytes.readFloatLE(8 * at + side)));
    },
    close: () => Promise.all([screen, card].map(stop)),
  };
}

export type Desk = Awaited<ReturnType<typeof openDesk>>;
