import DataLoader from 'dataloader';
import type { EntityTarget } from 'typeorm';
import type { Context, RequestContext } from '../domain/context.js';
import { sharedById } from '../domain/shared-loader.js';

type Load<Key, Value> = (ctx: RequestContext, key: Key) => Promise<Value>;

/** Makes one query of a list's many. It keeps no cache, because a subscription's context outlives its data. */
export function batched<Key, Value>(
  loadAll: (ctx: RequestContext, keys: readonly Key[]) => Promise<Value[]>,
): Load<Key, Value> {
  const loaders = new WeakMap<RequestContext, DataLoader<Key, Value>>();
  return (ctx, key) => {
    const loader = loaders.get(ctx) ?? new DataLoader((keys: readonly Key[]) => loadAll(ctx, keys), { cache: false });
    loaders.set(ctx, loader);
    return loader.load(key);
  };
}

/** For ids read from a row that the caller was already allowed to see. */
export function byId<Entity extends { id: string }>(
  entity: EntityTarget<Entity>,
): (ctx: Context, id: string | null) => Promise<Entity | null> {
  const load = sharedById(entity);
  return async (ctx, id) => (id ? load(ctx.app, id) : null);
}
