import { randomUUID } from 'node:crypto';
import { In, IsNull, Not } from 'typeorm';
import { z } from 'zod';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits.js';
import { recordAdminAction } from '../admin/record.js';
import { Audio } from '../audio/audio.js';
import { type Context, lock, type RequestContext, transaction } from '../context.js';
import { AppError, notFound, parseInput, userName, userText } from '../errors.js';
import { queueMail } from '../mail/outbox.js';
import { countAttempt, isFirstInWindow } from '../rate-limit.js';
import { sign } from '../secrets.js';
import { MINUTE_MS } from '../time.js';
import { addressIdOf, ownerIdOf } from '../users/visitors.js';
import { isOpen, ListeningComment, ListeningLink } from './link.js';
import { announceLink, linkClosed } from './links.js';
import { callerIdOf, type LinkKeys, type Visit, visitLink } from './visit.js';

const MAIL_PAUSE_MS = 30 * MINUTE_MS;

const COMMENT = z
  .object({
    name: userName(LINK_LIMITS.nameLength),
    text: z
      .string()
      .overwrite((text) => text.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, ''))
      .pipe(userText(LINK_LIMITS.commentLength)),
    parentId: z.guid().nullish(),
    songKey: z.string().nullish(),
    versionNumber: z.int().nullish(),
    startSeconds: z.number().min(0).nullish(),
    endSeconds: z.number().nullish(),
  })
  .refine(({ startSeconds, endSeconds }) => endSeconds == null || (startSeconds != null && endSeconds > startSeconds), {
    path: ['endSeconds'],
    message: 'A range ends after it starts',
  });

type Place = Pick<ListeningComment, 'parentId' | 'songKey' | 'versionNumber' | 'startSeconds' | 'endSeconds'>;

const authorKeyOf = (ctx: RequestContext, linkId: string): string =>
  sign(ctx.app, 'author', linkId, callerIdOf(ctx) ?? '');

export const isOwnComment = (ctx: RequestContext, { linkId, authorKey }: ListeningComment): boolean =>
  authorKeyOf(ctx, linkId) === authorKey;

/** Oldest first. */
export const listComments = (ctx: Context, linkId: string): Promise<ListeningComment[]> =>
  ctx.db.find(ListeningComment, { where: { linkId }, order: { createdAt: 'ASC', id: 'ASC' } });

async function getComment(ctx: Context, id: string, linkId?: string): Promise<ListeningComment> {
  const comment = await ctx.db.findOneBy(ListeningComment, { id, ...(linkId && { linkId }) });
  if (!comment) throw notFound('comment');
  return comment;
}

/** A reply stands under the comment that began its thread, and has no place of its own. */
async function placeOf(tx: Context, link: ListeningLink, asked: z.infer<typeof COMMENT>): Promise<Place> {
  const nowhere = { parentId: null, songKey: null, versionNumber: null, startSeconds: null, endSeconds: null };
  if (asked.parentId) {
    const { id, parentId, songKey } = await getComment(tx, asked.parentId, link.id);
    return { ...nowhere, parentId: parentId ?? id, songKey };
  }
  if (!link.songs.length) return nowhere;
  const song = asked.songKey ? link.songs.find(({ key }) => key === asked.songKey) : link.songs[0];
  const version = song?.versions.findLast(({ number }) => number === (asked.versionNumber ?? number));
  if (!song || !version) throw notFound('version');
  const audios = await tx.db.findBy(Audio, { id: In(song.versions.map(({ audioId }) => audioId)) });
  const durationSeconds = Math.max(...audios.map((audio) => audio.durationSeconds));
  const { startSeconds = null, endSeconds = null } = asked;
  // A player's clock may run a little past the end.
  if ((endSeconds ?? startSeconds ?? 0) > durationSeconds + 1) {
    const field = endSeconds === null ? 'startSeconds' : 'endSeconds';
    throw new AppError('BAD_INPUT', `${field}: Past the end of the song`, {
      field,
      rule: 'max.number',
      bound: durationSeconds,
    });
  }
  return { parentId: null, songKey: song.key, versionNumber: version.number, startSeconds, endSeconds };
}

export async function addComment(ctx: RequestContext, keys: LinkKeys, input: unknown): Promise<ListeningComment> {
  const asked = parseInput(COMMENT, input);
  const { link, isOwner } = await visitLink(ctx, keys);
  if (!isOpen(link, ctx.app.now())) throw linkClosed();
  const key = `comment:${isOwner ? link.ownerId : addressIdOf(ctx)}`;
  await countAttempt(ctx, { key, max: LINK_LIMITS.commentsPerMinute, windowMs: MINUTE_MS });
  return transaction(ctx, async (tx) => {
    await lock(tx, `comments:${link.id}`);
    const max = LINK_LIMITS.comments;
    if ((await tx.db.countBy(ListeningComment, { linkId: link.id })) >= max)
      throw new AppError('TOO_MANY_COMMENTS', `A link takes ${max} comments.`, { max });
    const id = randomUUID();
    const author = { authorKey: authorKeyOf(tx, link.id), authorName: asked.name, isByOwner: isOwner };
    await tx.db.insert(ListeningComment, {
      ...(await placeOf(tx, link, asked)),
      ...author,
      id,
      linkId: link.id,
      text: asked.text,
    });
    if (!isOwner && (await isFirstInWindow(tx, `comment-mail:${link.id}`, MAIL_PAUSE_MS)))
      await queueMail(tx, { id: link.ownerId }, 'NEW_COMMENT', { title: link.title, authorName: asked.name });
    await announceLink(tx, link);
    return getComment(tx, id);
  });
}

function requireSay(ctx: RequestContext, { isOwner }: Visit, comment: ListeningComment): void {
  if (!isOwner && !isOwnComment(ctx, comment))
    throw new AppError('FORBIDDEN', "Only its author or the link's owner may do this.");
}

export async function resolveComment(
  ctx: RequestContext,
  keys: LinkKeys,
  id: string,
  isResolved: boolean,
): Promise<ListeningComment> {
  const visit = await visitLink(ctx, keys);
  const comment = await getComment(ctx, id, visit.link.id);
  requireSay(ctx, visit, comment);
  await ctx.db.update(ListeningComment, comment.id, { isResolved });
  await announceLink(ctx, visit.link);
  return Object.assign(comment, { isResolved });
}

/** With its replies. An admin needs only the comment's id, and hears nothing by it. */
export function removeComment(ctx: RequestContext, id: string, pass?: string | null): Promise<void> {
  return transaction(ctx, async (tx) => {
    const comment = await getComment(tx, id);
    const link = await tx.db.findOneByOrFail(ListeningLink, { id: comment.linkId });
    const isModerating = tx.user?.role === 'admin' && tx.user.id !== link.ownerId && !isOwnComment(tx, comment);
    if (isModerating) await recordAdminAction(tx, 'COMMENT_REMOVED', link.title, { author: comment.authorName });
    else requireSay(tx, await visitLink(tx, { token: link.token, pass }), comment);
    await tx.db.delete(ListeningComment, comment.id);
    await announceLink(tx, link);
  });
}

export interface ProjectComment {
  token: string;
  comment: ListeningComment;
  replyCount: number;
}

/** The pinned comments of every link that the caller has made from that project, in the order of their times. */
export async function listProjectComments(ctx: RequestContext, projectId: string): Promise<ProjectComment[]> {
  const links = await ctx.db.findBy(ListeningLink, { projectId, ownerId: ownerIdOf(ctx) });
  const linkId = In(links.map(({ id }) => id));
  const replies = await ctx.db.find(ListeningComment, {
    select: { id: true, parentId: true },
    where: { linkId, parentId: Not(IsNull()) },
  });
  const pinned = await ctx.db.find(ListeningComment, {
    where: { linkId, startSeconds: Not(IsNull()) },
    order: { startSeconds: 'ASC', id: 'ASC' },
    take: LINK_LIMITS.comments,
  });
  return pinned.map((comment) => ({
    comment,
    token: links.find(({ id }) => id === comment.linkId)!.token,
    replyCount: replies.filter(({ parentId }) => parentId === comment.id).length,
  }));
}

export async function countComments(
  ctx: Context,
  linkIds: readonly string[],
): Promise<{ all: number; unresolved: number }[]> {
  const rows = await ctx.db.query<{ linkId: string; all: number; unresolved: number }[]>(
    `SELECT link_id AS "linkId", count(*)::int AS all, (count(*) FILTER (WHERE parent_id IS NULL AND NOT is_resolved))::int AS unresolved
     FROM listening_comments WHERE link_id = ANY($1) GROUP BY link_id`,
    [linkIds],
  );
  return linkIds.map((id) => rows.find(({ linkId }) => linkId === id) ?? { all: 0, unresolved: 0 });
}
