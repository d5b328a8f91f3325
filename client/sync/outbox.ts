import type { Edit } from '../../audio/core/edits/operations';

/** Edits that the server may not have yet. */
export interface Outbox {
  /** What any tab has left, in the order in which each tab made them. */
  list(): Edit[];
  /** Says whether it was kept. */
  put(edit: Edit): boolean;
  remove(editId: string): void;
}

const prefixOf = (subjectId: string): string => `edit:${subjectId}:`;
const keysOf = (subjectId: string): string[] =>
  Object.keys(localStorage).filter((key) => key.startsWith(prefixOf(subjectId)));

export function emptyOutbox(subjectId: string): void {
  for (const key of keysOf(subjectId)) localStorage.removeItem(key);
}

/** One key for each edit, so that tabs never overwrite each other. Two may send the same edit, and it counts once. */
export const localOutbox = (subjectId: string): Outbox => ({
  list: () =>
    keysOf(subjectId)
      .sort()
      .flatMap((key) => JSON.parse(localStorage.getItem(key) ?? '[]') as Edit),
  put(edit) {
    try {
      localStorage.setItem(prefixOf(subjectId) + edit.id, JSON.stringify(edit));
      return true;
    } catch {
      // Full storage must not stop the editing, nor the save.
      return false;
    }
  },
  remove: (editId) => localStorage.removeItem(prefixOf(subjectId) + editId),
});
