// Adds this version's set to releases/: what a later version must still open, answer and replay.
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { getNamedType, isLeafType, isRequiredArgument } from 'graphql';
import { expect, onTestFinished, test, vi } from 'vitest';
import { sweepAudio } from '../../api/domain/audio/library.js';
import { expireResults } from '../../api/domain/jobs/sweep.js';
import { JOB_KINDS } from '../../api/domain/plans/job-kinds.js';
import { printedSchema, schema } from '../../api/graphql/schema.js';
import { startFakeToss } from '../../api/testing/fake-toss.js';
import { openMailbox } from '../../api/testing/mailbox.js';
import { openStudio } from '../../api/testing/studio.js';
import { freePort } from '../../cli/launcher/free-port.js';
import { dumpDatabase } from './dump.js';
import { runWorkflows } from './histories.js';
import { hashOfResult } from './kept.js';
import { followUp, PASSWORD, populate, sound } from './populate.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const folder = `releases/${version}`;
if (existsSync(`${folder}/database.sql`))
  throw new Error(`${folder} exists. Raise the version, or delete it if it was never released.`);

const toss = await startFakeToss();
const mailbox = await openMailbox();
const port = await freePort();
const mail = { ULLIM_SMTP_URL: mailbox.url, ULLIM_PUBLIC_URL: `http://127.0.0.1:${port}`, PORT: `${port}` };
const studio = await openStudio({ worker: true, settings: { ...toss.settings, ...mail, ULLIM_LOG_LEVEL: 'silent' } });

/** Links hold the server's port, and the others are worked out afresh, so a later version may do them better. */
const UNSTORED = /Url$|^(url|suggestedRole|offers|releaseProblems|problems|nearbyLinks|relatedResults|exports)$/;

/** Every stored field under a type. */
function selectionOf(type) {
  if (isLeafType(getNamedType(type))) return '';
  const fields = Object.values(getNamedType(type).getFields()).filter(
    ({ name, args }) => !UNSTORED.test(name) && !args.some(isRequiredArgument),
  );
  const parts = fields.map(({ name, args, type }) => {
    if (args.some((argument) => argument.name === 'points')) return `${name}(points: 4)`;
    // Each job is read by itself, which keeps a query within the cost limit.
    return name + (getNamedType(type).name === 'Job' ? ' { id }' : selectionOf(type));
  });
  return ` { ${parts.join(' ')} }`;
}

async function read(caller, calls) {
  const readings = [];
  for (const call of calls) {
    const query = `{ ${call}${selectionOf(schema.getQueryType().getFields()[call.split('(')[0]].type)} }`;
    readings.push({ query, answer: await caller.call(query) });
  }
  return { email: caller.email, password: PASSWORD, readings };
}

test(`keeps ${folder}`, async () => {
  onTestFinished(toss.close);
  onTestFinished(mailbox.close);
  await studio.app.temporal.schedule.getHandle(`${studio.environment.ULLIM_TASK_QUEUE}-sweep`).pause();
  const { admin, member, apiToken, presetFile, ids } = await populate(studio, toss);
  const songId = await member.upload(sound(3), '분리할 노래.mp3');
  const { histories, jobIds } = await runWorkflows(studio, member, { ...ids, songId });
  const token = await followUp(studio, member, jobIds);

  // Separated stems take megabytes, so they and the steps on the way stand for the results that have expired.
  const expired = Object.keys(JOB_KINDS).filter((kind) => JOB_KINDS[kind].isUnlisted || kind === 'AI_MIXING');
  await studio.sql('UPDATE jobs SET expires_at = finished_at WHERE kind = ANY($1)', [expired]);
  await studio.sql(`UPDATE audio SET touched_at = touched_at - interval '2 days'`);
  await expireResults(studio.ctx);
  await sweepAudio(studio.ctx);
  for (const kind of expired) delete jobIds[kind];

  const jobs = await studio.sql('SELECT id FROM jobs ORDER BY created_at');
  const accounts = [
    await read(member, [
      ...['me', 'viewer', 'billing', 'payments', 'creditGrants', 'creditEntries(page: { limit: 100 })', 'myCoupons'],
      ...['apiTokens', 'mixes', 'myPresets', 'myTickets', 'notices', 'listeningLinks'],
      ...jobs.map(({ id }) => `job(id: "${id}")`),
      `listening(token: "${token}")`,
      `projectVersionDocument(id: "${ids.versionId}")`,
      `project(id: "${ids.projectId}")`,
      `preset(id: "${ids.presetId}")`,
      `ticketThread(id: "${ids.ticketId}")`,
    ]),
    await read(admin, ['users', 'coupons', 'allTickets', 'adminActions']),
  ];
  const songs = '{ songs { items { id title counts { kind count } } } }';
  accounts[0].readings.push({ query: songs, answer: await member.call(songs) });
  const resultHashes = {};
  for (const id of Object.values(jobIds)) resultHashes[id] = await hashOfResult(member, id);
  const { fxChain } = await member.call(`{ preset(id: "${ids.presetId}") { fxChain } }`);

  // A mail that was put off stays in the outbox, with its token.
  mailbox.refusals.push(451);
  await studio.visitor().call(`mutation { requestPasswordReset(email: "${member.email}") }`);
  await vi.waitUntil(() => !mailbox.refusals.length, 60_000);

  const empty = [];
  for (const { tablename } of await studio.sql(`SELECT tablename FROM pg_tables WHERE schemaname = 'public'`))
    if (!(await studio.sql(`SELECT FROM ${tablename} LIMIT 1`)).length) empty.push(tablename);
  expect(empty, 'populate.ts must fill these').toEqual([]);

  const keptAt = studio.app.now();
  const files = {
    'schema.graphql': printedSchema(),
    'database.sql': dumpDatabase(studio),
    'preset.json': presetFile,
    'expected.json': `${JSON.stringify({ keptAt, apiToken, ids, jobIds, resultHashes, fxChain, accounts })}\n`,
    ...Object.fromEntries(Object.entries(histories).map(([name, text]) => [`histories/${name}.json`, `${text}\n`])),
  };
  mkdirSync(`${folder}/histories`, { recursive: true });
  for (const [name, text] of Object.entries(files)) writeFileSync(`${folder}/${name}`, text);
  cpSync(`${studio.environment.ULLIM_DATA_DIR}/blobs/audio`, `${folder}/blobs/audio`, { recursive: true });
});
