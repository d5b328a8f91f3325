import { makeVar } from '@apollo/client';
import { randomKey } from '../../../api/credentials';
import { readError } from '../../../api/read-error';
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
}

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

  constructor(public owner: UploadsOwner) {}

  start(file: File, finished?: FinishedTake): void {
    const item = { id: randomKey(), file, finished, request: new AbortController() };
    this.list([...this.list(), item]);
    this.retry(item);
  }

  retry(item: TrackUpload): void {
    this.update(item, { share: undefined, error: undefined });
    this.queue = this.queue.then(() => this.send(item));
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
      return (await upload(UPLOAD_TRACK, { file }, { signal: request.signal, onProgress, outlivesPage: true }))
        .uploadAudio;
    };
    try {
      onProgress(0);
      await this.owner.take(item, { send, onProgress });
      this.dismiss(item);
    } catch (error) {
      this.update(item, { error });
      if (item.finished && PASSING_ERRORS.includes(readError(error).code))
        setTimeout(
          () => this.list().some(({ id, error }) => id === item.id && error) && this.retry(item),
          RESEND_TAKE_MS,
        );
    }
  }

  private update({ id }: TrackUpload, change: Partial<TrackUpload>): void {
    this.list(this.list().map((item) => (item.id === id ? { ...item, ...change } : item)));
  }
}
