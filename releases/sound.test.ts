import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openStudio } from '../api/testing/studio.js';
import { KEPT_VERSIONS, readKept } from './testing/kept.js';
import { NULL_DB, piecesOf, RENDERERS, renderWithout, residualDb } from './testing/sound.js';

describe.each(KEPT_VERSIONS)('work stored by %s', async (version) => {
  const folder = `releases/${version}/sound`;
  const { keptAt, apiToken, work, readings } = JSON.parse(readKept(version, 'sound/expected.json'));
  const studio = await openStudio({ worker: true, dump: readKept(version, 'sound/database.sql'), startAt: keptAt });
  cpSync(`${folder}/blobs`, `${studio.environment.ULLIM_DATA_DIR}/blobs`, { recursive: true });
  const owner = Object.assign(studio.visitor(), { token: apiToken });

  /** That of the file that differs most, since a render of stems is several. */
  function worstResidualDb(name, wavs) {
    const kept = readdirSync(`${folder}/renders`).filter((file) => file.startsWith(`${name}.`));
    expect(wavs).toHaveLength(kept.length);
    return Math.max(...wavs.map((wav, at) => residualDb(readFileSync(`${folder}/renders/${name}.${at}.flac`), wav)));
  }

  test('reads as it was saved', async () => {
    for (const { query, answer } of readings) expect(await owner.call(query), query).toMatchObject(answer);
  });

  test.each(piecesOf(work))('sounds the same: $name', async ({ kind, name, id }) => {
    expect(worstResidualDb(name, await RENDERERS[kind](owner, id))).toBeLessThan(NULL_DB);
  });

  // These show that the comparison can fail, which one version is enough for.
  if (version !== KEPT_VERSIONS[0]) return;

  test.each(['tracks.0.clips.0.fadeInSeconds', 'tracks.0.fxChain.1.settings.knee'])(
    'would not without %s',
    async (field) => {
      const wavs = await renderWithout(studio, owner, work.projects['every-field'], field.split('.'));
      expect(worstResidualDb('every-field', wavs)).toBeGreaterThan(NULL_DB + 20);
    },
  );

  test("would not without a master's strength", async () => {
    const id = work.jobs['genre-master'];
    await studio.sql(`UPDATE jobs SET input = jsonb_set(input, '{strength}', '1') WHERE id = $1`, [id]);
    expect(worstResidualDb('genre-master', await RENDERERS.jobs(owner, id))).toBeGreaterThan(NULL_DB + 20);
  });
});
