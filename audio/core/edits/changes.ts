import type { Edit } from './operations.js';

export interface AppliedEdit extends Edit {
  revision: number;
}

/** What brings a document from `sinceRevision` to `revision`: the edits between them, or else the whole of it. */
export interface Changes<Document> {
  sinceRevision: number;
  revision: number;
  savedAt: string | Date;
  edits: AppliedEdit[];
  document?: Document | null;
}

/** An edit that was not applied, or for `EDIT_TARGET_GONE` not in full. */
export interface Refusal {
  editId: string;
  code: string;
  details: Record<string, string | number>;
}

export interface EditAnswer<Document> {
  changes: Changes<Document>;
  refusals: Refusal[];
}
