import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { ModelCheck } from '../../core/separation/model-check.js';
import { writeWhole } from '../files/write-whole.js';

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

/** Apart from the operator's folder, which may be read-only, and whose models always win. */
export const defaultModelDirIn = (dataDir: string): string => path.resolve(dataDir, 'default-model');

const checkPathOf = (model: InstalledModel): string => path.join(path.dirname(model.path), `check-${model.key}.json`);

/** Null until this very file has been checked. */
export const readKeptCheck = async (model: InstalledModel): Promise<ModelCheck | null> =>
  existsSync(checkPathOf(model)) ? (JSON.parse(await readFile(checkPathOf(model), 'utf8')) as ModelCheck) : null;

export const keepCheck = (model: InstalledModel, check: ModelCheck): Promise<void> =>
  writeWhole(checkPathOf(model), (scratchPath) => writeFile(scratchPath, JSON.stringify(check), { flush: true }));

/** The operator's model, or else the fetched default if it has passed its check. */
export async function findUsableModel(modelDir: string, dataDir: string): Promise<InstalledModel | null> {
  const own = await findModel(modelDir);
  if (own) return own;
  const fetched = await findModel(defaultModelDirIn(dataDir));
  return fetched && (await readKeptCheck(fetched))?.isPassed ? fetched : null;
}
