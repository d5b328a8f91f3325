import path from 'node:path';
import type { LimitFunction } from 'p-limit';
import type { App } from '../app.js';
import { withScratchDir } from './scratch.js';

const inProgress = new Map<string, Promise<void>>();

/** Makes a blob unless it exists, or joins the run that is making it. */
export async function ensureBlob(
  app: App,
  key: string,
  inTurn: LimitFunction,
  write: (outputPath: string, scratchDir: string) => Promise<unknown>,
): Promise<void> {
  const make = async (): Promise<void> => {
    if ((await app.blobs.sizeBytes(key)) !== null) return;
    await inTurn(() =>
      withScratchDir(app, async (scratchDir) => {
        const outputPath = path.join(scratchDir, 'blob');
        await write(outputPath, scratchDir);
        await app.blobs.put(key, outputPath);
      }),
    );
  };
  if (!inProgress.has(key)) {
    inProgress.set(
      key,
      make().finally(() => inProgress.delete(key)),
    );
  }
  await inProgress.get(key);
}
