import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import path from 'node:path';
import { In } from 'typeorm';
import type { AudioAnalysis } from '../../../audio/core/meters/analysis.js';
import type { App } from '../app.js';
import type { Context, RequestContext } from '../context.js';
import { AppError, notFound } from '../errors.js';
import { DAY_MS, later } from '../time.js';
import { adoptVisitorWork, ownerIdOf } from '../users/visitors.js';
import { Audio, type AudioKind } from './audio.js';

/** Long enough to start a job with an upload, or to undo a deleted track. */
export const UNHELD_LIFETIME_MS = DAY_MS;

export const audioFolderOf = (audioId: string): string => `audio/${audioId}`;
export const blobKeyOf = (audioId: string, part: string): string => `${audioFolderOf(audioId)}/${part}`;

/** The blobs that an audio is born with. Any other is a copy, which is made again when it is needed. */
export const AUDIO_PARTS = ['file', 'peaks', 'profile', 'notes', 'thumbnail'] as const;

/** The local files that become one audio's blobs. Only `file` must exist. */
export type AudioParts = Record<(typeof AUDIO_PARTS)[number], string>;

export const partsIn = (folder: string, stem = 'audio'): AudioParts => ({
  file: path.join(folder, `${stem}-file`),
  peaks: path.join(folder, `${stem}-peaks`),
  profile: path.join(folder, `${stem}-profile`),
  notes: path.join(folder, `${stem}-notes`),
  thumbnail: path.join(folder, `${stem}-thumbnail`),
});

export interface NewAudio {
  ownerId: string;
  uploadedFrom?: string | null;
  name: string;
  kind?: AudioKind;
  picture?: Audio['picture'];
  analysis: AudioAnalysis;
  parts: AudioParts;
}

/** For a file that has a length but no samples of its own. */
export const unmeasured = (durationSeconds: number): AudioAnalysis => ({
  durationSeconds,
  sampleRateHz: 0,
  channels: 0,
  integratedLufs: null,
  loudnessRangeLu: null,
  truePeakDbtp: null,
  warnings: [],
});

export async function storeAudio(ctx: Context, { analysis, parts, ...fields }: NewAudio): Promise<Audio> {
  const now = ctx.app.now();
  const blobs = Object.entries(parts).filter(([, file]) => existsSync(file));
  const audio = ctx.db.create(Audio, {
    kind: 'AUDIO',
    ...analysis,
    ...fields,
    id: randomUUID(),
    sizeBytes: statSync(parts.file).size,
    storedBytes: blobs.reduce((sum, [, file]) => sum + statSync(file).size, 0),
    touchedAt: now,
    createdAt: now,
  });
  // The row comes first: after a crash it leads the sweep to the blobs.
  await ctx.db.insert(Audio, audio);
  for (const [part, file] of blobs) await ctx.app.blobs.put(blobKeyOf(audio.id, part), file);
  return audio;
}

export interface AudioFiles {
  path: string;
  profilePath?: string;
}

export async function openAudioFiles(app: App, audioId: string, scratchDir: string): Promise<AudioFiles> {
  const [file, profile] = await Promise.all(
    ['file', 'profile'].map((part) => app.blobs.localPath(blobKeyOf(audioId, part), scratchDir)),
  );
  if (!existsSync(file)) throw new AppError('AUDIO_MISSING', `The file of audio ${audioId} is gone.`);
  return { path: file, profilePath: existsSync(profile) ? profile : undefined };
}

/** In the order asked for. */
export async function getOwnAudios(ctx: RequestContext, ids: readonly string[]): Promise<Audio[]> {
  const find = (): Promise<Audio[]> => ctx.db.findBy(Audio, { id: In(ids), ownerId: ownerIdOf(ctx) });
  let found = await find();
  // An upload that was under way at the login was still stored as the visitor's.
  if (ctx.user && found.length < new Set(ids).size) found = await adoptVisitorWork(ctx, ctx.user).then(find);
  return ids.map((id) => {
    const audio = found.find((candidate) => candidate.id === id.toLowerCase());
    if (!audio) throw notFound('audio');
    return audio;
  });
}

export const getOwnAudio = async (ctx: RequestContext, id: string): Promise<Audio> =>
  (await getOwnAudios(ctx, [id]))[0];

export async function getOwnSound(ctx: RequestContext, id: string): Promise<Audio> {
  const audio = await getOwnAudio(ctx, id);
  if (audio.kind !== 'AUDIO') throw new AppError('NOT_AUDIO', `${audio.name} is not audio.`, { name: audio.name });
  return audio;
}

/** A job, project, mix or link holds the audio that it needs, and held audio is never removed. */
export async function holdAudio(tx: Context, holderId: string, audioIds: readonly string[]): Promise<void> {
  await tx.db.query('INSERT INTO audio_holds SELECT unnest($2::uuid[]), $1 ON CONFLICT DO NOTHING', [
    holderId,
    audioIds,
  ]);
}

export async function releaseAudio(tx: Context, holderIds: readonly string[]): Promise<void> {
  await tx.db.query('DELETE FROM audio_holds WHERE holder_id = ANY($1)', [holderIds]);
}

/** Holds just these. What is let go stays another day, so that an undo can bring it back. */
export async function replaceHeldAudio(tx: Context, holderId: string, audioIds: readonly string[]): Promise<void> {
  await tx.db.query(
    `WITH released AS (DELETE FROM audio_holds WHERE holder_id = $1 AND audio_id <> ALL($2) RETURNING audio_id)
     UPDATE audio SET touched_at = $3 WHERE id IN (SELECT audio_id FROM released)`,
    [holderId, audioIds, tx.app.now()],
  );
  await holdAudio(tx, holderId, audioIds);
}

export async function removeUnheldAudio(ctx: Context, audioId: string): Promise<void> {
  await ctx.db.transaction(async (db) => {
    const [, removed] = await db.query<[unknown, number]>(
      'DELETE FROM audio WHERE id = $1 AND NOT EXISTS (SELECT FROM audio_holds WHERE audio_id = $1)',
      [audioId],
    );
    if (!removed) return;
    await releaseAudio({ ...ctx, db }, [audioId]);
    // Before the commit, so that a failure leaves the row for the next sweep.
    await ctx.app.blobs.removeFolder(audioFolderOf(audioId));
  });
}

export async function sweepAudio(ctx: Context): Promise<void> {
  const unheld = await ctx.db.query<{ id: string }[]>(
    'SELECT id FROM audio WHERE touched_at <= $1 AND NOT EXISTS (SELECT FROM audio_holds WHERE audio_id = audio.id)',
    [later(ctx.app.now(), -UNHELD_LIFETIME_MS)],
  );
  for (const { id } of unheld) await removeUnheldAudio(ctx, id);
}
