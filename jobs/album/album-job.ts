// What an album's job keeps. Its report is written as the job goes, so that each song's progress can be watched.
import { In } from 'typeorm';
import type { StoredTags } from '../../api/domain/audio/audio.js';
import type { Context } from '../../api/domain/context.js';
import type { ErrorDetails } from '../../api/domain/errors.js';
import { Job, type JobStatus, UNFINISHED } from '../../api/domain/jobs/job.js';
import type { AlbumSound, SongSound } from '../../audio/core/album/album.js';
import type { AlbumPlan } from '../../audio/core/album/plan.js';
import type { AlbumProblem, AlbumTags } from '../../audio/core/album/release.js';
import type { FormatId } from '../../audio/core/formats.js';
import type { Tags } from '../../audio/core/release/tag-fields.js';
import type { SongReport } from '../../audio/node/album/master-song.js';
import type { Mastered } from '../common/masters.js';

export interface AlbumSong extends SongSound {
  /** Only those that were typed for it. */
  tags: Tags;
  /** This job reserved a credit for it. */
  isCharged: boolean;
}

export interface AlbumInput extends Omit<AlbumSound, 'songs' | 'formatId'>, Mastered {
  songs: AlbumSong[];
  tags: AlbumTags & Pick<StoredTags, 'coverId'>;
  earlierPlan: AlbumPlan | null;
}

export interface SongState {
  status: Exclude<JobStatus, 'CANCELLED'>;
  progress: number;
  /** All that it is delivered with. */
  tags: Tags;
  source: string;
  /** An earlier version of the album had the very same sound. */
  isReused?: boolean;
  outputId?: string;
  instrumentalOutputId?: string;
  report?: SongReport;
  errorCode?: string;
  errorDetails?: ErrorDetails;
}

export interface AlbumReport {
  plan: AlbumPlan;
  coverId: string | null;
  songs: SongState[];
  /** Once it is packed. */
  problems?: AlbumProblem[];
  refundedCredits?: number;
}

export type AlbumJob = Job<AlbumInput, AlbumReport>;

export const isAlbum = (job: Job): job is AlbumJob => job.kind === 'ALBUM';

export const soundOf = ({ input, outputFormat }: Pick<AlbumJob, 'input' | 'outputFormat'>): AlbumSound => ({
  ...input,
  formatId: outputFormat as FormatId,
});

export async function saveReport(ctx: Context, jobId: string, report: AlbumReport): Promise<void> {
  await ctx.db.update(Job, { id: jobId, status: In(UNFINISHED) }, { report });
}

/** False where the song or the job had ended, which then stays as it is. */
export async function updateSong(
  ctx: Context,
  jobId: string,
  at: number,
  change: Partial<SongState>,
): Promise<boolean> {
  const [, changed] = await ctx.db.query<[unknown, number]>(
    `UPDATE jobs SET report = jsonb_set(report, $2, (report #> $2) || $3::jsonb)
     WHERE id = $1 AND status = ANY($4) AND (report #> $2) ->> 'status' = ANY($4)`,
    [jobId, ['songs', String(at)], JSON.stringify(change), UNFINISHED],
  );
  return changed > 0;
}
