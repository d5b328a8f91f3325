// The one order in which a project's or a mix's edits were applied. Callers hold the subject's lock while they write.
import { randomUUID } from 'node:crypto';
import type { AppliedEdit, Changes, Refusal } from '../../../audio/core/edits/changes.js';
import { diff } from '../../../audio/core/edits/diff.js';
import type { Edit } from '../../../audio/core/edits/operations.js';
import type { Context } from '../context.js';
import { AppError } from '../errors.js';
import { applyEdits, type LoggedEdit, type Validate } from './apply-edits.js';

/** A reader that is further behind gets the whole document. */
const REPLAYED_EDITS = 200;
/** An edit that is sent again within this many is recognised. */
const REMEMBERED_EDITS = 20_000;
/** Of JSON. A larger edit is not kept for replay, and readers get the whole document. */
const LONGEST_REPLAYED = 50_000;

export interface Subject {
  kind: 'project' | 'mix';
  id: string;
  revision: number;
}

async function append(tx: Context, { kind, id }: Subject, logged: LoggedEdit[]): Promise<void> {
  const rows = logged.map((edit) =>
    JSON.stringify(edit).length > LONGEST_REPLAYED ? { ...edit, operations: null } : edit,
  );
  await tx.db.query(
    `INSERT INTO edits (${kind}_id, revision, id, operations, refusal)
     SELECT $1, * FROM json_to_recordset($2) AS edit (revision integer, id text, operations json, refusal jsonb)`,
    [id, JSON.stringify(rows)],
  );
  await tx.db.query(
    `WITH forgotten AS (DELETE FROM edits WHERE subject_id = $1 AND revision <= $2::integer - $3)
     UPDATE edits SET operations = NULL
     WHERE subject_id = $1 AND revision <= $2::integer - $4 AND revision > $2::integer - $3 AND operations IS NOT NULL`,
    [id, logged.at(-1)!.revision, REMEMBERED_EDITS, REPLAYED_EDITS],
  );
}

/** For a change that did not come as an edit. It takes the next revision. */
export function logChange(tx: Context, subject: Subject, before: object, after: object): Promise<void> {
  const operations = diff(before, after);
  return append(tx, subject, [{ id: randomUUID(), revision: subject.revision + 1, operations, refusal: null }]);
}

/** Applies and logs those edits that are new. One that is sent again gets the same refusal, if it had one. */
export async function takeEdits<Document extends object>(
  tx: Context,
  subject: Subject & { document: Document },
  edits: Edit[],
  validate: Validate<Document>,
): Promise<{ document: Document; revision: number; refusals: Refusal[] }> {
  const known = await tx.db.query<Pick<LoggedEdit, 'id' | 'refusal'>[]>(
    'SELECT id, refusal FROM edits WHERE subject_id = $1 AND id = ANY($2)',
    [subject.id, edits.map(({ id }) => id)],
  );
  const seenIds = new Set(known.map(({ id }) => id));
  const fresh = edits.filter(({ id }) => !seenIds.has(id) && seenIds.add(id));
  const { document, logged } = await applyEdits(subject, fresh, validate);
  if (logged.length) await append(tx, subject, logged);
  const refusals = [...known, ...logged].flatMap(({ id, refusal }) => (refusal ? [{ editId: id, ...refusal }] : []));
  return { document, revision: subject.revision + logged.length, refusals };
}

/** `loadWhole` may find a later revision than `head`. */
export async function changesSince<Document>(
  ctx: Context,
  head: { id: string; revision: number; updatedAt: Date },
  sinceRevision: number,
  loadWhole: () => Promise<{ document: Document; revision: number }>,
): Promise<Changes<Document>> {
  const { id, revision, updatedAt: savedAt } = head;
  const edits = await ctx.db.query<AppliedEdit[]>(
    `SELECT id, revision, operations FROM edits
     WHERE subject_id = $1 AND revision > $2 AND revision <= $3 AND operations IS NOT NULL ORDER BY revision`,
    [id, sinceRevision, revision],
  );
  if (edits.length === revision - sinceRevision) return { sinceRevision, revision, savedAt, edits };
  return { sinceRevision, savedAt, edits: [], ...(await loadWhole()) };
}

/** For a call that names the revision that it means. */
export function requireRevision({ kind, revision }: Subject, expected: number | null | undefined): void {
  if (expected == null || expected === revision) return;
  throw new AppError('CONFLICT', `The ${kind} was saved elsewhere in the meantime.`, { revision });
}
