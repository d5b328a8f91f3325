import type { Changes, EditAnswer } from '../../../audio/core/edits/changes.js';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document.js';
import { type RequestContext, requireUser } from '../context.js';
import { EDIT_REQUEST } from '../edits/apply-edits.js';
import { changesSince, takeEdits } from '../edits/edit-log.js';
import { notFound, parseInput } from '../errors.js';
import { documentOf, Project } from './project.js';
import { getOwnProject, storeDocument, subjectOf, withProjectLocked } from './projects.js';
import { validateDocument } from './validate.js';

export function editProject(ctx: RequestContext, input: unknown): Promise<EditAnswer<ProjectDocument>> {
  const { id, sinceRevision, edits } = parseInput(EDIT_REQUEST, input);
  return withProjectLocked(ctx, id, async (tx, project) => {
    const { document, revision, refusals } = await takeEdits(
      tx,
      { ...subjectOf(project), document: documentOf(project) },
      edits,
      (after, before) => validateDocument(tx, after, before),
    );
    const head = revision > project.revision ? await storeDocument(tx, project, document, { revision }) : project;
    const changes = await changesSince(tx, head, sinceRevision ?? project.revision, async () => ({
      document,
      revision,
    }));
    return { changes, refusals };
  });
}

export async function projectChanges(
  ctx: RequestContext,
  id: string,
  sinceRevision: number,
): Promise<Changes<ProjectDocument>> {
  const head = await ctx.db.findOne(Project, {
    where: { id, userId: requireUser(ctx).id },
    select: { id: true, revision: true, updatedAt: true },
  });
  if (!head) throw notFound('project');
  return changesSince(ctx, head, sinceRevision, async () => {
    const project = await getOwnProject(ctx, id);
    return { document: documentOf(project), revision: project.revision };
  });
}
