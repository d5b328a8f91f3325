import { makeVar } from '@apollo/client';
import { randomKey } from '../../../api/credentials';
import { CodedError, readError } from '../../../api/read-error';
import { upload } from '../../../api/upload';
import type { FinishedTake } from '../../../audio/recording/take-store';
import { type TrackAudio, UPLOAD_TRACK } from './project-api';

/** A recording is sent again by itself, since the user has no file to drop again. */
const RESEND_TAKE_MS = 5000;
const PASSING_ERRORS = ['NETWORK', 'HTTP', 'RATE_LIMITED', 'INTERNAL_SERVER_ERROR'];

export interface TrackUpload {
  id: string;
  file: File;
  /** Set for a recording. */
  finished?: FinishedTake;
  request: AbortController;
  /** Undefined while it waits its turn. */
  share?: number;
  error?: unknown;
}

export interface Sender {
  send(file: File, onProgress: (share: number) => void): Promise<TrackAudio>;
  onProgress(share: number): void;
}

export interface UploadsOwner {
  /** Uploads what it needs of the file, and puts it into the project. */
  take(item: TrackUpload, sender: Sender): Promise<void>;
  /** It will not be tried again by itself. */
  onFailed(item: TrackUpload, error: unknown): void;
}

/** On its way, or a recording that waits. A file that failed is the user's to drop again. */
export const isUnsent = ({ finished, error }: TrackUpload): boolean => Boolean(finished) || !error;

const isResent = ({ finished, error }: TrackUpload): boolean =>
  Boolean(finished && error) && PASSING_ERRORS.includes(readError(error).code);

const byProject = new Map<string, TrackUploads>();

/** They go on when the editor is left, and are there again when it is opened. */
export function uploadsOf(projectId: string, owner: UploadsOwner): TrackUploads {
  const uploads = byProject.get(projectId) ?? new TrackUploads(owner);
  byProject.set(projectId, Object.assign(uploads, { owner }));
  return uploads;
}

/** Sends files one after another, so that they become tracks in the order in which they were dropped. */
export class TrackUploads {
  readonly list = makeVar<TrackUpload[]>([]);
  private queue = Promise.resolve();
  private resendTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(public owner: UploadsOwner) {}

  /** With an `error`, it waits for the user to try again. */
  start(file: File, finished?: FinishedTake, error?: unknown): void {
    const item = { id: randomKey(), file, finished, error, request: new AbortController() };
    this.list([...this.list(), item]);
    if (!error) this.retry(item);
  }

  /** Takes that wait for the network go with it, oldest first. */
  retry(wanted?: TrackUpload): void {
    for (const item of this.list().filter((one) => one.id === wanted?.id || isResent(one))) {
      this.update(item, { share: undefined, error: undefined });
      this.queue = this.queue.then(() => this.send(item));
    }
  }

  dismiss({ id, request }: TrackUpload): void {
    request.abort();
    this.list(this.list().filter((item) => item.id !== id));
  }

  private async send(item: TrackUpload): Promise<void> {
    const { request } = item;
    if (request.signal.aborted) return;
    const onProgress = (share: number): void => this.update(item, { share });
    const send: Sender['send'] = async (file, onProgress) => {
      request.signal.throwIfAborted();
      const options = { signal: request.signal, onProgress, outlivesPage: true };
      return (await upload(UPLOAD_TRACK, { file }, options)).uploadAudio;
    };
    try {
      // A take is laid over what its track has, so an earlier one must not arrive after it.
      const list = this.list();
      const earlier = list.slice(
        0,
        list.findIndex(({ id }) => id === item.id),
      );
      if (item.finished && earlier.some((one) => one.finished && (!one.error || isResent(one))))
        throw earlier.find(isResent)?.error ?? new CodedError('NETWORK');
      onProgress(0);
      await this.owner.take(item, { send, onProgress });
      this.dismiss(item);
    } catch (error) {
      this.update(item, { error });
      if (request.signal.aborted) return;
      if (!isResent({ ...item, error })) return this.owner.onFailed(item, error);
      clearTimeout(this.resendTimer);
      this.resendTimer = setTimeout(() => this.retry(), RESEND_TAKE_MS);
    }
  }

  private update({ id }: TrackUpload, change: Partial<TrackUpload>): void {
    this.list(this.list().map((item) => (item.id === id ? { ...item, ...change } : item)));
  }
}
