// What a listener may reach. Nothing here gives out an id of the owner's, or of their files and jobs.
import path from 'node:path';
import { safeFileName } from '../../../audio/node/files/safe-name.js';
import { Audio } from '../audio/audio.js';
import type { Context, RequestContext } from '../context.js';
import { AppError } from '../errors.js';
import { countAttempt, forgiveAttempt } from '../rate-limit.js';
import { isSameSecret, sign } from '../secrets.js';
import { signLink } from '../storage/signed-links.js';
import { MINUTE_MS } from '../time.js';
import { isPassword } from '../users/passwords.js';
import { addressIdOf, visitorIdOf } from '../users/visitors.js';
import { isOpen, ListeningLink } from './link.js';
import { linkClosed } from './links.js';
import { audioIdsOf } from './results.js';

const GUESSES = { fromOneAddress: 10, inAll: 100, windowMs: 15 * MINUTE_MS };

export interface LinkKeys {
  token: string;
  pass?: string | null;
}

export interface Visit {
  link: ListeningLink;
  isOwner: boolean;
}

const passOf = ({ app }: Context, { id, accessVersion }: ListeningLink): string =>
  sign(app, 'pass', id, `${accessVersion}`);

export const callerIdOf = (ctx: RequestContext): string | null => ctx.user?.id ?? visitorIdOf(ctx);

export async function findOpenLink(ctx: Context, token: string): Promise<ListeningLink | null> {
  const link = await ctx.db.findOneBy(ListeningLink, { token });
  return link && isOpen(link, ctx.app.now()) ? link : null;
}

/** Its owner needs no password, and can still read the comments once it has ended. */
export async function visitLink(ctx: RequestContext, { token, pass }: LinkKeys): Promise<Visit> {
  const link = await ctx.db.findOneBy(ListeningLink, { token });
  if (link && link.ownerId === callerIdOf(ctx)) return { link, isOwner: true };
  if (!link || !isOpen(link, ctx.app.now())) throw linkClosed();
  if (link.passwordHash && !isSameSecret(passOf(ctx, link), pass ?? ''))
    throw new AppError('LINK_LOCKED', 'This link needs its password.');
  return { link, isOwner: false };
}

/** Gives a pass, which lasts until the password changes. */
export async function unlockLink(ctx: RequestContext, token: string, password: string): Promise<string> {
  const link = await findOpenLink(ctx, token);
  if (!link) throw linkClosed();
  if (!link.passwordHash) return passOf(ctx, link);
  const { fromOneAddress, inAll, windowMs } = GUESSES;
  const limits = [
    { key: `unlock-from:${addressIdOf(ctx)}`, max: fromOneAddress, windowMs },
    { key: `unlock:${link.id}`, max: inAll, windowMs },
  ];
  for (const limit of limits) await countAttempt(ctx, limit);
  if (!(await isPassword(password.trim(), link.passwordHash)))
    throw new AppError('WRONG_LINK_PASSWORD', 'The password is wrong.');
  for (const limit of limits) await forgiveAttempt(ctx, limit);
  return passOf(ctx, link);
}

/** Stands for a file on this link alone. */
export const fileKeyOf = ({ app }: Context, link: ListeningLink, audioId: string): string =>
  sign(app, 'shared-file', link.id, audioId).slice(0, 22);

export type SharedPart = 'playback' | 'compact' | 'file' | 'thumbnail';

export const sharedUrlOf = (ctx: RequestContext, link: ListeningLink, audioId: string, part: SharedPart): string =>
  signLink(ctx, `/shared/${link.token}/${link.accessVersion}/${fileKeyOf(ctx, link, audioId)}/${part}`);

/** By the titles that the listener sees. A master's own name tells what the owner called its song and its reference. */
export function sharedNameOf({ title, songs }: ListeningLink, { id, name }: Audio): string {
  const extension = path.extname(name);
  for (const [at, song] of songs.entries()) {
    const version = song.versions.find(({ audioId }) => audioId === id);
    if (!version) continue;
    const prefix = song.title && `${String(at + 1).padStart(2, '0')} `;
    const suffix = song.versions.length > 1 ? ` (v${version.number})` : '';
    return safeFileName(song.title || title, { prefix, ending: suffix + extension });
  }
  return safeFileName(title, { ending: extension });
}

export interface SharedFileKeys {
  token: string;
  accessVersion: string;
  fileKey: string;
  part: string;
}

/** Asked for each request, which is what ends the audio links of a link that is revoked. Null where it is refused. */
export async function findSharedFile(
  ctx: Context,
  keys: SharedFileKeys,
): Promise<{ link: ListeningLink; audio: Audio } | null> {
  const link = await findOpenLink(ctx, keys.token);
  if (!link || `${link.accessVersion}` !== keys.accessVersion || (keys.part === 'file' && !link.allowsDownload))
    return null;
  const id = audioIdsOf(link).find((audioId) => fileKeyOf(ctx, link, audioId) === keys.fileKey);
  const audio = id && (await ctx.db.findOneBy(Audio, { id }));
  return audio ? { link, audio } : null;
}
