import { mkdir, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { S3 } from '@aws-sdk/client-s3';
import { findProgram } from '../../cli/launcher/programs.js';
import { type Service, startService } from '../../cli/launcher/service.js';

const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);
export const SEAWEED_PORT_COUNT = PORT_FLAGS.length;
const BUCKET = 'ullim';
const KEYS = { accessKeyId: 'loopback', secretAccessKey: 'loopback-only' };

export const seaweedSettings = ([s3Port]: number[]): Record<string, string> => ({
  ULLIM_S3_ENDPOINT: `http://127.0.0.1:${s3Port}`,
  ULLIM_S3_BUCKET: BUCKET,
  ULLIM_S3_ACCESS_KEY_ID: KEYS.accessKeyId,
  ULLIM_S3_SECRET_ACCESS_KEY: KEYS.secretAccessKey,
});

/** An S3 server that checks signatures, with its bucket made. */
export async function startSeaweed(dataDir: string, ports: number[]): Promise<Service> {
  const homeDir = path.join(dataDir, 'seaweed');
  const config = path.join(homeDir, 's3.json');
  const credentials = [{ accessKey: KEYS.accessKeyId, secretKey: KEYS.secretAccessKey }];
  await mkdir(homeDir, { recursive: true });
  await writeFile(config, JSON.stringify({ identities: [{ name: 'ullim', credentials, actions: ['Admin'] }] }));
  const endpoint = seaweedSettings(ports).ULLIM_S3_ENDPOINT;
  const s3 = new S3({ endpoint, region: 'us-east-1', forcePathStyle: true, credentials: KEYS, maxAttempts: 1 });
  return startService({
    name: 'seaweed',
    dataDir,
    stopSignal: 'SIGKILL',
    command: [
      ...[findProgram('weed'), 'server', `-dir=${homeDir}`, '-ip=127.0.0.1', '-ip.bind=127.0.0.1'],
      ...['-s3', `-s3.config=${config}`, '-s3.port.iceberg=0', '-master.peers=none', '-master.telemetry=false'],
      ...['-master.volumeSizeLimitMB=1024', '-volume.max=32'],
      ...PORT_FLAGS.map((flag, at) => `${flag}=${ports[at]}`),
    ],
    async probe() {
      await s3.headBucket({ Bucket: BUCKET }).catch(() => s3.createBucket({ Bucket: BUCKET }));
      await s3.putObject({ Bucket: BUCKET, Key: 'probe', Body: 'probe' });
    },
  }).finally(() => s3.destroy());
}
