import { PLAYBACK_RATE_HZ, WINDOW_BYTES, windowOf } from './pcm';

const WINDOWS_AHEAD = 3;
const RETRY_MS = 1000;

/** The start of a source, in the same form, which can be heard before the whole can. */
export interface Opening {
  url: string;
  durationSeconds: number;
}

export interface PcmSource {
  frames: number;
  opening?: Opening;
  /** Asked again when the server refuses the last address, as signed links expire. */
  fetchUrl: () => Promise<string>;
}

export interface WindowSink {
  put(index: number, samples: Float32Array<ArrayBuffer>): void;
  drop(index: number): void;
  fail(error: unknown): void;
}

/** Keeps a sink supplied with the few windows of one source that lie at and after a playhead. */
export class WindowFeeder {
  private readonly held = new Map<number, AbortController>();
  private preparing: Promise<unknown> | undefined;
  private opening: Opening | undefined;
  private url: Promise<string> | undefined;

  constructor(
    private readonly source: PcmSource,
    private readonly sink: WindowSink,
  ) {
    this.opening = source.opening;
  }

  follow(frame: number): void {
    const first = Math.max(0, windowOf(frame));
    const last = Math.min(windowOf(frame) + WINDOWS_AHEAD, windowOf(this.source.frames - 1));
    for (const index of this.held.keys()) if (index < first || index > last) this.release(index);
    for (let index = first; index <= last; index++) if (!this.held.has(index)) void this.load(index);
  }

  /** The server decodes a file when it is first asked for it; this gets that done before anyone presses play. */
  prepare(): void {
    const decode = async (): Promise<void> => {
      const url = await this.source.fetchUrl();
      if (!url.startsWith('blob:')) await fetch(url, { method: 'HEAD', cache: 'no-store' });
      this.opening = undefined;
    };
    // What fails here fails again for a window, and is reported then.
    this.preparing ??= decode().catch(() => undefined);
  }

  clear(): void {
    for (const index of this.held.keys()) this.release(index);
  }

  private release(index: number): void {
    this.held.get(index)?.abort();
    this.held.delete(index);
    this.sink.drop(index);
  }

  private async load(index: number): Promise<void> {
    const request = new AbortController();
    this.held.set(index, request);
    const { signal } = request;
    while (!signal.aborted) {
      try {
        const samples = await this.fetchWindow(index, signal);
        if (!signal.aborted) this.sink.put(index, samples);
        return;
      } catch (error) {
        if (signal.aborted) return;
        this.url = undefined;
        // A TypeError is how fetch says that the network is down, which passes.
        if (!(error instanceof TypeError)) return this.sink.fail(error);
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      }
    }
  }

  private async fetchWindow(index: number, signal: AbortSignal): Promise<Float32Array<ArrayBuffer>> {
    const headers = { range: `bytes=${index * WINDOW_BYTES}-${(index + 1) * WINDOW_BYTES - 1}` };
    // Uncached, as the browser's cache makes ranges of one address wait for each other.
    const getFrom = (url: string): Promise<Response> => fetch(url, { headers, signal, cache: 'no-store' });
    if (this.opening && index < windowOf(this.opening.durationSeconds * PLAYBACK_RATE_HZ)) {
      const early = await getFrom(this.opening.url);
      if (early.status === 206) return new Float32Array(await early.arrayBuffer());
      this.opening = undefined;
    }
    // Windows that waited on the server would use up the browser's few connections to it.
    await this.preparing;
    const get = async (): Promise<Response> => getFrom(await (this.url ??= this.source.fetchUrl()));
    let response = await get();
    // Resampling can end the stream a frame before the stated length.
    if (response.status === 416) return new Float32Array();
    if (response.status !== 206) {
      this.url = undefined;
      response = await get();
    }
    if (response.status !== 206) throw new Error(`Playback audio answered ${response.status}`);
    return new Float32Array(await response.arrayBuffer());
  }
}
