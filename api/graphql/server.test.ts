import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MINUTE_MS } from '../domain/time.js';
import { noise } from '../testing/audio.js';
import { connect } from '../testing/bare-socket.js';
import { TestCaller } from '../testing/caller.js';
import { openStudio } from '../testing/studio.js';
import { startApi } from './server.js';

const studio = await openStudio({ settings: { ULLIM_METRICS_TOKEN: 'scraper', ULLIM_JOBS_PER_USER: '1' } });

test('a stopping API takes no new request, even while a socket does not answer its goodbye', async () => {
  const api = await startApi(studio.app);
  const origin = `http://127.0.0.1:${api.port}`;
  const { socket, closed } = await connect(new TestCaller(origin));
  socket.pause();
  const stopped = api.close();
  await expect.poll(() => fetch(`${origin}/livez`).catch(() => 'refused'), { timeout: 10_000 }).toBe('refused');
  socket.resume();
  expect(await closed).toMatch(/^1001/);
  await stopped;
});

test("the oldest wait is for a worker, not for a user's own earlier jobs", async () => {
  const user = await studio.user();
  const audioId = await user.upload(noise());
  const [first, second] = [await user.startMaster({ audioId }), await user.startMaster({ audioId })];
  const minutesAgo = (minutes) => new Date(Date.now() - minutes * MINUTE_MS);
  await studio.sql('UPDATE jobs SET dispatched_at = $2 WHERE id = $1', [first.id, minutesAgo(10)]);
  await studio.sql('UPDATE jobs SET created_at = $2 WHERE id = $1', [second.id, minutesAgo(50)]);
  const answer = await fetch(`${studio.origin}/metrics`, { headers: { authorization: 'Bearer scraper' } });
  const [, seconds] = (await answer.text()).match(/^ullim_oldest_queued_job_seconds (.*)/m);
  expect(Math.floor(seconds / 600)).toBe(1);
});

test("a GET passes with the header that Apollo's mobile clients send", async () => {
  const headers = { 'x-apollo-operation-name': 'Name' };
  const answer = await fetch(`${studio.origin}/graphql?query=query Name{__typename}`, { headers });
  expect(await answer.json()).toEqual({ data: { __typename: 'Query' } });
});

test("an offer of HTTP/2, as Java's client makes, is ignored on each request of a connection", async () => {
  const agent = new Agent({ keepAlive: true, maxSockets: 1 });
  onTestFinished(() => agent.destroy());
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'content-type': 'application/json' };
  const body = JSON.stringify({ query: '{ __typename }', extensions: { padding: 'x'.repeat(200_000) } });
  for (const method of ['GET', 'POST', 'POST', 'GET']) {
    const sent = request(`${studio.origin}/graphql?query={__typename}`, { method, headers, agent });
    const [answer] = await once(sent.end(method === 'POST' ? body : undefined), 'response');
    expect(await json(answer)).toEqual({ data: { __typename: 'Query' } });
  }
});

test('an empty operation name is no name, on both transports', async () => {
  const visitor = studio.visitor();
  const answer = await fetch(`${studio.origin}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: '{ __typename }', operationName: '' }),
  });
  expect(await answer.json()).toEqual({ data: { __typename: 'Query' } });

  const { socket, send } = await connect(visitor);
  send({
    type: 'subscribe',
    id: '1',
    payload: { query: 'subscription { viewerUpdated { credits } }', operationName: '' },
  });
  expect(JSON.parse((await once(socket, 'message'))[0]).payload).toEqual({ data: { viewerUpdated: { credits: 2 } } });
});

test("a mangled link is the sender's fault", async () => {
  const answer = await fetch(`${studio.origin}/audio/%zz/file`);
  expect([answer.status, (await answer.json()).errors[0].extensions.code]).toEqual([400, 'BAD_REQUEST']);
});
