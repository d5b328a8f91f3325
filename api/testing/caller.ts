import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import { onTestFinished, vi } from 'vitest';
import WebSocket from 'ws';

/** It only ends a wait that hangs. On a very busy machine, a worker takes a minute just to start. */
const WAIT = { timeout: 180_000, interval: 20 };
/** Each gets an address of its own, since credits and quotas go by address. */
let callers = 0;

/** An error that the API answered with, so that tests can write `rejects.toMatchObject({ code })`. */
const asError = ({ message, extensions }) => Object.assign(new Error(message), extensions, { message });

async function dataOf(response) {
  const { data, errors } = await response.json();
  if (errors) throw asError(errors[0]);
  return Object.values(data)[0];
}

/** One browser or script, speaking to the API over real HTTP and WebSocket. Calls return their first field. */
export class TestCaller {
  token;
  id;
  email;
  /** The origin of the page that it calls from, if any. */
  site;
  visitorKey = randomUUID();
  ip = `198.18.${(++callers >> 8) & 255}.${callers & 255}`;

  constructor(public origin) {}

  get headers() {
    return {
      'x-visitor-key': this.visitorKey,
      'x-forwarded-for': this.ip,
      ...(this.site && { origin: this.site }),
      ...(this.token && { authorization: `Bearer ${this.token}` }),
    };
  }

  async call(query, variables?, signal?) {
    const headers = { ...this.headers, 'content-type': 'application/json' };
    const body = JSON.stringify({ query, variables });
    return dataOf(await fetch(`${this.origin}/graphql`, { method: 'POST', headers, body, signal }));
  }

  async sendFile(query, bytes, name) {
    const body = new FormData();
    body.set('operations', JSON.stringify({ query, variables: { file: null } }));
    body.set('map', '{"0":["variables.file"]}');
    body.set('0', new Blob([bytes]), name);
    return dataOf(await fetch(`${this.origin}/graphql`, { method: 'POST', headers: this.headers, body }));
  }

  async upload(bytes, name = 'song.wav') {
    return (await this.sendFile('mutation ($file: Upload!) { uploadAudio(file: $file) { id } }', bytes, name)).id;
  }

  async signUp({ email = `${randomUUID()}@example.com`, password = 'correct horse', nickname = '테스터' } = {}) {
    const { token, user } = await this.call(
      'mutation ($input: SignUpInput!) { signUp(input: $input) { token user { id email } } }',
      { input: { email, password, nickname } },
    );
    return Object.assign(this, { token }, user);
  }

  async credits() {
    return (await this.call('{ viewer { credits } }')).credits;
  }

  /** Collects a subscription's events until the test ends. */
  subscribe(query, variables?) {
    const headers = { 'x-forwarded-for': this.ip, ...(this.site && { origin: this.site }) };
    const client = createClient({
      url: `${this.origin.replace('http', 'ws')}/graphql`,
      webSocketImpl: class extends WebSocket {
        constructor(url, protocol) {
          super(url, protocol, { headers });
        }
      },
      retryAttempts: 0,
      connectionParams: { authorization: this.headers.authorization, visitorKey: this.visitorKey },
    });
    onTestFinished(() => client.dispose());
    const events = [];
    let failure;
    const fail = (errors) => (failure = asError(errors[0] ?? { message: String(errors.reason ?? errors) }));
    client.subscribe(
      { query, variables },
      {
        next: ({ data, errors }) => (errors ? fail(errors) : events.push(Object.values(data)[0])),
        error: fail,
        complete() {},
      },
    );
    return {
      events,
      close: () => client.dispose(),
      /** The first event that matches; rejects where the subscription fails first. */
      async until(matches = (_event) => true) {
        await vi.waitUntil(() => events.some(matches) || failure, WAIT);
        if (!events.some(matches)) throw failure;
        return events.find(matches);
      },
      failure: () => vi.waitUntil(() => failure, WAIT),
    };
  }

  /** The job once it has ended. */
  finished(id, fields = '') {
    const query = `subscription ($id: ID!) { jobUpdated(id: $id) { id status errorCode downloadUrl ${fields} } }`;
    const updates = this.subscribe(query, { id });
    // A caller may hold only so many sockets.
    return updates.until(({ status }) => !['QUEUED', 'RUNNING'].includes(status)).finally(updates.close);
  }

  startMaster(input) {
    return this.call(
      'mutation ($input: StartAiMasteringInput!) { startAiMastering(input: $input) { id status cost } }',
      {
        input: { outputFormat: 'wav-44', ...(!input.referenceId && { genre: 'pop' }), ...input },
      },
    );
  }
}
