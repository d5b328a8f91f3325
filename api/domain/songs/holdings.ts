// All that an owner has stored, in the few columns that say what belongs together.
import type { Audio } from '../audio/audio.js';
import type { Context } from '../context.js';
import type { Job } from '../jobs/job.js';
import type { SongPart } from './song.js';

export interface HeldAudio extends Pick<Audio, 'id' | 'name' | 'songTitle' | 'createdAt' | 'touchedAt'> {
  bytes: number;
  holderIds: string[];
}

type JobColumn = 'id' | 'kind' | 'origin' | 'status' | 'title' | 'familyId' | 'inputAudioIds' | 'sourceId';

export interface HeldJob extends Pick<Job, JobColumn | 'referenceId' | 'createdAt' | 'expiresAt'> {
  /** The project or mix that it renders. */
  subjectId: string | null;
}

/** A project, mix or link. */
export interface Keeper extends SongPart {
  jobIds: string[];
  expiresAt: Date | null;
}

/** Each list is oldest first. */
export interface Holdings {
  audios: HeldAudio[];
  jobs: HeldJob[];
  keepers: Keeper[];
}

export async function loadHoldings(ctx: Context, ownerId: string): Promise<Holdings> {
  const now = ctx.app.now();
  const audios = await ctx.db.query<HeldAudio[]>(
    `SELECT id, name, song_title AS "songTitle", created_at AS "createdAt", touched_at AS "touchedAt",
       COALESCE(stored_bytes, size_bytes)::float8 AS bytes,
       ARRAY(SELECT holder_id FROM audio_holds WHERE audio_id = id ORDER BY 1) AS "holderIds"
     FROM audio WHERE owner_id = $1 AND kind <> 'IMAGE' ORDER BY created_at, id`,
    [ownerId],
  );
  const jobs = await ctx.db.query<HeldJob[]>(
    `SELECT id, kind, origin, status, title, family_id AS "familyId", input_audio_ids AS "inputAudioIds",
       source_id AS "sourceId", reference_id AS "referenceId", created_at AS "createdAt", expires_at AS "expiresAt",
       COALESCE(input ->> 'projectId', input ->> 'mixId') AS "subjectId"
     FROM jobs WHERE owner_id = $1 AND NOT is_released ORDER BY created_at, id`,
    [ownerId],
  );
  const keepers = await ctx.db.query<Keeper[]>(
    `SELECT id, 'LINK' AS kind, title, created_at AS "updatedAt", job_ids AS "jobIds", expires_at AS "expiresAt"
     FROM listening_links WHERE owner_id = $1 AND expires_at > $2
     UNION ALL SELECT id, 'PROJECT', title, updated_at, '{}', NULL FROM projects WHERE user_id = $1
     UNION ALL SELECT id, 'MIX', title, updated_at, '{}', NULL FROM mixes WHERE user_id = $1
     ORDER BY "updatedAt", id`,
    [ownerId, now],
  );
  return { audios, jobs, keepers };
}
