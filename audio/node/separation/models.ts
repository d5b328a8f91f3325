import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import path from 'node:path';

export interface InstalledModel {
  name: string;
  path: string;
  /** Changes when the file does. */
  key: string;
}

/** Tells one state of a file from another without reading it. */
export async function fileKey(file: string): Promise<string> {
  const { size, mtimeMs } = await stat(file);
  return createHash('sha256')
    .update(`${path.basename(file)} ${size} ${mtimeMs}`)
    .digest('hex')
    .slice(0, 16);
}

/** The newest `.onnx` file in the folder, so the one installed last. */
export async function findModel(modelDir: string): Promise<InstalledModel | null> {
  if (!existsSync(modelDir)) return null;
  const files = (await readdir(modelDir))
    .filter((name) => /^[^.].*\.onnx$/i.test(name))
    .sort()
    .map((name) => path.resolve(modelDir, name))
    .filter(existsSync);
  const entries = await Promise.all(files.map(async (file) => ({ file, stats: await stat(file) })));
  const [newest] = entries
    .filter(({ stats }) => stats.isFile() && stats.size > 0)
    .sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs);
  return newest ? { name: path.parse(newest.file).name, path: newest.file, key: await fileKey(newest.file) } : null;
}
