import { makeVar, type ReactiveVar } from '@apollo/client';
import isEqual from 'fast-deep-equal';
import type { Change, ProjectDocument } from './document';

const UNDO_STEPS = 50;

/** The document and its history. */
export class DocumentStore {
  readonly document: ReactiveVar<ProjectDocument>;
  readonly canUndo = makeVar(false);
  readonly canRedo = makeVar(false);
  /** Unlike the variable's own listeners, these stay until they are removed. */
  readonly listeners = new Set<() => void>();
  private past: ProjectDocument[] = [];
  private future: ProjectDocument[] = [];
  private beforeGesture: ProjectDocument | null = null;

  constructor(document: ProjectDocument) {
    this.document = makeVar(document);
  }

  /** One step of undo, unless it alters nothing. */
  edit(change: Change): void {
    this.endGesture();
    this.drag(change);
    this.endGesture();
  }

  /** Shows at once, and becomes one step with the others up to `endGesture`. */
  drag(change: Change): void {
    const next = change(this.document());
    if (isEqual(next, this.document())) return;
    this.beforeGesture ??= this.document();
    this.show(next);
  }

  endGesture = (): void => {
    const before = this.beforeGesture;
    this.beforeGesture = null;
    if (!before || isEqual(before, this.document())) return;
    this.past = [...this.past, before].slice(-UNDO_STEPS);
    this.future = [];
    this.countSteps();
  };

  undo(): void {
    this.endGesture();
    this.step(this.past, this.future);
  }

  redo(): void {
    this.endGesture();
    this.step(this.future, this.past);
  }

  private step(from: ProjectDocument[], to: ProjectDocument[]): void {
    const next = from.pop();
    if (!next) return;
    to.push(this.document());
    this.show(next);
    this.countSteps();
  }

  private show(document: ProjectDocument): void {
    this.document(document);
    for (const listener of this.listeners) listener();
  }

  private countSteps(): void {
    this.canUndo(this.past.length > 0);
    this.canRedo(this.future.length > 0);
  }
}
