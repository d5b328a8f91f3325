import { makeVar, type ReactiveVar } from '@apollo/client';
import type { Changes } from '../../audio/core/edits/changes';
import { inChunks } from '../../audio/core/edits/chunks';
import { diff, undoing } from '../../audio/core/edits/diff';
import { applyOperations, type Edit } from '../../audio/core/edits/operations';
import { newId } from '../../audio/core/mixer/arrangement';
import type { Outbox } from './outbox';

const UNDO_STEPS = 100;

export type Change<Document> = (document: Document) => Document;

interface Step<Document> {
  before: Document;
  after: Document;
}

export interface StoreOwner<Document> {
  outbox: Outbox;
  /** Says whether the document may become this, and tells the user why not. */
  allows?: (document: Document) => boolean;
  /** All that a step did has since been changed by someone else. */
  onNothingToUndo?: () => void;
}

/**
 * A document that others may edit too. What it shows is the server's, then the edits of this tab that the server has
 * not confirmed, then the gesture under way. Undo takes back only this tab's steps.
 */
export class DocumentStore<Document extends object> {
  readonly document: ReactiveVar<Document>;
  readonly canUndo = makeVar(false);
  readonly canRedo = makeVar(false);
  /** Of the server's document. */
  revision: number;
  pending: Edit[];
  /** Pending edits that a closed tab would lose, because storage is full. */
  readonly unkeptIds = new Set<string>();
  private confirmed: Document;
  /** Without the gesture. */
  private settled: Document;
  private previewer: unknown;
  /** What a previewer had done when another edit, such as a finished upload, made a step of it. */
  private interrupted: { previewer: unknown; step: Step<Document> } | undefined;
  private past: Step<Document>[] = [];
  private future: Step<Document>[] = [];
  private readonly listeners = new Set<() => void>();
  /** Ids sort by tab, and then in the order of making. */
  private readonly idPrefix = `${Date.now().toString(36)}${newId()}`;
  private editCount = 0;

  constructor(
    { document, revision }: { document: Document; revision: number },
    private readonly owner: StoreOwner<Document>,
  ) {
    this.confirmed = document;
    this.revision = revision;
    this.pending = owner.outbox.list();
    this.settled = this.withPending();
    this.document = makeVar(this.settled);
  }

  get isInGesture(): boolean {
    return this.document() !== this.settled;
  }

  get isSaved(): boolean {
    return !this.pending.length && !this.isInGesture;
  }

  /** The listener hears of every change to what is shown or pending. */
  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** One step of undo, unless it alters nothing. Says whether it was allowed. */
  edit(change: Change<Document>): boolean {
    this.endGesture();
    const isAllowed = this.drag(change);
    this.endGesture();
    return isAllowed;
  }

  /** Shows at once, and becomes one step with the others up to `endGesture`. */
  drag(change: Change<Document>): boolean {
    return this.show(change(this.document()));
  }

  /** As `drag`, but each call by the same `previewer` starts again from the document before its gesture. */
  preview(previewer: unknown, change: Change<Document>): void {
    if (previewer !== this.previewer) this.endGesture();
    this.previewer = previewer;
    this.show(change(this.beforeGesture()));
  }

  endGesture = (): void => {
    const step = this.commit();
    if (!step) return;
    this.past = [...this.past, step].slice(-UNDO_STEPS);
    this.future = [];
    this.countSteps();
  };

  undo(): void {
    this.endGesture();
    this.takeBack(this.past, this.future);
  }

  redo(): void {
    this.endGesture();
    this.takeBack(this.future, this.past);
  }

  /** Takes what the server pushes or answers with. `answeredIds` are edits that it is known to have dealt with. */
  receive({ sinceRevision, revision, edits, document }: Changes<Document>, answeredIds: string[] = []): void {
    const gesture = diff(this.settled, this.document());
    // A database restored from a backup goes backwards.
    if (document && (revision > this.revision || revision < sinceRevision)) {
      this.confirmed = document;
      this.revision = revision;
    }
    for (const edit of edits) {
      if (edit.revision !== this.revision + 1) continue;
      this.confirmed = applyOperations(this.confirmed, edit.operations);
      this.revision++;
    }
    const doneIds = new Set([
      ...answeredIds,
      ...edits.filter((edit) => edit.revision <= this.revision).map(({ id }) => id),
    ]);
    for (const id of doneIds) {
      this.owner.outbox.remove(id);
      this.unkeptIds.delete(id);
    }
    this.pending = this.pending.filter(({ id }) => !doneIds.has(id));
    // What has not changed stays the same object, so that nothing draws or mixes it anew.
    const keeping = (shown: Document, next: Document): Document => applyOperations(shown, diff(shown, next));
    this.settled = keeping(this.settled, this.withPending());
    this.document(gesture.length ? keeping(this.document(), applyOperations(this.settled, gesture)) : this.settled);
    this.notify();
  }

  private withPending(): Document {
    return this.pending.reduce((document, { operations }) => applyOperations(document, operations), this.confirmed);
  }

  private beforeGesture(): Document {
    const { interrupted, previewer, settled } = this;
    if (!interrupted || interrupted.previewer !== previewer) return settled;
    return applyOperations(settled, undoing(interrupted.step, settled));
  }

  private show(next: Document): boolean {
    if (!diff(this.document(), next).length) return true;
    if (this.owner.allows?.(next) === false) return false;
    this.document(next);
    this.notify();
    return true;
  }

  private commit(): Step<Document> | undefined {
    const step = { before: this.settled, after: this.document() };
    const { previewer } = this;
    if (previewer) this.interrupted = { previewer, step: { ...step, before: this.beforeGesture() } };
    this.previewer = undefined;
    if (step.before === step.after) return undefined;
    const operations = diff(step.before, step.after);
    this.settled = step.after;
    for (const chunk of inChunks(operations)) {
      const edit = { id: `${this.idPrefix}-${(this.editCount++).toString(36).padStart(5, '0')}`, operations: chunk };
      this.pending = [...this.pending, edit];
      if (!this.owner.outbox.put(edit)) this.unkeptIds.add(edit.id);
    }
    this.notify();
    return operations.length ? step : undefined;
  }

  private takeBack(from: Step<Document>[], to: Step<Document>[]): void {
    const step = from.pop();
    if (!step) return;
    const isAllowed = this.drag((current) => applyOperations(current, undoing(step, current)));
    const taken = this.commit();
    if (taken) to.push(taken);
    else if (isAllowed) this.owner.onNothingToUndo?.();
    this.countSteps();
  }

  private notify(): void {
    for (const listener of this.listeners) listener();
  }

  private countSteps(): void {
    this.canUndo(this.past.length > 0);
    this.canRedo(this.future.length > 0);
  }
}
