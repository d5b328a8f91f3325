import { compactGain, compactRange } from '../../../audio/core/compact-copy';
import type { Retuning } from './retuned-server';
import { decodeCompact } from './window-codecs';
import { type PlanarSamples, WINDOW_FRAMES } from './windows';

const LOSSLESS_BYTES = WINDOW_FRAMES * 2 * Float32Array.BYTES_PER_ELEMENT;
const TIMEOUT_MS = 60_000;
/** 5 MB, for a file that every track plays. */
const MOST_AHEAD = 256;

export interface AudioLinks {
  playbackUrl: string;
  /** Null for audio that is in the browser already. */
  compactUrl: string | null;
  /** For a voice that is tuned as it plays. */
  retuning?: Retuning;
}

export interface StreamedAudio {
  frames: number;
  truePeakDbtp: number | null;
  links: AudioLinks;
  /** Signed links expire. */
  renewLinks: () => Promise<AudioLinks>;
}

export class Refusal extends Error {
  constructor(readonly status: number) {
    super(`The server answered ${status}`);
  }
}

function withTimeout(signal: AbortSignal): AbortSignal {
  const either = new AbortController();
  if (signal.aborted) return signal;
  for (const each of [signal, AbortSignal.timeout(TIMEOUT_MS)])
    each.addEventListener('abort', () => either.abort(each.reason));
  return either.signal;
}

/** Fetches one audio's windows, in either copy. Any failure but a `Refusal` may pass. */
export class WindowServer {
  private links: AudioLinks;
  /** Compressed windows that an earlier request brings, by index. Null where it failed. */
  private readonly ahead = new Map<number, Promise<ArrayBuffer | null>>();

  constructor(readonly audio: Omit<StreamedAudio, 'frames'>) {
    this.links = audio.links;
  }

  get isLocal(): boolean {
    return this.links.compactUrl === null;
  }

  /** Has the server make both copies now. Whatever fails here is met again by the first real request. */
  prepare(): void {
    if (this.isLocal) return;
    fetch(this.links.compactUrl!, { method: 'HEAD', cache: 'no-store', priority: 'low' }).catch(() => {});
  }

  async lossless(index: number, signal: AbortSignal): Promise<Response> {
    const range = { start: index * LOSSLESS_BYTES, end: (index + 1) * LOSSLESS_BYTES - 1 };
    return (await this.get('playbackUrl', range, signal))!;
  }

  /** Null while the server is still making that copy. The same request brings `aheadCount` more, for later calls. */
  async compact(index: number, signal: AbortSignal, aheadCount = 0): Promise<ArrayBuffer | null> {
    const early = this.ahead.get(index);
    this.ahead.delete(index);
    const brought = early && (await early);
    if (brought) return brought;
    const range = compactRange(index * WINDOW_FRAMES, (1 + aheadCount) * WINDOW_FRAMES);
    const whole = this.get('compactUrl', range, signal).then((response) => response?.arrayBuffer());
    const partOf = async (later: number): Promise<ArrayBuffer | null> => {
      const { start, end } = compactRange(later * WINDOW_FRAMES, WINDOW_FRAMES);
      return (await whole)?.slice(start, end + 1) ?? null;
    };
    for (let later = 1; later <= aheadCount; later++)
      this.ahead.set(
        index + later,
        partOf(later).catch(() => null),
      );
    for (const oldest of this.ahead.keys()) if (this.ahead.size > MOST_AHEAD) this.ahead.delete(oldest);
    return partOf(0);
  }

  decode(bytes: ArrayBuffer): Promise<PlanarSamples> {
    return decodeCompact(bytes, compactGain(this.audio.truePeakDbtp));
  }

  private async get(
    link: 'playbackUrl' | 'compactUrl',
    { start, end }: { start: number; end: number },
    signal: AbortSignal,
  ): Promise<Response | null> {
    const request = (): Promise<Response> =>
      fetch(this.links[link]!, {
        headers: { range: `bytes=${start}-${end}` },
        signal: withTimeout(signal),
        // The browser's cache makes ranges of one address wait for each other.
        cache: 'no-store',
      });
    let response = await request();
    if (response.status === 403) {
      this.links = await this.audio.renewLinks();
      response = await request();
    } else if (response.status === 404) {
      // Asking again for an excerpt that the server has let go brings it back.
      this.links = await this.audio.renewLinks().catch(() => this.links);
      response = await request();
    }
    const { status } = response;
    if (status === 206) return response;
    if (status === 202) return null;
    // Resampling can end the stream a frame before the stated length.
    if (status === 416) return new Response();
    // A proxy's answers while the server restarts.
    if (status >= 502 && status <= 504) throw new Error(`The server is away (${status})`);
    throw new Refusal(status);
  }
}
