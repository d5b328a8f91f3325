import DataLoader from 'dataloader';
import { Any, type EntityTarget, type FindOptionsWhere } from 'typeorm';
import type { App } from './app.js';

const MAX_BATCH = 500;
/** While a query is out, the next gathers for this long, so a busy server makes fewer and larger ones. */
const GATHER_MS = 10;

type Load<Value> = (app: App, key: string) => Promise<Value>;
type LoadAll<Value> = (app: App, keys: readonly string[]) => Promise<Value[]>;

function createLoader<Value>(app: App, loadAll: LoadAll<Value>): DataLoader<string, Value> {
  let running = 0;
  const load = (keys: readonly string[]): Promise<Value[]> => {
    running++;
    return loadAll(app, keys).finally(() => running--);
  };
  return new DataLoader(load, {
    cache: false,
    maxBatchSize: MAX_BATCH,
    batchScheduleFn: (dispatch) => (running ? setTimeout(dispatch, GATHER_MS) : setImmediate(dispatch)),
  });
}

/**
 * Makes one query of what different callers ask for at the same moment, as when changes wake many subscriptions. It
 * keeps no cache, reads outside any transaction, and leaves permissions to whoever calls it.
 */
export function sharedLoader<Value>(loadAll: LoadAll<Value>): Load<Value> {
  const loaders = new WeakMap<App, DataLoader<string, Value>>();
  return (app, key) => {
    if (!loaders.has(app)) loaders.set(app, createLoader(app, loadAll));
    return loaders.get(app)!.load(key);
  };
}

/** Takes well-formed ids only, since one that the database refuses would fail everyone's. */
export function sharedById<Entity extends { id: string }>(entity: EntityTarget<Entity>): Load<Entity | null> {
  return sharedLoader(async (app, ids) => {
    const rows = await app.dataSource.manager.findBy(entity, {
      id: Any([...new Set(ids)]),
    } as FindOptionsWhere<Entity>);
    const found = new Map(rows.map((row) => [row.id, row]));
    return ids.map((id) => found.get(id.toLowerCase()) ?? null);
  });
}
