import { mkdir, mkdtemp, readdir, rm, stat } from 'node:fs/promises';
import path from 'node:path';
import type { App } from '../app.js';
import { HOUR_MS } from '../time.js';

const ABANDONED_AFTER_MS = 6 * HOUR_MS;

async function scratchRoot(app: App): Promise<string> {
  const root = path.join(app.settings.ULLIM_DATA_DIR, 'scratch');
  await mkdir(root, { recursive: true });
  return root;
}

export async function withScratchDir<Result>(app: App, work: (scratchDir: string) => Promise<Result>): Promise<Result> {
  const scratchDir = await mkdtemp((await scratchRoot(app)) + path.sep);
  try {
    return await work(scratchDir);
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
}

/** Removes what killed processes left behind. */
export async function sweepScratch(app: App): Promise<void> {
  const root = await scratchRoot(app);
  for (const name of await readdir(root)) {
    const folder = path.join(root, name);
    const changedMs = (await stat(folder).catch(() => null))?.mtimeMs ?? Infinity;
    if (Date.now() - changedMs > ABANDONED_AFTER_MS) await rm(folder, { recursive: true, force: true });
  }
}
