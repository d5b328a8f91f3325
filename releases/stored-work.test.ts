import { cpSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { measure } from '../api/testing/audio.js';
import { openStudio } from '../api/testing/studio.js';
import { hashOfResult, KEPT_VERSIONS, mutate, readKept } from './testing/kept.js';
import { soundsAt } from './testing/sound.js';

describe.each(KEPT_VERSIONS)('an install of %s, migrated', async (version) => {
  const expected = JSON.parse(readKept(version, 'expected.json'));
  const studio = await openStudio({ worker: true, dump: readKept(version, 'database.sql'), startAt: expected.keptAt });
  cpSync(`releases/${version}/blobs`, `${studio.environment.ULLIM_DATA_DIR}/blobs`, { recursive: true });
  const script = Object.assign(studio.visitor(), { token: expected.apiToken });

  test('logs its users in, and answers their queries as it did', async () => {
    for (const { email, password, readings } of expected.accounts) {
      const { token } = await mutate(studio.visitor(), 'logIn', { email, password }, 'token');
      const caller = Object.assign(studio.visitor(), { token });
      for (const { query, answer } of readings) expect(await caller.call(query), query).toMatchObject(answer);
    }
  });

  test('delivers its results to an old API token', async () => {
    for (const [id, hash] of Object.entries(expected.resultHashes)) expect(await hashOfResult(script, id)).toBe(hash);
  });

  test('imports its preset file', async () => {
    const importing = 'mutation ($file: Upload!) { importPreset(file: $file) { fxChain } }';
    const imported = await script.sendFile(importing, readKept(version, 'preset.json'), 'preset.json');
    expect(imported).toMatchObject({ fxChain: expected.fxChain });
  });

  test('makes each result again from what its job stored', async () => {
    const remake = async (jobId) => {
      const { id } = await mutate(script, 'exportJob', { jobId, outputFormat: 'wav-44' });
      const { status, downloadUrl } = await script.finished(id);
      expect(status).toBe('COMPLETED');
      const kept = await script.call(`{ job(id: "${jobId}") { downloadUrl } }`);
      const [[before], [after]] = await Promise.all([kept.downloadUrl, downloadUrl].map(soundsAt));
      expect(Math.abs(measure(after).integratedLufs - measure(before).integratedLufs)).toBeLessThan(2);
    };
    await Promise.all(Object.values(expected.jobIds).map(remake));
  });
});
