// Adds this version's sound set to releases/: stored work, and the renders that a later version must match.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { JOB_KINDS } from '../../api/domain/plans/job-kinds.js';
import { openStudio } from '../../api/testing/studio.js';
import { EFFECT_TYPES } from '../../audio/core/effects/parameters.js';
import { ffmpeg } from '../../audio/testing/ffmpeg.js';
import { dumpDatabase } from './dump.js';
import { storeSoundWork } from './sound-work.js';
import {
  NULL_DB,
  pathsIn,
  piecesOf,
  RENDERERS,
  renderWithout,
  residualDb,
  storedArrangement,
  without,
} from './sound.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = `releases/${version}/sound`;
if (existsSync(folder)) throw new Error(`${folder} exists. Raise the version, or delete it if it was never released.`);

const studio = await openStudio({ worker: true, settings: { ULLIM_REQUESTS_PER_MINUTE: '100000' } });
const dataDir = studio.environment.ULLIM_DATA_DIR;

/** These name a thing, label it or are silent, so they are compared as text and not heard. */
const UNHEARD = /(^|\.)(id|audioId|name|color|kind|fxChain\.\d+\.type)$|^(markers|loop)\b|\.takes\./;

const valueAt = (json, path) => path.reduce((inner, key) => inner?.[key], json);

/** The field that a path leads to, whichever track or chain it is in. */
function fieldAt(arrangement, path) {
  const item = path.indexOf('fxChain') + 2;
  if (item === 1) return path.filter((key) => !/^\d+$/.test(key)).join('.');
  return path[item] === 'settings'
    ? [valueAt(arrangement, path.slice(0, item)).type, ...path.slice(item + 1)].join('.').replace(/\.\d+/, '')
    : path[item];
}

/** The fields whose loss would pass unheard. A new field is among them until sound-projects.ts sets it. */
async function unpinnedFields(member, projectIds) {
  const unpinned = new Set(EFFECT_TYPES);
  const pinned = new Set();
  for (const id of projectIds) {
    const arrangement = await storedArrangement(studio, id);
    const [whole] = await RENDERERS.projects(member, id);
    for (const path of pathsIn(arrangement).filter((path) => !UNHEARD.test(path.join('.')))) {
      const field = fieldAt(arrangement, path);
      unpinned.add(field);
      if (pinned.has(field) || isDeepStrictEqual(without(arrangement, path), arrangement)) continue;
      const [lacking] = await renderWithout(studio, member, id, path);
      if (residualDb(whole, lacking) > NULL_DB + 20) pinned.add(field).add(field.split('.')[0]);
    }
  }
  return [...unpinned].filter((field) => !pinned.has(field));
}

test(`keeps ${folder}`, async () => {
  await studio.app.temporal.schedule.getHandle(`${studio.environment.ULLIM_TASK_QUEUE}-sweep`).pause();
  const member = await studio.user({ email: 'member@example.com', plan: 'premium', credits: 100 });
  const apiToken = await member.call('mutation { createApiToken(name: "스크립트") }');
  const work = await storeSoundWork(member, dataDir);

  const kinds = (await studio.sql('SELECT DISTINCT kind FROM jobs')).map(({ kind }) => kind);
  // An unlisted job is a step on the way, and is never rendered again.
  const listed = Object.keys(JOB_KINDS).filter((kind) => !JOB_KINDS[kind].isUnlisted);
  expect(kinds.sort(), 'sound-work.ts must run every kind of job').toEqual(listed.sort());
  const { items } = await member.call('{ jobs { items { kind masterReport { limitingDb } } } }');
  for (const { kind, masterReport } of items.filter(({ masterReport }) => masterReport)) {
    expect(masterReport.limitingDb, `${kind} must reach the limiter`).toBeGreaterThan(1);
  }

  const readings = [];
  for (const id of Object.values(work.projects)) {
    const query = `{ project(id: "${id}") { document } }`;
    readings.push({ query, answer: await member.call(query) });
  }

  // The install is kept before the renders, so that it holds none for a later version to hand back.
  const kept = `${dataDir}/kept`;
  mkdirSync(`${kept}/renders`, { recursive: true });
  cpSync(`${dataDir}/blobs/audio`, `${kept}/blobs/audio`, { recursive: true });
  writeFileSync(`${kept}/database.sql`, dumpDatabase(studio));
  writeFileSync(`${kept}/expected.json`, `${JSON.stringify({ keptAt: studio.app.now(), apiToken, work, readings })}\n`);
  for (const { kind, name, id } of piecesOf(work)) {
    for (const [index, wav] of (await RENDERERS[kind](member, id)).entries()) {
      ffmpeg(
        ['-i', '-', '-compression_level', '12', '-fflags', '+bitexact', `${kept}/renders/${name}.${index}.flac`],
        wav,
      );
    }
  }

  expect(await unpinnedFields(member, Object.values(work.projects)), 'sound-projects.ts must set these').toEqual([]);
  cpSync(kept, folder, { recursive: true });
});
