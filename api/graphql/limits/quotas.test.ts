import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { sweepAudio } from '../../domain/audio/library.js';
import { expireResults } from '../../domain/jobs/sweep.js';
import { REQUEST_LIMITS } from '../../domain/limits.js';
import { DAY_MS, HOUR_MS } from '../../domain/time.js';
import { authenticate } from '../../domain/users/sessions.js';
import { noise } from '../../testing/audio.js';
import { connect } from '../../testing/bare-socket.js';
import { openStudio } from '../../testing/studio.js';
import { createQuotas } from './quotas.js';

const RATE = 40;
const studio = await openStudio({
  settings: {
    ULLIM_REQUESTS_PER_MINUTE: String(RATE),
    ULLIM_UPLOADS_PER_MINUTE: '4',
    ULLIM_SOCKETS_PER_CALLER: '2',
    ULLIM_SUBSCRIPTIONS_PER_CALLER: '3',
    ULLIM_STORAGE_MB_PER_USER: '1',
    ULLIM_STORAGE_MB_PER_VISITOR: '1',
  },
});
const LIVE = 'subscription { viewerUpdated { credits } }';
/** 1.01 MB. */
const song = noise();
const neighbourOf = ({ ip }) => Object.assign(studio.visitor(), { ip });

test("a user's requests and subscribes share one rate, which says when to retry and spares their neighbours", async () => {
  const user = await studio.user();
  await user.subscribe(LIVE).until();
  await Promise.all(Array.from({ length: RATE - 1 }, () => user.credits()));
  const accept = 'application/graphql-response+json, application/json;q=0.9';
  const response = await fetch(`${studio.origin}/graphql?query={me{id}}`, { headers: { ...user.headers, accept } });
  const { code, retryAfterSeconds } = (await response.json()).errors[0].extensions;
  expect([response.status, code]).toEqual([429, 'RATE_LIMITED']);
  expect(response.headers.get('content-type')).toContain('graphql-response');
  expect(Number(response.headers.get('retry-after'))).toBe(retryAfterSeconds);
  expect(retryAfterSeconds).toBeLessThanOrEqual(60);
  expect((await user.subscribe(LIVE).failure()).code).toBe('RATE_LIMITED');
  expect(await neighbourOf(user).credits()).toBe(2);
});

test('API processes share the rate of requests, and of uploads', async () => {
  const ctx = await authenticate(studio.app, { token: (await studio.user()).token });
  const processes = [0, 1, 2].map(() => createQuotas(studio.app.settings));
  const passed = { countRequest: 0, countUpload: 0 };
  for (let turn = 0; turn < 2 * RATE; turn++) {
    for (const count of Object.keys(passed)) {
      await processes[turn % 3][count](ctx).then(
        () => passed[count]++,
        ({ code }) => expect(code).toBe('RATE_LIMITED'),
      );
    }
  }
  // Each process has one request that it had not yet reported.
  expect(passed).toEqual({ countRequest: RATE + 3, countUpload: 4 });
});

test('a flood of messages, or too large a one, closes its socket', async () => {
  const flooded = await connect(studio.visitor());
  for (let sent = 0; sent < 5 * RATE - 1; sent++) flooded.send({ type: 'ping' });
  expect(await flooded.closed).toBe('1013 RATE_LIMITED');
  const stuffed = await connect(studio.visitor());
  stuffed.send({ type: 'ping', payload: { text: 'x'.repeat(REQUEST_LIMITS.socketMessageBytes) } });
  expect(await stuffed.closed).toMatch(/^1009/);
});

test('sockets and subscriptions are counted over all of a caller, and each way of ending gives the place back', async () => {
  const user = await studio.user();
  const [first, second] = [await connect(user), await connect(user)];
  expect((await connect(user)).greeting).toBe('1013 TOO_MANY_SOCKETS');

  expect(await first.subscribe('gone', `subscription { jobUpdated(id: "${user.id}") { id } }`)).toBe('NOT_FOUND');
  for (const id of ['a', 'b', 'c']) expect(await first.subscribe(id)).toBe('open');
  expect(await second.subscribe('d')).toBe('TOO_MANY_SUBSCRIPTIONS');
  first.send({ type: 'complete', id: 'a' });
  expect(await first.subscribe('e')).toBe('open');

  first.socket.close();
  await first.closed;
  const third = await connect(user);
  for (const id of ['a', 'b', 'c']) expect(await third.subscribe(id)).toBe('open');
});

test('uploads have a rate, and a number at once', async () => {
  const user = await studio.user();
  const stalled = [1, 2].map(() => {
    const headers = { ...user.headers, 'content-type': 'multipart/form-data; boundary=x', expect: '100-continue' };
    return request(`${studio.origin}/graphql`, { method: 'POST', headers }).on('error', () => {});
  });
  await Promise.all(stalled.map((each) => once(each, 'continue')));
  await user.credits();
  await expect(user.upload(song)).rejects.toMatchObject({ code: 'TOO_MANY_UPLOADS', max: 2 });
  for (const each of stalled) each.destroy();
  await user.credits();
  await user.upload(song);
  await expect(user.upload(song)).rejects.toMatchObject({ code: 'RATE_LIMITED' });
});

test("a visitor's storage is their address's, until they log in or the files expire", async () => {
  const visitor = studio.visitor();
  await visitor.upload(song);
  const neighbour = neighbourOf(visitor);
  await expect(neighbour.upload(song)).rejects.toMatchObject({ code: 'STORAGE_FULL', maxMb: 1, freesInHours: 24 });
  await visitor.signUp();
  await neighbour.upload(song);
  const { usedMb } = await visitor.call('{ storage { usedMb } }');
  expect(usedMb).toBeCloseTo(song.length / 2 ** 20, 1);
});

test('a user at the limit pays nothing, and gets room when told, or by deleting a mix', async () => {
  const user = await studio.user();
  const audioId = await user.upload(noise({ seconds: 4 }));
  const job = await user.startMaster({ audioId });
  await user.call(`mutation { cancelJob(id: "${job.id}") { id } }`);
  const mix = await user.call(
    `mutation { createMix(input: { title: "a", audioId: "${await user.upload(song)}" }) { id } }`,
  );
  await expect(user.startMaster({ audioId })).rejects.toMatchObject({ code: 'STORAGE_HELD' });
  expect(await user.credits()).toBe(2);

  await user.call(`mutation { deleteMix(id: "${mix.id}") }`);
  await expect(user.startMaster({ audioId })).rejects.toMatchObject({ code: 'STORAGE_FULL', freesInHours: 24 });
  studio.travel(DAY_MS + HOUR_MS);
  await expireResults(studio.ctx);
  await sweepAudio(studio.ctx);
  expect((await user.startMaster({ audioId })).status).toBe('QUEUED');
});

test('an account keeps a thousand projects and a thousand mixes', async () => {
  const user = await studio.user({ plan: 'basic' });
  const audioId = await user.upload(song);
  for (const [table, code, creation] of [
    ['projects', 'TOO_MANY_PROJECTS', 'createProject(input: { title: "a" })'],
    ['mixes', 'TOO_MANY_MIXES', `createMix(input: { title: "a", audioId: "${audioId}" })`],
  ]) {
    const create = () => user.call(`mutation { ${creation} { id } }`);
    await studio.sql(
      `INSERT INTO ${table} SELECT copy.* FROM ${table} AS one, generate_series(1, 998) AS n,
       jsonb_populate_record(one, jsonb_build_object('id', md5(n::text))) AS copy WHERE one.id = $1`,
      [(await create()).id],
    );
    const outcomes = await Promise.allSettled([create(), create()]);
    expect(outcomes.map(({ reason }) => reason?.code).sort()).toEqual([code, undefined]);
  }
});
