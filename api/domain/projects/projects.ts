import { randomUUID } from 'node:crypto';
import { type Arrangement, audioIdsOf, createArrangement } from '../../../audio/core/mixer/arrangement.js';
import { arrangementOf, type ProjectDocument } from '../../../audio/core/mixer/project-document.js';
import { PROJECT_DEFAULTS } from '../../../audio/core/mixer/project-options.js';
import { colorOfNewTrack } from '../../../audio/core/mixer/track-colors.js';
import { requireRoomForRow } from '../audio/allowance.js';
import { releaseAudio, replaceHeldAudio } from '../audio/library.js';
import { announce } from '../change-feed.js';
import { type Context, lock, type RequestContext, requireUser, transaction } from '../context.js';
import { logChange, type Subject } from '../edits/edit-log.js';
import { notFound, parseInput } from '../errors.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { requirePaidPlan } from '../users/restriction.js';
import { documentOf, Project, projectTopic } from './project.js';
import { ProjectVersion } from './project-version.js';
import { DETAILS, validateDocument } from './validate.js';

const FEATURE = 'DAW_PROJECT';

/** GraphQL callers send null as readily as nothing. */
export const withoutNulls = (input: object): object =>
  Object.fromEntries(Object.entries(input).filter(([, value]) => value != null));

export const subjectOf = ({ id, revision }: Project): Subject => ({ kind: 'project', id, revision });

export async function getOwnProject(ctx: RequestContext, id: string): Promise<Project> {
  const project = await ctx.db.findOneBy(Project, { id, userId: requireUser(ctx).id });
  if (!project) throw notFound('project');
  return project;
}

export const listOwnProjects = (ctx: RequestContext, page: PageRequest): Promise<Page<Project>> =>
  findPage(ctx, Project, page, { where: { userId: requireUser(ctx).id }, order: { updatedAt: 'DESC', id: 'ASC' } });

/** A project holds its own audio, and that of its versions. */
export async function holdProjectAudio(tx: Context, projectId: string, arrangement: Arrangement): Promise<void> {
  const versions = await tx.db.findBy(ProjectVersion, { projectId });
  const audioIds = new Set([...audioIdsOf(arrangement), ...versions.flatMap((version) => version.audioIds)]);
  await replaceHeldAudio(tx, projectId, [...audioIds]);
}

function columnsOf(document: ProjectDocument): Partial<Project> {
  const { title, bpm, musicKey, timeSignature } = document;
  return { title, bpm: Math.round(bpm), exactBpm: bpm, musicKey, timeSignature, arrangement: arrangementOf(document) };
}

const NEW_PROJECT = DETAILS.extend({ tempoBpm: DETAILS.shape.bpm.optional() });

export function createProject(ctx: RequestContext, input: object, arrangement = createArrangement()): Promise<Project> {
  const userId = requirePaidPlan(ctx, FEATURE).id;
  const { tempoBpm, ...details } = parseInput(NEW_PROJECT, { ...PROJECT_DEFAULTS, ...withoutNulls(input) });
  const status = arrangement.tracks.length ? 'ACTIVE' : 'DRAFT';
  const tracks = arrangement.tracks.map((track, index) => ({ ...track, color: track.color ?? colorOfNewTrack(index) }));
  return transaction(ctx, async (tx) => {
    await requireRoomForRow(tx, 'projects', Project);
    const id = randomUUID();
    const document = await validateDocument(tx, { ...arrangement, ...details, bpm: tempoBpm ?? details.bpm, tracks });
    const now = tx.app.now();
    await tx.db.insert(Project, { ...columnsOf(document), id, userId, status, createdAt: now, updatedAt: now });
    await holdProjectAudio(tx, id, document);
    return getOwnProject(tx, id);
  });
}

export async function duplicateProject(ctx: RequestContext, id: string, title?: string | null): Promise<Project> {
  const document = documentOf(await getOwnProject(ctx, id));
  return createProject(ctx, { ...document, ...withoutNulls({ title }) }, arrangementOf(document));
}

/** Every change is made inside one of these, one at a time. */
export function withProjectLocked<Result>(
  ctx: RequestContext,
  id: string,
  work: (tx: RequestContext, project: Project) => Promise<Result>,
): Promise<Result> {
  return transaction(ctx, async (tx) => {
    await lock(tx, projectTopic(id));
    const project = await getOwnProject(tx, id);
    requirePaidPlan(tx, FEATURE);
    return work(tx, project);
  });
}

/** Stores a valid document whose edits are logged, and returns the project as it then is. */
export async function storeDocument(
  tx: RequestContext,
  project: Project,
  document: ProjectDocument,
  more: Pick<Project, 'revision'> & Partial<Pick<Project, 'status' | 'lastSaveId'>>,
): Promise<Project> {
  const { status = project.status } = more;
  const changes = {
    lastSaveId: null,
    ...more,
    ...columnsOf(document),
    status: status === 'DRAFT' && document.tracks.length ? 'ACTIVE' : status,
    updatedAt: tx.app.now(),
  };
  await tx.db.update(Project, project.id, changes);
  if (`${audioIdsOf(document)}` !== `${audioIdsOf(project.arrangement)}`)
    await holdProjectAudio(tx, project.id, document);
  await announce(tx, projectTopic(project.id));
  return Object.assign(new Project(), project, changes);
}

/** A change that the server works out itself. Open editors get it as one more edit. */
export async function replaceDocument(
  tx: RequestContext,
  project: Project,
  changed: unknown,
  more: Partial<Pick<Project, 'status' | 'lastSaveId'>> = {},
): Promise<Project> {
  const before = documentOf(project);
  const document = await validateDocument(tx, changed, before);
  await logChange(tx, subjectOf(project), before, document);
  return storeDocument(tx, project, document, { ...more, revision: project.revision + 1 });
}

export const changeProject = (
  ctx: RequestContext,
  id: string,
  change: (document: ProjectDocument) => ProjectDocument,
): Promise<Project> =>
  withProjectLocked(ctx, id, (tx, project) => replaceDocument(tx, project, change(documentOf(project))));

export function deleteProject(ctx: RequestContext, id: string): Promise<void> {
  return transaction(ctx, async (tx) => {
    await lock(tx, projectTopic(id));
    await tx.db.delete(Project, (await getOwnProject(tx, id)).id);
    await releaseAudio(tx, [id]);
    await announce(tx, projectTopic(id));
  });
}
