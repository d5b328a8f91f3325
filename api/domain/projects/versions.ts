import { z } from 'zod';
import { audioIdsOf } from '../../../audio/core/mixer/arrangement.js';
import type { ProjectDocument } from '../../../audio/core/mixer/project-document.js';
import { MAX_TITLE_LENGTH, MAX_VERSIONS } from '../../../audio/core/mixer/project-options.js';
import type { Context, RequestContext } from '../context.js';
import { AppError, notFound, parseInput, userName } from '../errors.js';
import { documentOf } from './project.js';
import { ProjectVersion } from './project-version.js';
import { getOwnProject, holdProjectAudio, withProjectLocked } from './projects.js';
import { validateDocument } from './validate.js';

const NEW_VERSION = z.object({
  projectId: z.string(),
  name: userName(MAX_TITLE_LENGTH),
  document: z.unknown().optional(),
});

export const versionsOf = (ctx: Context, projectId: string): Promise<ProjectVersion[]> =>
  ctx.db.find(ProjectVersion, { where: { projectId }, order: { createdAt: 'DESC', id: 'ASC' } });

export function keepVersion(ctx: RequestContext, input: unknown): Promise<ProjectVersion> {
  const { projectId, name, document: given } = parseInput(NEW_VERSION, input);
  return withProjectLocked(ctx, projectId, async (tx, project) => {
    if ((await tx.db.countBy(ProjectVersion, { projectId })) >= MAX_VERSIONS)
      throw new AppError('TOO_MANY_PROJECT_VERSIONS', `A project may keep ${MAX_VERSIONS} versions.`, {
        max: MAX_VERSIONS,
      });
    const document = given ? await validateDocument(tx, given) : documentOf(project);
    const fields = { audioIds: audioIdsOf(document), trackCount: document.tracks.length, createdAt: tx.app.now() };
    const [{ id }] = (await tx.db.insert(ProjectVersion, { ...fields, projectId, name, document })).identifiers;
    await holdProjectAudio(tx, project.id, project.arrangement);
    return tx.db.findOneByOrFail(ProjectVersion, { id });
  });
}

async function getOwnVersion(ctx: RequestContext, id: string): Promise<ProjectVersion> {
  const version = await ctx.db.findOne(ProjectVersion, {
    where: { id },
    select: { id: true, projectId: true, document: true },
  });
  if (!version) throw notFound('project');
  await getOwnProject(ctx, version.projectId);
  return version;
}

export const documentOfVersion = async (ctx: RequestContext, id: string): Promise<ProjectDocument> =>
  (await getOwnVersion(ctx, id)).document;

export async function deleteVersion(ctx: RequestContext, id: string): Promise<void> {
  const { projectId } = await getOwnVersion(ctx, id);
  await withProjectLocked(ctx, projectId, async (tx, { arrangement }) => {
    await tx.db.delete(ProjectVersion, id);
    await holdProjectAudio(tx, projectId, arrangement);
  });
}
