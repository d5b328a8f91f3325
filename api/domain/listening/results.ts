// How results become the songs and versions of a link.
import { Brackets } from 'typeorm';
import { withoutExtension } from '../../../audio/core/file-names.js';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits.js';
import { Audio } from '../audio/audio.js';
import type { Context } from '../context.js';
import { AppError } from '../errors.js';
import { Job } from '../jobs/job.js';
import type { ListeningLink, SharedSong } from './link.js';

type Shared = Pick<ListeningLink, 'jobIds' | 'projectId' | 'songs' | 'coverId' | 'archiveId'>;

export const NOTHING_SHARED: Shared = { jobIds: [], projectId: null, songs: [], coverId: null, archiveId: null };

/** What an album's report has. */
interface SongsReport {
  coverId?: string | null;
  songs?: { source: string; outputId?: string; tags: { title?: string } }[];
}

const subjectOf = ({ input }: Job): { projectId?: string; mixId?: string } => input;

/** A render's own, or that of the render which a master was made from. */
async function findProjectId(ctx: Context, job: Job): Promise<string | undefined> {
  const render = job.sourceId && (await ctx.db.findOneBy(Job, { ownerId: job.ownerId, outputId: job.sourceId }));
  return subjectOf(job).projectId ?? (render ? subjectOf(render).projectId : undefined);
}

export async function titleOf(ctx: Context, job: Job): Promise<string> {
  const output = await ctx.db.findOneByOrFail(Audio, { id: job.outputId! });
  return output.tags?.title ?? (job.sourceId ? withoutExtension(job.title) : job.title);
}

/** False for a result that is only a ZIP, such as stems or a whole project. */
export const hasSound = async (ctx: Context, { kind, outputId }: Job): Promise<boolean> =>
  kind === 'ALBUM' || (outputId !== null && (await ctx.db.existsBy(Audio, { id: outputId, kind: 'AUDIO' })));

/** With the result as the newest version of each of its songs. A song that an album's new version left alone gains none. */
export async function withResult(ctx: Context, shared: Shared, job: Job<object, SongsReport>): Promise<Shared> {
  const output = await ctx.db.findOneByOrFail(Audio, { id: job.outputId! });
  const album = job.kind === 'ALBUM' ? job.report! : null;
  if (shared.jobIds.length && !(shared.songs.length && (album || output.kind === 'AUDIO')))
    throw new AppError('BAD_INPUT', 'jobId: A ZIP of stems or of a project needs a link of its own', {
      field: 'jobId',
    });
  const single = output.kind === 'AUDIO' ? [{ source: job.sourceId, outputId: output.id, tags: { title: '' } }] : [];
  const others = [...shared.songs];
  const songs: SharedSong[] = [];
  let keys = others.length;
  for (const { source, outputId, tags } of album?.songs ?? single) {
    if (!outputId) continue;
    const title = tags.title ?? '';
    const at = others.findIndex((song) => song.title === title || (album && song.sourceId === source));
    const { key, versions } = at < 0 ? { key: String(++keys), versions: [] } : others.splice(at, 1)[0];
    const number = Math.max(job.versionNumber, (versions.at(-1)?.number ?? 0) + 1);
    const isNew = versions.at(-1)?.audioId !== outputId;
    // A change that was taken back gives an older sound again, which is then the newest.
    const older = versions.filter(({ audioId }) => audioId !== outputId);
    if (older.filter((version) => version.number).length >= LINK_LIMITS.versions) {
      const max = LINK_LIMITS.versions;
      throw new AppError('TOO_MANY_LINK_VERSIONS', `A link takes ${max} versions of a song.`, { max });
    }
    songs.push({
      key,
      title,
      sourceId: source,
      versions: isNew ? [...older, { audioId: outputId, number }] : versions,
    });
  }
  return {
    jobIds: [...shared.jobIds, job.id],
    projectId: (await findProjectId(ctx, job)) ?? shared.projectId,
    songs: [...songs, ...others],
    coverId: album?.coverId ?? output.tags?.coverId ?? shared.coverId,
    archiveId: output.kind === 'ARCHIVE' ? output.id : null,
  };
}

/** An album's mixes are left out: they are not trimmed as its songs are, so they would not play in step. */
export const withOriginal = (shared: Shared): Shared => ({
  ...shared,
  songs: shared.songs.map((song) =>
    song.sourceId && !song.title
      ? { ...song, versions: [{ audioId: song.sourceId, number: 0 }, ...song.versions] }
      : song,
  ),
});

export const audioIdsOf = ({ songs, coverId, archiveId }: Shared): string[] =>
  [...songs.flatMap(({ versions }) => versions.map(({ audioId }) => audioId)), coverId, archiveId].flatMap(
    (id) => id ?? [],
  );

const MOST_RELATED = 50;

/** The owner's other results of the same song, project, mix or album, newest first. Expired ones too. */
export function findRelatedResults(ctx: Context, job: Job): Promise<Job[]> {
  const { projectId = null, mixId = null } = subjectOf(job);
  const sameSubject = `job.familyId = :familyId OR job.sourceId = :sourceId
    OR job.input ->> 'projectId' = :projectId OR job.input ->> 'mixId' = :mixId`;
  return ctx.db
    .createQueryBuilder(Job, 'job')
    .where({ ownerId: job.ownerId, status: 'COMPLETED' })
    .andWhere(`job.id <> :id AND job.origin <> 'EXPORT'`, { id: job.id })
    .andWhere(
      new Brackets((where) =>
        where.where(sameSubject, { familyId: job.familyId, sourceId: job.sourceId, projectId, mixId }),
      ),
    )
    .orderBy('job.createdAt', 'DESC')
    .limit(MOST_RELATED)
    .getMany();
}
