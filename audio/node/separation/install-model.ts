import { createHash } from 'node:crypto';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { writeBytes } from '../files/write-bytes.js';
import { writeWhole } from '../files/write-whole.js';
import type { TaskOptions } from '../threads/task.js';
import { MODEL_CATALOGUE, type ModelName } from './model-catalogue.js';

export interface InstallOrder {
  name: ModelName;
  modelDir: string;
  /** Hugging Face, or a mirror of it. */
  baseUrl: string;
  /** If left out, the catalogue's, or else the one that the host lists for the file. */
  sha256?: string;
}

const listingSchema = z.array(
  z.object({ path: z.string(), lfs: z.object({ oid: z.string().regex(/^[0-9a-f]{64}$/) }).optional() }),
);

async function get(url: string, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, { signal }).catch((error: Error) => {
    throw new Error(`${url}: ${(error.cause instanceof Error ? error.cause : error).message}`);
  });
  if (!response.ok) throw new Error(`${url}: the host answered ${response.status}`);
  return response;
}

async function listedSha256(url: string, file: string, signal?: AbortSignal): Promise<string> {
  const listing = listingSchema.safeParse(await (await get(url, signal)).json().catch(() => undefined));
  const sha256 = listing.data?.find((entry) => entry.path === file)?.lfs?.oid;
  if (!sha256) throw new Error(`${url} lists no hash for ${file}; give one with --sha256`);
  return sha256;
}

/** The model appears in the folder only once all of it has matched its hash. */
export async function installModel(
  order: InstallOrder,
  { onProgress, signal }: TaskOptions = {},
): Promise<{ name: string; path: string; sha256: string }> {
  const { repository, file, pin } = MODEL_CATALOGUE[order.name];
  const base = order.baseUrl.replace(/\/+$/, '');
  const sha256 =
    order.sha256 ?? pin?.sha256 ?? (await listedSha256(`${base}/api/models/${repository}/tree/main`, file, signal));
  const target = path.resolve(order.modelDir, `${order.name}.onnx`);
  await mkdir(order.modelDir, { recursive: true });
  const response = await get(`${base}/${repository}/resolve/${pin?.revision ?? 'main'}/${file}`, signal);
  const totalBytes = Number(response.headers.get('content-length'));

  async function* checked(): AsyncGenerator<Uint8Array> {
    const hash = createHash('sha256');
    let receivedBytes = 0;
    try {
      for await (const bytes of response.body ?? []) {
        hash.update(bytes);
        receivedBytes += bytes.length;
        if (totalBytes) onProgress?.('downloading', Math.min(1, receivedBytes / totalBytes));
        yield bytes;
      }
    } catch (cause) {
      throw new Error(`the download of ${file} broke off after ${receivedBytes} bytes`, { cause });
    }
    const received = hash.digest('hex');
    if (received !== sha256)
      throw new Error(`${file} has the SHA-256 ${received}, not ${sha256}; nothing was installed`);
  }
  await writeWhole(target, (scratchPath) => writeBytes(checked(), scratchPath));
  return { name: order.name, path: target, sha256 };
}
