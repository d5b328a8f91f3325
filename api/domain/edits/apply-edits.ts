// What the server does with a request's edits, apart from storing them.
import { z } from 'zod';
import type { AppliedEdit, Refusal } from '../../../audio/core/edits/changes.js';
import { diff } from '../../../audio/core/edits/diff.js';
import {
  applyOperations,
  type Edit,
  MAX_REQUEST_EDITS,
  MAX_REQUEST_OPERATIONS,
} from '../../../audio/core/edits/operations.js';
import { AppError } from '../errors.js';

const step = z.string().max(200);
const path = z.array(step).min(1).max(8);
const after = step.nullish();

const OPERATION = z.discriminatedUnion('op', [
  z.object({ op: z.literal('set'), path, value: z.unknown().nonoptional() }),
  z.object({ op: z.literal('add'), path, entry: z.looseObject({ id: step }), after }),
  z.object({ op: z.literal('remove'), path }),
  z.object({ op: z.literal('move'), path, after, to: path.optional() }),
]);

const EDIT = z.object({
  id: z.string().min(1).max(100),
  operations: z.array(z.unknown()).max(MAX_REQUEST_OPERATIONS).pipe(z.array(OPERATION)),
});

export const EDIT_REQUEST = z.object({
  id: z.string(),
  sinceRevision: z.int().nullish(),
  edits: z
    .array(EDIT)
    .max(MAX_REQUEST_EDITS)
    .refine((edits) => edits.flatMap(({ operations }) => operations).length <= MAX_REQUEST_OPERATIONS, {
      message: `At most ${MAX_REQUEST_OPERATIONS} operations in all`,
    }),
});

/** Returns `after` as it is to be stored, or throws an `AppError`. `before` is known to be valid. */
export type Validate<Document> = (after: Document, before: Document) => Document | Promise<Document>;

export interface LoggedEdit extends AppliedEdit {
  refusal: Omit<Refusal, 'editId'> | null;
}

function refusalOf(error: unknown): LoggedEdit['refusal'] {
  if (error instanceof AppError) return { code: error.code, details: error.details };
  throw error;
}

function applyUnchecked<Document>(document: Document, { operations }: Edit, onMissed: () => void): Document {
  try {
    return applyOperations(document, operations, onMissed);
  } catch {
    // Only an operation on what an earlier one left misshapen can throw.
    throw new AppError('BAD_INPUT', 'operations: They leave the document misshapen', { field: 'operations' });
  }
}

/** Each edit takes one revision. What is logged is its effect, with defaults filled in, so every copy ends the same. */
export async function applyEdits<Document extends object>(
  { document, revision }: { document: Document; revision: number },
  edits: Edit[],
  validate: Validate<Document>,
): Promise<{ document: Document; logged: LoggedEdit[] }> {
  const logged: LoggedEdit[] = [];
  for (const edit of edits) {
    const entry: LoggedEdit = { id: edit.id, revision: ++revision, operations: [], refusal: null };
    logged.push(entry);
    try {
      const edited = applyUnchecked(document, edit, () => (entry.refusal = { code: 'EDIT_TARGET_GONE', details: {} }));
      const valid = await validate(edited, document);
      entry.operations = diff(document, valid);
      document = valid;
    } catch (error) {
      entry.refusal = refusalOf(error);
    }
  }
  return { document, logged };
}
