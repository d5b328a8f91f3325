import { makeVar, type ReactiveVar } from '@apollo/client';
import type { Changes, EditAnswer, Refusal } from '../../audio/core/edits/changes';
import { inRequests } from '../../audio/core/edits/chunks';
import { type Edit, MAX_REQUEST_EDITS } from '../../audio/core/edits/operations';
import { CodedError, readError } from '../api/read-error';
import type { DocumentStore } from './document-store';

/** A request that hangs is given up after this, and each time after twice as long, for a slow line. */
const FIRST_PATIENCE_MS = 8000;
const LONGEST_PATIENCE_MS = 120_000;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;
/** Only the user can mend these. The edits stay in the outbox. */
const LASTING_ERRORS = ['NOT_FOUND', 'PLAN_REQUIRED', 'UNAUTHENTICATED'];

export interface EditServer<Document> {
  send(request: { edits: Edit[]; sinceRevision: number }, signal: AbortSignal): Promise<EditAnswer<Document>>;
  onRefused(refusal: Refusal): void;
}

export type SaveStatus =
  | { state: 'saved'; savedAt: string }
  | { state: 'unsaved' | 'saving' }
  /** `isKept` is false where closing the tab would lose an edit. */
  | { state: 'failed'; error: unknown; isKept: boolean };

/** Sends a store's edits as they are made, one request at a time, and again until they are answered. */
export class Saver<Document extends object> {
  readonly status: ReactiveVar<SaveStatus>;
  private running: Promise<void> | null = null;
  private failure: { error: unknown; count: number } | null = null;
  private lastRefusal: Refusal | undefined;
  private patienceMs = FIRST_PATIENCE_MS;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly store: DocumentStore<Document>,
    private savedAt: string,
    private readonly server: EditServer<Document>,
  ) {
    this.status = makeVar<SaveStatus>({ state: 'saved', savedAt });
    store.subscribe(() => this.follow());
    this.follow();
  }

  receive(changes: Changes<Document>, answeredIds?: string[]): void {
    if (changes.revision >= this.store.revision) this.savedAt = String(changes.savedAt);
    this.store.receive(changes, answeredIds);
  }

  /** Tries now, whatever failed before, and resolves to whether the server has everything. */
  async save(): Promise<boolean> {
    this.store.endGesture();
    await this.flush();
    return !this.store.pending.length;
  }

  /** The revision that is on the screen, once the server has it. */
  async savedRevision(): Promise<number> {
    if (!(await this.save())) throw new CodedError('PROJECT_UNSAVED');
    return this.store.revision;
  }

  /** Waits, however long it takes, until nothing is pending. Gives a refusal if there was one meanwhile. */
  async answered(): Promise<Refusal | undefined> {
    const { store, lastRefusal } = this;
    while (store.pending.length) {
      let stopWaiting = (): void => {};
      await new Promise<void>((resolve) => (stopWaiting = store.subscribe(resolve)));
      stopWaiting();
    }
    // The subscription can be ahead of the answer, which alone carries refusals.
    await this.running;
    return this.lastRefusal === lastRefusal ? undefined : this.lastRefusal;
  }

  /** Asks for the others' edits, in case the subscription is behind. */
  async catchUp(): Promise<void> {
    this.receive((await this.sendInTime([])).changes);
  }

  /** As `save`, but a gesture goes on. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.running ??= Promise.resolve()
      .then(() => this.sendAll())
      .finally(() => {
        this.running = null;
        this.follow();
      });
    return this.running;
  }

  private follow(): void {
    const { pending, isSaved, unkeptIds } = this.store;
    if (!pending.length) this.failure = null;
    const { failure, savedAt } = this;
    const status: SaveStatus = failure
      ? { state: 'failed', error: failure.error, isKept: !unkeptIds.size }
      : isSaved
        ? { state: 'saved', savedAt }
        : { state: pending.length ? 'saving' : 'unsaved' };
    if (JSON.stringify(status) !== JSON.stringify(this.status())) this.status(status);
    if (pending.length && !failure && !this.running) void this.flush();
  }

  private async sendAll(): Promise<void> {
    try {
      while (this.store.pending.length) {
        const [edits] = inRequests(this.store.pending, ({ operations }) => operations.length, MAX_REQUEST_EDITS);
        const { changes, refusals } = await this.sendInTime(edits);
        this.failure = null;
        this.lastRefusal = refusals.at(-1) ?? this.lastRefusal;
        this.receive(
          changes,
          edits.map(({ id }) => id),
        );
        for (const refusal of refusals) this.server.onRefused(refusal);
      }
    } catch (error) {
      const { code, details } = readError(error);
      this.failure = { error: readError(error), count: (this.failure?.count ?? 0) + 1 };
      const backOffMs = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.failure.count - 1));
      const waitMs = 1000 * Number(details.retryAfterSeconds ?? 0) || backOffMs;
      if (!LASTING_ERRORS.includes(code)) this.timer = setTimeout(() => void this.flush(), waitMs);
    }
  }

  private sendInTime(edits: Edit[]): Promise<EditAnswer<Document>> {
    const request = new AbortController();
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        reject(new CodedError('NETWORK'));
        request.abort();
        this.patienceMs = Math.min(LONGEST_PATIENCE_MS, 2 * this.patienceMs);
      }, this.patienceMs);
      this.server
        .send({ edits, sinceRevision: this.store.revision }, request.signal)
        .then((answer) => {
          this.patienceMs = FIRST_PATIENCE_MS;
          resolve(answer);
        }, reject)
        .finally(() => clearTimeout(timer));
    });
  }
}
