import type { Client } from 'graphql-ws';
import pLimit from 'p-limit';
import type { LoadUser, Served } from './served.js';

const CONNECTING_AT_ONCE = 25;
const GIVE_UP_MS = 30_000;

export const JOB_FIELDS = `id version kind title status stage progress cost errorCode createdAt finishedAt
  downloadUrl fileName source { id name durationSeconds }`;

/** Many users, each watching their own copies of one real job over a socket of their own. */
export class Audience {
  readonly jobIds: string[] = [];
  /** The database's part of the last update. */
  lastWriteMs = 0;
  private readonly clients: Client[] = [];
  private readonly waiting = new Map<string, (error?: unknown) => void>();

  constructor(private readonly served: Served) {}

  private nextEvent(jobId: string): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(new Error(`No update of ${jobId} came.`)), GIVE_UP_MS).unref();
      this.waiting.set(jobId, (error) => {
        clearTimeout(timer);
        return error ? reject(new Error(JSON.stringify(error))) : resolve();
      });
    });
  }

  private async seat(user: LoadUser, modelJobId: string, jobsEach: number): Promise<void> {
    const { rows } = await this.served.database.query<{ id: string }>(
      `INSERT INTO jobs SELECT (jsonb_populate_record(jobs, jsonb_build_object(
         'id', copy, 'idempotency_key', copy, 'family_id', copy, 'owner_id', $2::uuid))).*
       FROM jobs, (SELECT gen_random_uuid() AS copy FROM generate_series(1, $3)) AS copies WHERE id = $1 RETURNING id`,
      [modelJobId, user.id, jobsEach],
    );
    const client = user.connect();
    this.clients.push(client);
    const query = `subscription ($id: ID!) { jobUpdated(id: $id) { ${JOB_FIELDS} } }`;
    for (const { id } of rows) {
      this.jobIds.push(id);
      const tell = (error: unknown): void => this.waiting.get(id)?.(error);
      client.subscribe(
        { query, variables: { id } },
        { next: ({ errors }) => tell(errors), error: tell, complete() {} },
      );
    }
    await Promise.all(rows.map(({ id }) => this.nextEvent(id)));
  }

  async gather(users: LoadUser[], modelJobId: string, jobsEach: number): Promise<void> {
    await pLimit(CONNECTING_AT_ONCE).map(users, (user) => this.seat(user, modelJobId, jobsEach));
  }

  /** Changes the jobs as a worker does, and times each from before the write to its subscriber's hearing of it. */
  async update(jobIds: string[]): Promise<number[]> {
    const startMs = performance.now();
    const delaysMs = Promise.all(jobIds.map((id) => this.nextEvent(id).then(() => performance.now() - startMs)));
    await this.served.database.query(
      `WITH changed AS (UPDATE jobs SET version = version + 1 WHERE id = ANY($1) RETURNING id)
       SELECT count(pg_notify('ullim', 'job:' || id)) FROM changed`,
      [jobIds],
    );
    this.lastWriteMs = performance.now() - startMs;
    return delaysMs;
  }

  async leave(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.dispose()));
  }
}
