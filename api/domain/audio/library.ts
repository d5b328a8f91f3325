import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import path from 'node:path';
import { In } from 'typeorm';
import type { AudioAnalysis } from '../../../audio/core/analysis.js';
import { ownerIdOf } from '../accounts/visitors.js';
import type { Context, RequestContext } from '../context.js';
import { notFound } from '../errors.js';
import { DAY_MS, later } from '../time.js';
import { Audio } from './audio.js';

/** Long enough to start a job with an upload, or to undo a deleted track. */
const UNHELD_LIFETIME_MS = DAY_MS;

const folderOf = (audioId: string): string => `audio/${audioId}`;
export const blobKeyOf = (audioId: string, part: string): string => `${folderOf(audioId)}/${part}`;

/** The local files that become one audio's blobs. Only `file` must exist. */
export type AudioParts = Record<'file' | 'peaks' | 'profile', string>;

export const partsIn = (folder: string, stem = 'audio'): AudioParts => ({
  file: path.join(folder, `${stem}-file`),
  peaks: path.join(folder, `${stem}-peaks`),
  profile: path.join(folder, `${stem}-profile`),
});

export interface NewAudio {
  ownerId: string;
  name: string;
  analysis: AudioAnalysis;
  parts: AudioParts;
}

export async function storeAudio(ctx: Context, { analysis, parts, ...fields }: NewAudio): Promise<Audio> {
  const now = ctx.app.now();
  const sizeBytes = (await stat(parts.file)).size;
  const audio = ctx.db.create(Audio, {
    ...analysis,
    ...fields,
    id: randomUUID(),
    sizeBytes,
    touchedAt: now,
    createdAt: now,
  });
  // The row comes first: after a crash it leads the sweep to the blobs.
  await ctx.db.insert(Audio, audio);
  for (const [part, file] of Object.entries(parts)) {
    if (existsSync(file)) await ctx.app.blobs.put(blobKeyOf(audio.id, part), file);
  }
  return audio;
}

/** In the order asked for. */
export async function getOwnAudios(ctx: RequestContext, ids: readonly string[]): Promise<Audio[]> {
  const found = await ctx.db.findBy(Audio, { id: In(ids), ownerId: ownerIdOf(ctx) });
  return ids.map((id) => {
    const audio = found.find((candidate) => candidate.id === id.toLowerCase());
    if (!audio) throw notFound('audio');
    return audio;
  });
}

export const getOwnAudio = async (ctx: RequestContext, id: string): Promise<Audio> =>
  (await getOwnAudios(ctx, [id]))[0];

/** A job, project or mix holds the audio that it needs, and held audio is never removed. */
export async function holdAudio(tx: Context, holderId: string, audioIds: readonly string[]): Promise<void> {
  await tx.db.query('INSERT INTO audio_holds SELECT unnest($2::uuid[]), $1 ON CONFLICT DO NOTHING', [
    holderId,
    audioIds,
  ]);
}

export async function releaseAudio(tx: Context, holderIds: readonly string[]): Promise<void> {
  await tx.db.query('DELETE FROM audio_holds WHERE holder_id = ANY($1)', [holderIds]);
}

export async function removeUnheldAudio(ctx: Context, audioId: string): Promise<void> {
  await ctx.db.transaction(async (db) => {
    const [, removed] = await db.query<[unknown, number]>(
      'DELETE FROM audio WHERE id = $1 AND NOT EXISTS (SELECT FROM audio_holds WHERE audio_id = $1)',
      [audioId],
    );
    // Before the commit, so that a failure leaves the row for the next sweep.
    if (removed) await ctx.app.blobs.removeFolder(folderOf(audioId));
  });
}

export async function sweepAudio(ctx: Context): Promise<void> {
  const unheld = await ctx.db.query<{ id: string }[]>(
    'SELECT id FROM audio WHERE touched_at <= $1 AND NOT EXISTS (SELECT FROM audio_holds WHERE audio_id = audio.id)',
    [later(ctx.app.now(), -UNHELD_LIFETIME_MS)],
  );
  for (const { id } of unheld) await removeUnheldAudio(ctx, id);
}
