import { In } from 'typeorm';
import { z } from 'zod';
import { MAX_TITLE_LENGTH } from '../../../audio/core/mixer/project-options.js';
import { Audio } from '../audio/audio.js';
import { removeUnheldAudio } from '../audio/library.js';
import { type RequestContext, transaction } from '../context.js';
import { AppError, notFound, parseInput, userName } from '../errors.js';
import { Job, UNFINISHED } from '../jobs/job.js';
import { cancelJob } from '../jobs/lifecycle.js';
import { expireResults } from '../jobs/sweep.js';
import { removeLinks } from '../listening/links.js';
import { deleteMix } from '../mixes/mixes.js';
import { deleteProject } from '../projects/projects.js';
import { ownerIdOf } from '../users/visitors.js';
import { gatherSongs } from './gather.js';
import { loadHoldings } from './holdings.js';
import type { Song, SongPartKind } from './song.js';

export const listOwnSongs = async (ctx: RequestContext): Promise<Song[]> =>
  gatherSongs(await loadHoldings(ctx, ownerIdOf(ctx)));

const plain = (text: string): string => text.normalize('NFKC').toLowerCase();

/** Every word must be in the song's title, or in that of a part. */
export function searchSongs(songs: Song[], search: string | null | undefined): Song[] {
  const words = plain(parseInput(z.object({ search: userName(MAX_TITLE_LENGTH, 0) }), { search: search ?? '' }).search);
  if (!words) return songs;
  return songs.filter((song) => {
    const text = plain([song, ...song.parts].map(({ title }) => title).join('\n'));
    return words.split(' ').every((word) => text.includes(word));
  });
}

export function findSong(songs: Song[], anyId: string): Song {
  const id = anyId.toLowerCase();
  const song = songs.find(({ audioIds, parts }) => audioIds.includes(id) || parts.some((part) => part.id === id));
  if (!song) throw notFound('song');
  return song;
}

/** Each of its files takes the name, so that it outlasts any one of them. */
export async function renameSong(ctx: RequestContext, id: string, name: string): Promise<Song> {
  const { title } = parseInput(z.object({ title: userName(MAX_TITLE_LENGTH) }), { title: name });
  const song = findSong(await listOwnSongs(ctx), id);
  await ctx.db.update(Audio, { id: In(song.audioIds) }, { songTitle: title });
  return { ...song, title };
}

/** A file that another song has borrowed stays. */
export async function deleteSong(ctx: RequestContext, id: string, seenUpdatedAt?: Date | null): Promise<void> {
  const { parts, jobIds, audioIds, updatedAt } = findSong(await listOwnSongs(ctx), id);
  if (seenUpdatedAt && updatedAt > seenUpdatedAt) throw new AppError('SONG_CHANGED', 'The song has newer work.');
  const idsOf = (kind: SongPartKind): string[] => parts.flatMap((part) => (part.kind === kind ? part.id : []));
  const unfinished = await ctx.db.find(Job, {
    select: { id: true },
    where: { id: In(jobIds), status: In(UNFINISHED) },
  });
  for (const job of unfinished) await cancelJob(ctx, job.id);
  await transaction(ctx, async (tx) => {
    await removeLinks(tx, { id: In(idsOf('LINK')) });
    for (const projectId of idsOf('PROJECT')) await deleteProject(tx, projectId);
    for (const mixId of idsOf('MIX')) await deleteMix(tx, mixId);
    await tx.db.update(Job, { id: In(jobIds) }, { expiresAt: tx.app.now() });
    await expireResults(tx, jobIds);
    // Due for the sweep at once, should this process die before the loop below ends.
    await tx.db.update(Audio, { id: In(audioIds) }, { touchedAt: new Date(0), songTitle: null });
  });
  for (const audioId of audioIds) await removeUnheldAudio(ctx, audioId);
}
