// Finds the operations that turn one document into another.
import isEqual from 'fast-deep-equal';
import {
  type Entry,
  isClipPath,
  isContainer,
  isEntryList,
  type Operation,
  type Path,
  valueAtPath,
} from './operations.js';

/** Its parts mean nothing by themselves. */
const WHOLE_VALUES = ['loop'];

interface Walk {
  operations: Operation[];
  /** They go last, so that a clip can still leave a track that is removed. */
  removals: Operation[];
  clipsBefore: () => Map<string, { trackId: string; clip: Entry }>;
  clipsAfter: () => Map<string, unknown>;
}

function clipsOf(document: unknown): Walk['clipsBefore'] {
  const { tracks = [] } = document as { tracks?: { id: string; clips: Entry[] }[] };
  let clips: ReturnType<Walk['clipsBefore']> | undefined;
  return () =>
    (clips ??= new Map(tracks.flatMap(({ id, clips }) => clips.map((clip) => [clip.id, { trackId: id, clip }]))));
}

/** The most entries that are already in order. */
function unmovedIds(kept: Entry[], indexBefore: Map<string, number>): Set<string> {
  type Run = { id: string; index: number; before?: Run };
  const runs: Run[] = [];
  for (const { id } of kept) {
    const index = indexBefore.get(id)!;
    const length = runs.findLastIndex((run) => run.index < index) + 1;
    runs[length] = { id, index, before: runs[length - 1] };
  }
  const ids = new Set<string>();
  for (let run = runs.at(-1); run; run = run.before) ids.add(run.id);
  return ids;
}

function addEntry(entry: Entry, path: Path, after: string | null, walk: Walk): void {
  const entryPath = [...path, entry.id];
  const moved = isClipPath(entryPath) && walk.clipsBefore().get(entry.id);
  if (moved) {
    walk.operations.push({ op: 'move', path: entryPath.with(1, moved.trackId), to: path, after });
    return compare(moved.clip, entry, entryPath, walk);
  }
  const { clips } = entry;
  const takesClips = isEntryList('clips', clips) && clips.some(({ id }) => walk.clipsBefore().has(id));
  walk.operations.push({ op: 'add', path, entry: takesClips ? { ...entry, clips: [] } : entry, after });
  if (takesClips) compareLists([], clips, [...entryPath, 'clips'], walk);
}

function compareLists(before: Entry[], after: Entry[], path: Path, walk: Walk): void {
  const indexBefore = new Map(before.map(({ id }, index) => [id, index]));
  // Presets number their effects alike, so the same id may now be another effect.
  const kept = after.filter(({ id, type }) => indexBefore.has(id) && before[indexBefore.get(id)!].type === type);
  const [keptIds, afterIds] = [kept, after].map((entries) => new Set(entries.map(({ id }) => id)));
  for (const { id } of before) {
    const entryPath = [...path, id];
    if (keptIds.has(id) || (isClipPath(entryPath) && walk.clipsAfter().has(id))) continue;
    (afterIds.has(id) ? walk.operations : walk.removals).push({ op: 'remove', path: entryPath });
  }
  const unmoved = unmovedIds(kept, indexBefore);
  after.forEach((entry, index) => {
    const previousId = after[index - 1]?.id ?? null;
    if (!keptIds.has(entry.id)) return addEntry(entry, path, previousId, walk);
    if (!unmoved.has(entry.id)) walk.operations.push({ op: 'move', path: [...path, entry.id], after: previousId });
    compare(before[indexBefore.get(entry.id)!], entry, [...path, entry.id], walk);
  });
}

function compare(before: unknown, after: unknown, path: Path, walk: Walk): void {
  if (before === after) return;
  const key = path.at(-1)!;
  if (isEntryList(key, before) && isEntryList(key, after)) return compareLists(before, after, path, walk);
  const isWhole = path.length === 1 && WHOLE_VALUES.includes(key);
  if (isContainer(before) && isContainer(after) && !isWhole) {
    const keys = Object.keys(after);
    if (keys.length === Object.keys(before).length && keys.every((inner) => Object.hasOwn(before, inner)))
      return keys.forEach((inner) => compare(before[inner], after[inner], [...path, inner], walk));
  }
  if (!isEqual(before, after)) walk.operations.push({ op: 'set', path, value: after });
}

/** Parts that are the same object in both are not looked into. */
export function diff(before: object, after: object): Operation[] {
  const walk: Walk = { operations: [], removals: [], clipsBefore: clipsOf(before), clipsAfter: clipsOf(after) };
  compare(before, after, [], walk);
  return [...walk.operations, ...walk.removals];
}

/** Takes a change back from `current`, except in what anyone has changed since. */
export function undoing(change: { before: object; after: object }, current: object): Operation[] {
  const isUntouched = (path: Path): boolean => isEqual(valueAtPath(current, path), valueAtPath(change.after, path));
  return diff(change.after, change.before).flatMap((operation): Operation[] => {
    const { op, path } = operation;
    if (op === 'add')
      return valueAtPath(current, [...path, operation.entry.id]) && isNew(operation, change.after) ? [] : [operation];
    if (op === 'move' || isUntouched(path)) return [operation];
    // A lane that someone else has drawn in stays, without one's own points.
    const { points = [] } = (op === 'remove' && valueAtPath(change.after, path)) as { points?: Entry[] };
    return points
      .map(({ id }) => [...path, 'points', id])
      .filter(isUntouched)
      .map((own) => ({ op: 'remove', path: own }));
  });
}

/** Otherwise it takes the place of an effect of another type. */
const isNew = ({ path, entry }: Operation & { op: 'add' }, document: object): boolean =>
  !valueAtPath(document, [...path, entry.id]) && path.at(-1) !== 'automation';
