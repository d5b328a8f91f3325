import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings, SETTINGS } from './settings.js';

test('the manual lists every setting', () => {
  const manual = readFileSync('docs/operating.md', 'utf8');
  expect(Object.keys(SETTINGS.shape).filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});

test('an empty variable is an unset one', () => {
  expect(readSettings({ PORT: '', DATABASE_URL: '' })).toEqual(readSettings({}));
});

test.each([
  [{ ULLIM_S3_ENDPOINT: 'http://127.0.0.1:1' }, 'ULLIM_S3_ENDPOINT: needs ULLIM_S3_BUCKET'],
  [{ TEMPORAL_NAMESPACE: 'studio' }, 'TEMPORAL_NAMESPACE: needs TEMPORAL_ADDRESS'],
  [{ KAKAO_CLIENT_SECRET: 'secret' }, 'KAKAO_CLIENT_SECRET: needs KAKAO_CLIENT_ID'],
  [{ ULLIM_TRUSTED_PROXIES: 'loopback, nginx' }, 'ULLIM_TRUSTED_PROXIES: invalid IP address: nginx'],
  [{ ULLIM_PUBLIC_URL: 'https://example.com/studio' }, 'ULLIM_PUBLIC_URL: expected an address with no path'],
  [{ TOSS_CLIENT_KEY: 'key' }, 'TOSS_CLIENT_KEY: needs TOSS_SECRET_KEY'],
  [{ TEMPORAL_ADDRESS: 'https://127.0.0.1:1' }, 'TEMPORAL_ADDRESS: expected host:port'],
  [{ TEMPORAL_ADDRESS: '127.0.0.1:1', TEMPORAL_TLS_SERVER_CA_CERT_PATH: 'missing.crt' }, 'no such file'],
])('%o is refused by name', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});
