import path from 'node:path';
import type { Settings } from '../settings.js';
import type { BlobStore } from './blob-store.js';
import { DiskBlobStore } from './disk-blob-store.js';

export async function openBlobStore(settings: Settings): Promise<BlobStore> {
  if (!settings.ULLIM_S3_BUCKET) return new DiskBlobStore(path.join(settings.ULLIM_DATA_DIR, 'blobs'));
  // The SDK takes a while to load, which an install on disk need not wait for.
  const { S3BlobStore } = await import('./s3-blob-store.js');
  return new S3BlobStore(settings);
}
