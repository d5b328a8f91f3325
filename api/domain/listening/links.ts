// What the owner of a listening link does with it.
import { randomBytes, randomUUID } from 'node:crypto';
import { ArrayOverlap, type FindOptionsWhere, LessThanOrEqual, MoreThan } from 'typeorm';
import { z } from 'zod';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits.js';
import { Audio } from '../audio/audio.js';
import { holdAudio, releaseAudio, replaceHeldAudio } from '../audio/library.js';
import { announce } from '../change-feed.js';
import { type Context, lock, type RequestContext, transaction } from '../context.js';
import { AppError, notFound, parseInput, userName } from '../errors.js';
import { getOwnResult } from '../jobs/follow-ups.js';
import { Job } from '../jobs/job.js';
import { findPage, type Page, type PageRequest } from '../paging.js';
import { countAttempt } from '../rate-limit.js';
import { setResultTags } from '../tags/result-tags.js';
import { DAY_MS, HOUR_MS, later } from '../time.js';
import { hashPassword } from '../users/passwords.js';
import { creditAccountOf, ownerIdOf } from '../users/visitors.js';
import { isOpen, linkTopic, ListeningLink, projectCommentsTopic } from './link.js';
import {
  audioIdsOf,
  findRelatedResults,
  hasSound,
  NOTHING_SHARED,
  titleOf,
  withOriginal,
  withResult,
} from './results.js';

const TOKEN_BYTES = 16;
/** A password costs a hash, and a link a row. */
const CHANGES_PER_HOUR = 120;

const SETTINGS = z.object({
  title: userName(LINK_LIMITS.titleLength).nullish(),
  days: z.int().min(1).max(LINK_LIMITS.mostDays).nullish(),
  /** An empty one is none. */
  password: z.string().trim().min(LINK_LIMITS.leastPasswordLength).max(200).or(z.literal('')).nullish(),
  allowsDownload: z.boolean().nullish(),
});
const VISITOR_SETTINGS = SETTINGS.extend({ days: z.int().min(1).max(LINK_LIMITS.mostVisitorDays).nullish() });

const CONTENT = z.object({
  jobIds: z.array(z.string()).min(1).max(LINK_LIMITS.versions),
  includesOriginal: z.boolean().nullish(),
});

export const linkClosed = (): AppError => new AppError('LINK_CLOSED', 'This link has ended, or never existed.');

const countChange = (ctx: RequestContext): Promise<void> =>
  countAttempt(ctx, { key: `links:${creditAccountOf(ctx)}`, max: CHANGES_PER_HOUR, windowMs: HOUR_MS });

export const announceLink = (ctx: Context, { token, projectId }: ListeningLink): Promise<void> =>
  announce(ctx, linkTopic(token), ...(projectId ? [projectCommentsTopic(projectId)] : []));

function requireSomethingToShare({ songs, allowsDownload }: Pick<ListeningLink, 'songs' | 'allowsDownload'>): void {
  if (!songs.length && !allowsDownload) throw new AppError('NOTHING_TO_HEAR', 'A ZIP can only be shared for download.');
}

export async function createLink(ctx: RequestContext, input: object): Promise<ListeningLink> {
  const { title, days, password, allowsDownload } = parseInput(ctx.user ? SETTINGS : VISITOR_SETTINGS, input);
  const { jobIds, includesOriginal } = parseInput(CONTENT, input);
  const ownerId = ownerIdOf(ctx);
  await countChange(ctx);
  const passwordHash = password ? await hashPassword(password) : null;
  return transaction(ctx, async (tx) => {
    const now = tx.app.now();
    await lock(tx, `links-of:${ownerId}`);
    const max = LINK_LIMITS.openLinks;
    if ((await tx.db.countBy(ListeningLink, { ownerId, expiresAt: MoreThan(now) })) >= max)
      throw new AppError('TOO_MANY_LINKS', `At most ${max} links may be open at once.`, { max });
    const jobs: Job[] = [];
    for (const id of new Set(jobIds)) jobs.push(await getOwnResult(tx, id));
    jobs.sort((a, b) => a.createdAt.getTime() - b.createdAt.getTime());
    let shared = NOTHING_SHARED;
    for (const job of jobs) shared = await withResult(tx, shared, job);
    const link = {
      ...(includesOriginal ? withOriginal(shared) : shared),
      ...{ id: randomUUID(), ownerId, passwordHash, allowsDownload: allowsDownload ?? false },
      token: randomBytes(TOKEN_BYTES).toString('hex'),
      title: title ?? [...(await titleOf(tx, jobs.at(-1)!))].slice(0, LINK_LIMITS.titleLength).join(''),
      expiresAt: later(now, (days ?? LINK_LIMITS[ctx.user ? 'usualDays' : 'mostVisitorDays']) * DAY_MS),
    };
    requireSomethingToShare(link);
    await tx.db.insert(ListeningLink, link);
    await holdAudio(tx, link.id, audioIdsOf(link));
    return tx.db.findOneByOrFail(ListeningLink, { id: link.id });
  });
}

function changeLink(
  ctx: RequestContext,
  id: string,
  change: (tx: RequestContext, link: ListeningLink) => Promise<Partial<ListeningLink>>,
): Promise<ListeningLink> {
  return transaction(ctx, async (tx) => {
    const where = { id, ownerId: ownerIdOf(tx) };
    const link = await tx.db.findOne(ListeningLink, { where, lock: { mode: 'for_no_key_update' } });
    if (!link) throw notFound('link');
    const fields = { ...(await change(tx, link)), revision: link.revision + 1 };
    const changed = Object.assign(link, fields);
    await tx.db.update(ListeningLink, id, fields);
    await replaceHeldAudio(tx, link.id, isOpen(changed, tx.app.now()) ? audioIdsOf(changed) : []);
    await announceLink(tx, changed);
    return changed;
  });
}

/** A link that has ended may have lost its audio, so it cannot be opened again. */
function requireOpen(ctx: Context, link: ListeningLink): void {
  if (!isOpen(link, ctx.app.now())) throw linkClosed();
}

/** What is left out stays as it is. `days` count from now. */
export async function updateLink(ctx: RequestContext, id: string, input: object): Promise<ListeningLink> {
  const { title, days, password, allowsDownload } = parseInput(ctx.user ? SETTINGS : VISITOR_SETTINGS, input);
  await countChange(ctx);
  const passwordHash = password ? await hashPassword(password) : null;
  return changeLink(ctx, id, async (tx, link) => {
    requireOpen(tx, link);
    const fields = {
      title: title ?? link.title,
      allowsDownload: allowsDownload ?? link.allowsDownload,
      expiresAt: days ? later(tx.app.now(), days * DAY_MS) : link.expiresAt,
      ...(password != null && { passwordHash, accessVersion: link.accessVersion + 1 }),
    };
    requireSomethingToShare({ ...link, ...fields });
    return fields;
  });
}

export const addVersion = (ctx: RequestContext, id: string, jobId: string): Promise<ListeningLink> =>
  changeLink(ctx, id, async (tx, link) => {
    requireOpen(tx, link);
    const job = await getOwnResult(tx, jobId);
    return link.jobIds.includes(job.id) ? {} : withResult(tx, link, job);
  });

export const revokeLink = (ctx: RequestContext, id: string): Promise<ListeningLink> =>
  changeLink(ctx, id, async (tx, link) =>
    isOpen(link, tx.app.now()) ? { isRevoked: true, expiresAt: tx.app.now() } : {},
  );

/** With their comments. */
export async function removeLinks(tx: Context, where: FindOptionsWhere<ListeningLink>): Promise<number> {
  const links = await tx.db.findBy(ListeningLink, where);
  for (const link of links) {
    await tx.db.delete(ListeningLink, link.id);
    await releaseAudio(tx, [link.id]);
    await announceLink(tx, link);
  }
  return links.length;
}

export async function deleteLink(ctx: RequestContext, id: string): Promise<void> {
  if (!(await transaction(ctx, (tx) => removeLinks(tx, { id, ownerId: ownerIdOf(tx) })))) throw notFound('link');
}

export const listOwnLinks = (ctx: RequestContext, page: PageRequest): Promise<Page<ListeningLink>> =>
  findPage(ctx, ListeningLink, page, { where: { ownerId: ownerIdOf(ctx) }, order: { createdAt: 'DESC', id: 'ASC' } });

const findOpenLinksOf = (ctx: Context, jobs: Job[]): Promise<ListeningLink[]> =>
  ctx.db.find(ListeningLink, {
    where: {
      ownerId: jobs[0].ownerId,
      jobIds: ArrayOverlap(jobs.map(({ id }) => id)),
      expiresAt: MoreThan(ctx.app.now()),
    },
    order: { createdAt: 'DESC' },
  });

/** The open links that share this result, or that it could join as another version. */
export async function findLinksNear(ctx: Context, job: Job): Promise<ListeningLink[]> {
  if (!(await hasSound(ctx, job))) return findOpenLinksOf(ctx, [job]);
  const links = await findOpenLinksOf(ctx, [job, ...(await findRelatedResults(ctx, job))]);
  return links.filter(({ songs }) => songs.length);
}

/** Sets a result's tags. Its links then show its new cover, or none where that was taken off. */
export const retagResult = (ctx: RequestContext, jobId: string, input: unknown): Promise<Job> =>
  transaction(ctx, async (tx) => {
    const job = await setResultTags(tx, jobId, input);
    const coverId = (await tx.db.findOneByOrFail(Audio, { id: job.outputId! })).tags?.coverId ?? null;
    for (const link of await findOpenLinksOf(tx, await tx.db.findBy(Job, { familyId: job.familyId })))
      if (link.coverId !== coverId) await changeLink(tx, link.id, async () => ({ coverId }));
    return job;
  });

export async function sweepLinks(ctx: Context): Promise<void> {
  const now = ctx.app.now();
  await ctx.db.query('DELETE FROM audio_holds USING listening_links WHERE id = holder_id AND expires_at <= $1', [now]);
  await transaction(ctx, (tx) =>
    removeLinks(tx, { expiresAt: LessThanOrEqual(later(now, -LINK_LIMITS.keptDays * DAY_MS)) }),
  );
}
