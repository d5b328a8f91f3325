import { isEntryList, MAX_REQUEST_OPERATIONS, type Operation } from './operations.js';

/** Of JSON. At three bytes a character, a request still fits the API's limit. */
export const MAX_REQUEST_LENGTH = 300_000;
/** An entry's lists are sent in parts of this many entries, which an `add` of the same id joins. */
const PART_ENTRIES = 500;

const lengthOf = (value: unknown): number => JSON.stringify(value).length;

function inParts(operation: Operation): Operation[] {
  if (operation.op !== 'add' || lengthOf(operation) <= MAX_REQUEST_LENGTH) return [operation];
  const { path, entry } = operation;
  const lists = Object.entries(entry).flatMap(([key, list]) => (isEntryList(key, list) ? [{ key, list }] : []));
  const emptied = { ...entry, ...Object.fromEntries(lists.map(({ key }) => [key, []])) };
  const contents = lists.flatMap(({ key, list }): Operation[] => {
    if (key !== 'points')
      return list.flatMap((inner) => inParts({ op: 'add', path: [...path, entry.id, key], entry: inner }));
    return Array.from({ length: Math.ceil(list.length / PART_ENTRIES) }, (_, part) => ({
      op: 'add',
      path,
      entry: { id: entry.id, points: list.slice(part * PART_ENTRIES, (part + 1) * PART_ENTRIES) },
    }));
  });
  return [{ ...operation, entry: emptied }, ...contents];
}

/** Groups things in order, so that each group fits one request. */
export function inRequests<Item>(items: Item[], countOf: (item: Item) => number, mostItems = Infinity): Item[][] {
  const groups: Item[][] = [];
  let [count, length] = [Infinity, 0];
  for (const item of items) {
    const [ownCount, ownLength] = [countOf(item), lengthOf(item)];
    if (
      count + ownCount > MAX_REQUEST_OPERATIONS ||
      length + ownLength > MAX_REQUEST_LENGTH ||
      groups.at(-1)!.length >= mostItems
    ) {
      groups.push([]);
      count = length = 0;
    }
    groups.at(-1)!.push(item);
    count += ownCount;
    length += ownLength;
  }
  return groups;
}

/** A huge change, such as an import, as several edits. */
export const inChunks = (operations: Operation[]): Operation[][] => inRequests(operations.flatMap(inParts), () => 1);
