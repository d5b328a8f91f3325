import { EventEmitter } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import type { Logger } from 'pino';
import type { Context } from './context.js';
import { CONNECTION_OPTIONS } from './database.js';

const CHANNEL = 'ullim';
const RECONNECT_DELAY_MS = 500;

/** Announced by whatever moves a figure of the admin dashboard. */
export const DASHBOARD_TOPIC = 'dashboard';

/** Tells every process that these topics changed, once the running transaction commits. */
export async function announce(ctx: Context, ...topics: string[]): Promise<void> {
  await ctx.db.query('SELECT pg_notify($1, topic) FROM unnest($2::text[]) AS topic', [CHANNEL, topics]);
}

/** This process's one LISTEN connection, opened by its first listener. It carries names, never state. */
export class ChangeFeed {
  private readonly events = new EventEmitter().setMaxListeners(0);
  private client: pg.Client | undefined;
  private running: Promise<void> | undefined;
  private isClosed = false;

  constructor(
    private readonly databaseUrl: string | undefined,
    private readonly log: Logger,
  ) {}

  /** Returns the function that stops listening. */
  listen(topics: string[], onChange: () => void): () => void {
    this.running ??= this.stayConnected();
    for (const topic of topics) this.events.on(topic, onChange);
    return () => topics.forEach((topic) => this.events.off(topic, onChange));
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.client?.end();
  }

  private async stayConnected(): Promise<void> {
    while (!this.isClosed) {
      const client = (this.client = new pg.Client({ connectionString: this.databaseUrl, ...CONNECTION_OPTIONS }));
      const ended = new Promise<void>((resolve) => client.on('end', resolve).on('error', () => resolve()));
      client.on('notification', ({ payload }) => this.events.emit(payload ?? ''));
      try {
        await client.connect();
        await client.query(`LISTEN ${CHANNEL}`);
        // Anything may have changed while nobody listened.
        for (const topic of this.events.eventNames()) this.events.emit(topic);
        await ended;
      } catch (error) {
        if (!this.isClosed) this.log.warn({ err: error }, 'Cannot listen for changes');
      }
      await client.end();
      await sleep(RECONNECT_DELAY_MS, undefined, { ref: false });
    }
  }
}
