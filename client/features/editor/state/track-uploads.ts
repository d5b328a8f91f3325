import { makeVar } from '@apollo/client';
import { randomKey } from '../../../api/credentials';
import { upload } from '../../../api/upload';
import { type TrackAudio, UPLOAD_TRACK } from './project-api';

export interface TrackUpload {
  id: string;
  file: File;
  request: AbortController;
  /** Undefined while it waits its turn. */
  share?: number;
  error?: unknown;
}

interface UploadsOwner {
  /** Throws where the file should not even be sent. */
  check(file: File): void;
  add(file: File, audio: TrackAudio): void;
}

/** Sends files one after another, so that they become tracks in the order in which they were dropped. */
export class TrackUploads {
  readonly list = makeVar<TrackUpload[]>([]);
  private queue = Promise.resolve();

  constructor(private readonly owner: UploadsOwner) {}

  start(files: File[]): void {
    for (const file of files) {
      const item = { id: randomKey(), file, request: new AbortController() };
      this.list([...this.list(), item]);
      this.retry(item);
    }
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
    const { file, request } = item;
    if (request.signal.aborted) return;
    const onProgress = (share: number): void => this.update(item, { share });
    try {
      this.owner.check(file);
      onProgress(0);
      const { uploadAudio } = await upload(UPLOAD_TRACK, { file }, { signal: request.signal, onProgress });
      this.owner.add(file, uploadAudio);
      this.dismiss(item);
    } catch (error) {
      this.update(item, { error });
    }
  }

  private update({ id }: TrackUpload, change: Partial<TrackUpload>): void {
    this.list(this.list().map((item) => (item.id === id ? { ...item, ...change } : item)));
  }
}
