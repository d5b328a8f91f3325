// Release 0.1.0 kept a tab's unsaved work as a whole document. Such a draft may still be in a browser.
import { diff } from '../../../../audio/core/edits/diff';
import type { ProjectDocument } from '../../../../audio/core/mixer/project-document';
import { readArrangement, type StoredArrangement } from '../../../../audio/core/mixer/stored-arrangement';

interface StoredDraft {
  /** The revision that it was made from. */
  revision: number;
  /** A save of that revision which was sent and may have arrived. */
  saveId?: string;
  document: StoredArrangement;
}

interface DraftTaker {
  revision: number;
  lastSaveId?: string | null;
  document: ProjectDocument;
  /** For a draft of the project as it still is. */
  restore(document: ProjectDocument): void;
  /** For one that the project has moved on from, whose edits can no longer be told from the others'. */
  keepAsVersion(document: ProjectDocument): Promise<unknown>;
}

const keysOf = (projectId: string): string[] =>
  Object.keys(localStorage).filter((key) => key.startsWith(`draft:${projectId}:`));

export function discardOlderDrafts(projectId: string): void {
  for (const key of keysOf(projectId)) localStorage.removeItem(key);
}

export async function takeOlderDrafts(projectId: string, project: DraftTaker): Promise<void> {
  let isRestored = false;
  for (const key of keysOf(projectId)) {
    const { revision, saveId, document: stored } = JSON.parse(localStorage.getItem(key)!) as StoredDraft;
    const document = readArrangement<ProjectDocument>(stored);
    const isCurrent = revision === project.revision || (saveId !== undefined && saveId === project.lastSaveId);
    if (diff(project.document, document).length) {
      if (isCurrent && !isRestored) project.restore(document);
      else await project.keepAsVersion(document);
      isRestored ||= isCurrent;
    }
    localStorage.removeItem(key);
  }
}
