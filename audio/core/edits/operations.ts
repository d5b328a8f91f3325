// An edit is a list of operations on a JSON document. They name things by id, never by place, so that edits to
// different things can be applied in any order.

/** Keys of objects, and ids within the lists below. */
export type Path = string[];

export type Entry = { id: string } & Record<string, unknown>;

/** `after` is the id of the entry that it follows, or null for the first place. Left out or gone, it goes last. */
export type Operation =
  | { op: 'set'; path: Path; value: unknown }
  | { op: 'add'; path: Path; entry: Entry; after?: string | null }
  | { op: 'remove'; path: Path }
  /** `to` is another track's list of clips. */
  | { op: 'move'; path: Path; after?: string | null; to?: Path };

export interface Edit {
  /** New for each edit, and the same when it is sent again. */
  id: string;
  operations: Operation[];
}

export const MAX_REQUEST_OPERATIONS = 2000;
export const MAX_REQUEST_EDITS = 100;

const ENTRY_LISTS = ['tracks', 'clips', 'takes', 'sends', 'sidechains', 'automation', 'points', 'markers', 'fxChain'];

export const isEntryList = (key: string, value: unknown): value is Entry[] =>
  ENTRY_LISTS.includes(key) && Array.isArray(value);

export const isContainer = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** A key, or an index in an array, for each step of a path. */
type Place = (string | number)[];

function placeOf(document: unknown, path: Path): Place | undefined {
  const place: Place = [];
  let value = document;
  for (const [depth, step] of path.entries()) {
    const key = isEntryList(path[depth - 1], value) ? value.findIndex(({ id }) => id === step) : step;
    if (!isContainer(value) || !Object.prototype.propertyIsEnumerable.call(value, key)) return undefined;
    place.push(Array.isArray(value) ? Number(key) : key);
    value = value[key];
  }
  return place;
}

export const isClipPath = (path: Path): boolean => path[0] === 'tracks' && path[2] === 'clips' && path.length > 3;

/** A clip is found on whichever track it has since been moved to. */
function find(document: unknown, path: Path): Place | undefined {
  const place = placeOf(document, path);
  if (place || !isClipPath(path)) return place;
  const { tracks = [] } = document as { tracks?: { id: string; clips: Entry[] }[] };
  const holder = tracks.find(({ clips }) => clips.some(({ id }) => id === path[3]));
  return holder && placeOf(document, path.with(1, holder.id));
}

const at = (document: unknown, place: Place): unknown =>
  place.reduce((value, key) => (value as Record<string, unknown>)[key], document);

export function valueAtPath(document: unknown, path: Path): unknown {
  const place = find(document, path);
  return place && at(document, place);
}

function replaced<Value>(container: Value, [key, ...rest]: Place, value: unknown): Value {
  const inner = rest.length ? replaced((container as Record<string, unknown>)[key], rest, value) : value;
  return (Array.isArray(container) ? container.with(key as number, inner) : { ...container, [key]: inner }) as Value;
}

function inserted(list: Entry[], entry: Entry, after: string | null | undefined): Entry[] {
  const index = after === null ? 0 : list.findIndex(({ id }) => id === after) + 1 || list.length;
  return list.toSpliced(index, 0, entry);
}

/** Two tabs may both start the same lane. Its points are then those of both. */
function joined(entry: Entry, twin: Entry): Entry {
  const lists = Object.entries(twin).map(([key, value]) => {
    const own = entry[key];
    if (!isEntryList(key, value) || !isEntryList(key, own)) return [key, value];
    const ids = new Set(own.map(({ id }) => id));
    return [key, [...own, ...value.filter(({ id }) => !ids.has(id))]];
  });
  return { ...entry, ...Object.fromEntries(lists) };
}

/** Undefined where what it names is gone. */
function applyOne<Document>(document: Document, operation: Operation): Document | undefined {
  const { path } = operation;
  const place = find(document, path);
  if (!place) return operation.op === 'remove' ? document : undefined;
  const value = at(document, place);
  if (operation.op === 'add') {
    const { entry, after } = operation;
    if (!isEntryList(path.at(-1)!, value)) return undefined;
    const twin = find(document, [...path, entry.id]);
    return twin
      ? replaced(document, twin, joined(at(document, twin) as Entry, entry))
      : replaced(document, place, inserted(value, entry, after));
  }
  const listPlace = place.slice(0, -1);
  const list = at(document, listPlace);
  const isEntry = isEntryList(path.at(-2)!, list);
  if (operation.op === 'set') {
    // Entries come and go only by their own operations, and keep their ids.
    const isField = !isEntry && path.at(-1) !== 'id' && !isEntryList(path.at(-1)!, value);
    return isField ? replaced(document, place, operation.value) : undefined;
  }
  if (!isEntry) return undefined;
  const without = replaced(document, listPlace, list.toSpliced(place.at(-1) as number, 1));
  if (operation.op === 'remove') return without;
  const target = operation.to ? placeOf(without, operation.to) : listPlace;
  if (!target || target.at(-1) !== listPlace.at(-1)) return undefined;
  return replaced(without, target, inserted(at(without, target) as Entry[], value as Entry, operation.after));
}

/** The document is not changed, and whatever no operation touches stays the same object. */
export function applyOperations<Document>(
  document: Document,
  operations: readonly Operation[],
  onMissed?: (operation: Operation) => void,
): Document {
  return operations.reduce((before, operation) => {
    const after = applyOne(before, operation);
    if (!after) onMissed?.(operation);
    return after ?? before;
  }, document);
}
