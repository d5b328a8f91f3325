import DataLoader from 'dataloader';
import type { App } from './app.js';

const MAX_BATCH = 500;

/**
 * Makes one query of what different callers ask for in the same turn of the event loop, as when one change wakes many
 * subscriptions. It keeps no cache, reads outside any transaction, and leaves permissions to whoever calls it.
 */
export function sharedLoader<Value>(
  loadAll: (app: App, keys: readonly string[]) => Promise<Value[]>,
): (app: App, key: string) => Promise<Value> {
  const loaders = new WeakMap<App, DataLoader<string, Value>>();
  return (app, key) => {
    if (!loaders.has(app)) {
      const options = { cache: false, maxBatchSize: MAX_BATCH, batchScheduleFn: setImmediate };
      loaders.set(app, new DataLoader((keys: readonly string[]) => loadAll(app, keys), options));
    }
    return loaders.get(app)!.load(key);
  };
}
