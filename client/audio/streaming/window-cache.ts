const CACHE_NAME = 'lossless-windows';
/** 1 GB. */
const MAX_WINDOWS = 2600;

/** Plain HTTP has no Cache Storage, and so nothing to clear. */
export async function clearWindowCache(): Promise<void> {
  if (isSecureContext) await caches.delete(CACHE_NAME);
}

/** Lossless windows, kept on disk from one visit to the next. The least recently used go first. */
export class WindowCache {
  private maxWindows = MAX_WINDOWS;

  private constructor(
    /** Null where the browser refuses storage, as some do in a private window. Nothing is then kept. */
    private readonly cache: Cache | null,
    /** Oldest first. */
    private readonly keys: Set<string>,
  ) {}

  static async open(): Promise<WindowCache> {
    try {
      const cache = await caches.open(CACHE_NAME);
      return new WindowCache(cache, new Set((await cache.keys()).map(({ url }) => new URL(url).pathname)));
    } catch {
      return new WindowCache(null, new Set());
    }
  }

  has(key: string): boolean {
    return this.keys.has(key);
  }

  /** Undefined where another tab, or the browser, has removed it. */
  async get(key: string): Promise<ArrayBuffer | undefined> {
    const reading = this.cache!.match(key).then((response) => response?.blob());
    const bytes = await reading.then((blob) => blob?.arrayBuffer()).catch(() => undefined);
    this.keys.delete(key);
    if (bytes) this.keys.add(key);
    return bytes;
  }

  /** False where the disk had no room; the cache then shrinks to make some. */
  async put(key: string, window: Blob): Promise<boolean> {
    if (!this.cache) return false;
    try {
      await this.cache.put(key, new Response(window));
      this.keys.add(key);
    } catch {
      this.maxWindows = Math.floor(0.8 * this.keys.size);
    }
    for (const oldest of this.keys) {
      if (this.keys.size <= this.maxWindows) break;
      this.keys.delete(oldest);
      void this.cache.delete(oldest);
    }
    return this.keys.has(key);
  }
}
