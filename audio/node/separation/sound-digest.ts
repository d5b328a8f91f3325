import { createHash } from 'node:crypto';
import { packPcm } from '../../core/pcm.js';
import { decode } from '../codecs/decode.js';
import { loadKernels } from '../kernels.js';
import { defineTask, type TaskOptions } from '../threads/task.js';

/** A hash of a file's samples, which its name, its tags and a lossless change of container leave alone. */
export async function soundDigest(path: string, { signal }: TaskOptions = {}): Promise<string> {
  const kernels = loadKernels();
  const hash = createHash('sha256');
  for await (const bytes of packPcm(kernels, decode(kernels, path, { signal }), 'f32')) hash.update(bytes);
  return hash.digest('hex');
}

export const soundDigestTask = defineTask(import.meta.url, soundDigest);
