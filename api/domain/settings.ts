import { existsSync } from 'node:fs';
import path from 'node:path';
import proxyAddress from 'proxy-addr';
import { z } from 'zod';

const count = (fallback: number): z.ZodDefault<z.ZodCoercedNumber> => z.coerce.number().int().min(1).default(fallback);
const amount = (fallback: number): z.ZodDefault<z.ZodCoercedNumber> => z.coerce.number().positive().default(fallback);
const text = z.string().optional();
const port = z.coerce.number().int().min(0).max(65_535);
const file = z.string().refine(existsSync, 'no such file').optional();

export const proxyTrustOf = (list = ''): ReturnType<typeof proxyAddress.compile> =>
  proxyAddress.compile(list.split(/[\s,]+/).filter(Boolean));

const proxies = text.superRefine((list, { addIssue }) => {
  try {
    proxyTrustOf(list);
  } catch (error) {
    addIssue((error as Error).message);
  }
});

/** Every setting of the server, by its environment variable. A test holds docs/operating.md to this table. */
export const SETTINGS = z.object({
  PORT: port.default(3000),
  HOST: z.string().default('127.0.0.1'),
  ULLIM_PUBLIC_URL: z
    .url({ protocol: /^https?$/ })
    .regex(/^\w+:\/\/[^/?#]+\/?$/, 'expected an address with no path')
    .optional(),
  ULLIM_TRUSTED_PROXIES: proxies,
  ULLIM_DATA_DIR: z
    .string()
    .prefault('data')
    .transform((folder) => path.resolve(folder)),
  ULLIM_MODEL_DIR: text,
  ULLIM_MODEL_PROVIDER: text,
  ULLIM_MODEL_DOWNLOAD: z.stringbool().default(true),
  HF_ENDPOINT: z.url({ protocol: /^https?$/ }).optional(),
  ULLIM_LOG_LEVEL: z.enum(['silent', 'error', 'warn', 'info', 'debug']).default('info'),
  ULLIM_METRICS_TOKEN: text,
  ULLIM_WORKER_PORT: port.optional(),
  ULLIM_DRAIN_SECONDS: amount(20),
  DATABASE_URL: z.url({ protocol: /^postgres(ql)?$/ }).optional(),
  // Migrating takes two, and so does a separation.
  ULLIM_DATABASE_CONNECTIONS: z.coerce.number().int().min(4).default(10),
  ULLIM_S3_BUCKET: text,
  ULLIM_S3_ENDPOINT: z.url({ protocol: /^https?$/ }).optional(),
  ULLIM_S3_REGION: z.string().default('us-east-1'),
  ULLIM_S3_ACCESS_KEY_ID: text,
  ULLIM_S3_SECRET_ACCESS_KEY: text,
  ULLIM_S3_PATH_STYLE: z.stringbool().optional(),
  ULLIM_S3_TIMEOUT_SECONDS: amount(30),
  TEMPORAL_ADDRESS: z
    .string()
    .refine((address) => !address.includes('/'), 'expected host:port')
    .optional(),
  TEMPORAL_API_KEY: text,
  TEMPORAL_TLS: z.stringbool().optional(),
  TEMPORAL_TLS_SERVER_CA_CERT_PATH: file,
  TEMPORAL_TLS_SERVER_NAME: text,
  TEMPORAL_TLS_CLIENT_CERT_PATH: file,
  TEMPORAL_TLS_CLIENT_KEY_PATH: file,
  TEMPORAL_NAMESPACE: z.string().default('default'),
  ULLIM_TASK_QUEUE: z.string().default('ullim'),
  ULLIM_WORKER_JOBS: count(4),
  ULLIM_JOBS_PER_USER: count(2),
  ULLIM_QUEUED_JOBS_PER_USER: count(100),
  ULLIM_MAX_UPLOAD_MB: amount(500),
  ULLIM_MAX_AUDIO_MINUTES: amount(20),
  ULLIM_STORAGE_MB_PER_USER: amount(102_400),
  ULLIM_STORAGE_MB_PER_VISITOR: amount(5120),
  ULLIM_PLAYBACK_CACHE_MB: amount(20_480),
  ULLIM_MAX_RENDER_MB: amount(4096),
  ULLIM_MAX_RENDER_HOURS: amount(200),
  ULLIM_WORK_MINUTES_PER_USER: amount(60),
  ULLIM_WORK_MINUTES_PER_VISITOR: amount(20),
  ULLIM_REQUESTS_PER_MINUTE: count(1200),
  ULLIM_UPLOADS_PER_MINUTE: count(200),
  ULLIM_SOCKETS_PER_CALLER: count(100),
  ULLIM_SUBSCRIPTIONS_PER_CALLER: count(500),
  ULLIM_EMAIL_LOGIN: z.stringbool().default(true),
  ULLIM_SIGNUPS_PER_IP: count(20),
  ULLIM_SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  ULLIM_MAIL_FROM: z.string().regex(/\S@\S/, 'expected an email address').optional(),
  KAKAO_CLIENT_ID: text,
  KAKAO_CLIENT_SECRET: text,
  KAKAO_ADMIN_KEY: text,
  KAKAO_AUTH_URL: z.url().default('https://kauth.kakao.com'),
  KAKAO_API_URL: z.url().default('https://kapi.kakao.com'),
  TOSS_CLIENT_KEY: text,
  TOSS_SECRET_KEY: text,
  TOSS_BILLING_CLIENT_KEY: text,
  TOSS_BILLING_SECRET_KEY: text,
  TOSS_BILLING: z.stringbool().default(true),
  TOSS_API_URL: z.url().default('https://api.tosspayments.com'),
  TOSS_TIMEOUT_SECONDS: amount(60),
  ULLIM_COMPANY_NAME: text,
  ULLIM_COMPANY_REPRESENTATIVE: text,
  ULLIM_COMPANY_REGISTRATION_NUMBER: text,
  ULLIM_COMPANY_ADDRESS: text,
  ULLIM_COMPANY_EMAIL: text,
  ULLIM_COMPANY_PHONE: text,
});

export type Settings = z.infer<typeof SETTINGS>;

/** Each setting on the left would be silently ignored without the one on its right. */
const NEEDS: [keyof Settings, keyof Settings][] = [
  ['ULLIM_S3_ENDPOINT', 'ULLIM_S3_BUCKET'],
  ['ULLIM_S3_ACCESS_KEY_ID', 'ULLIM_S3_BUCKET'],
  ['ULLIM_S3_ACCESS_KEY_ID', 'ULLIM_S3_SECRET_ACCESS_KEY'],
  ['ULLIM_S3_SECRET_ACCESS_KEY', 'ULLIM_S3_ACCESS_KEY_ID'],
  ['ULLIM_S3_PATH_STYLE', 'ULLIM_S3_BUCKET'],
  ['TEMPORAL_API_KEY', 'TEMPORAL_ADDRESS'],
  ['TEMPORAL_TLS', 'TEMPORAL_ADDRESS'],
  ['TEMPORAL_TLS_SERVER_CA_CERT_PATH', 'TEMPORAL_ADDRESS'],
  ['TEMPORAL_TLS_SERVER_NAME', 'TEMPORAL_ADDRESS'],
  ['TEMPORAL_TLS_CLIENT_CERT_PATH', 'TEMPORAL_ADDRESS'],
  ['TEMPORAL_TLS_CLIENT_CERT_PATH', 'TEMPORAL_TLS_CLIENT_KEY_PATH'],
  ['TEMPORAL_TLS_CLIENT_KEY_PATH', 'TEMPORAL_TLS_CLIENT_CERT_PATH'],
  ['ULLIM_SMTP_URL', 'ULLIM_PUBLIC_URL'],
  ['ULLIM_MAIL_FROM', 'ULLIM_SMTP_URL'],
  ['KAKAO_CLIENT_SECRET', 'KAKAO_CLIENT_ID'],
  ['TOSS_CLIENT_KEY', 'TOSS_SECRET_KEY'],
  ['TOSS_SECRET_KEY', 'TOSS_CLIENT_KEY'],
  ['TOSS_BILLING_CLIENT_KEY', 'TOSS_BILLING_SECRET_KEY'],
  ['TOSS_BILLING_SECRET_KEY', 'TOSS_BILLING_CLIENT_KEY'],
  ['TOSS_BILLING_SECRET_KEY', 'TOSS_SECRET_KEY'],
];

const CONSISTENT_SETTINGS = SETTINGS.superRefine((settings, { addIssue }) => {
  for (const [name, needed] of NEEDS) {
    if (settings[name] && !settings[needed]) addIssue({ code: 'custom', path: [name], message: `needs ${needed}` });
  }
  // The bundled Temporal has no other, so the start would wait for ever.
  if (settings.TEMPORAL_NAMESPACE !== 'default' && !settings.TEMPORAL_ADDRESS) {
    addIssue({ code: 'custom', path: ['TEMPORAL_NAMESPACE'], message: 'needs TEMPORAL_ADDRESS' });
  }
});

export function readSettings(environment: Record<string, string | undefined>): Settings {
  // Compose files and shells pass an unset variable as an empty one.
  const parsed = CONSISTENT_SETTINGS.safeParse(
    Object.fromEntries(Object.entries(environment).filter(([, value]) => value)),
  );
  if (parsed.success) return parsed.data;
  throw new Error(parsed.error.issues.map((issue) => `${issue.path.join('.')}: ${issue.message}`).join('; '));
}

export const maxUploadBytes = (settings: Settings): number => Math.floor(settings.ULLIM_MAX_UPLOAD_MB * 2 ** 20);

export const drainMsOf = (settings: Settings): number => Math.round(settings.ULLIM_DRAIN_SECONDS * 1000);

export const modelDirOf = (settings: Settings): string =>
  path.resolve(settings.ULLIM_MODEL_DIR ?? path.join(settings.ULLIM_DATA_DIR, 'models'));
