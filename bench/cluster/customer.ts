import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Client, createClient } from 'graphql-ws';
import WebSocket from 'ws';
import { systemContext } from '../../api/domain/context.js';
import { grantCredits } from '../../api/domain/credits/ledger.js';
import { DAY_MS, later } from '../../api/domain/time.js';
import { uploadForm } from '../upload-form.js';
import type { Cluster } from './cluster.js';

const RETRY_DELAY_MS = 250;
const PATIENCE_MS = 120_000;
const CREDITS = 1000;
const JOB_FIELDS = 'id status errorCode downloadUrl output { durationSeconds }';

export interface JobState {
  id: string;
  status: string;
  errorCode: string | null;
  downloadUrl: string | null;
  output: { durationSeconds: number } | null;
}

interface Answer {
  data?: Record<string, unknown> | null;
  errors?: readonly { message: string; extensions?: { code?: unknown } }[];
}

const isOutage = (errors: Answer['errors']): boolean => errors?.[0].extensions?.code === 'INTERNAL_SERVER_ERROR';
const refusalOf = ([{ message, extensions }]: NonNullable<Answer['errors']>): Error =>
  Object.assign(new Error(message), { code: extensions?.code });

/** A paying user's program. As the API's manual advises, it sends a request again when the server is away. */
export class Customer {
  id = '';
  /** Requests that had to be sent again. */
  resends = 0;
  private token = '';
  private turn = 0;
  private socket: Client | undefined;

  /** It takes turns between the origins, as a load balancer would. */
  constructor(public origins: string[]) {}

  static async join(cluster: Cluster, origins = cluster.apis.map(({ origin }) => origin)): Promise<Customer> {
    const customer = new Customer(origins);
    const { token, user } = await customer.call<{ token: string; user: { id: string } }>(
      'mutation ($input: SignUpInput!) { signUp(input: $input) { token user { id } } }',
      { input: { email: `${randomUUID()}@example.com`, password: randomUUID(), nickname: '손님' } },
    );
    await cluster.sql(`UPDATE users SET plan = 'premium' WHERE id = $1`, [user.id]);
    const grant = { accountId: user.id, key: 'start', amount: CREDITS, expiresAt: later(new Date(), DAY_MS) };
    await grantCredits(systemContext(cluster.app), { ...grant, source: 'ADMIN' });
    return Object.assign(customer, { token, id: user.id });
  }

  /** The same user, at other addresses. */
  through(...origins: string[]): Customer {
    return Object.assign(new Customer(origins), { token: this.token, id: this.id });
  }

  call<Result>(query: string, variables?: object, headers: Record<string, string> = {}): Promise<Result> {
    return this.post(JSON.stringify({ query, variables }), { 'content-type': 'application/json', ...headers });
  }

  /** Calls a mutation that takes one input and makes one thing, and returns its id. */
  async create(mutation: string, input: object): Promise<string> {
    const type = `${mutation[0].toUpperCase()}${mutation.slice(1)}Input`;
    return (await this.call<JobState>(`mutation ($input: ${type}!) { ${mutation}(input: $input) { id } }`, { input }))
      .id;
  }

  async upload(bytes: Uint8Array<ArrayBuffer>, name = 'song.wav'): Promise<string> {
    return (await this.post<{ id: string }>(uploadForm(new Blob([bytes]), name))).id;
  }

  /** The first state that the subscription shows in one of these statuses. */
  watch(id: string, statuses = ['COMPLETED', 'FAILED', 'CANCELLED']): Promise<JobState> {
    const query = `subscription { jobUpdated(id: "${id}") { ${JOB_FIELDS} } }`;
    return this.follow<JobState>(query, ({ status }) => statuses.includes(status));
  }

  /** The first state of a subscription that `isLast` accepts. */
  async follow<State>(query: string, isLast: (state: State) => boolean): Promise<State> {
    this.socket ??= createClient({
      url: () => `${this.nextOrigin().replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${this.token}` },
      retryAttempts: PATIENCE_MS / RETRY_DELAY_MS,
      retryWait: () => sleep(RETRY_DELAY_MS),
      shouldRetry: () => true,
    });
    for await (const { data, errors } of this.socket.iterate<Record<string, State>>({ query })) {
      if (errors) throw refusalOf(errors);
      const [state] = Object.values(data!);
      if (isLast(state)) return state;
    }
    throw new Error(`${query} ended early.`);
  }

  async leave(): Promise<void> {
    await this.socket?.dispose();
  }

  private nextOrigin(): string {
    return this.origins[this.turn++ % this.origins.length];
  }

  private async post<Result>(body: string | FormData, headers: Record<string, string> = {}): Promise<Result> {
    const own = { authorization: `Bearer ${this.token}`, 'idempotency-key': randomUUID() };
    const request = { method: 'POST', body, headers: { ...own, ...headers } };
    for (const startMs = Date.now(); Date.now() - startMs < PATIENCE_MS; await sleep(RETRY_DELAY_MS)) {
      const answer = await fetch(`${this.nextOrigin()}/graphql`, request)
        .then((response) => response.json() as Promise<Answer>)
        .catch(() => null);
      if (!answer || isOutage(answer.errors)) {
        this.resends++;
        continue;
      }
      if (answer.errors) throw refusalOf(answer.errors);
      return Object.values(answer.data!)[0] as Result;
    }
    throw new Error('The API stayed away.');
  }
}
