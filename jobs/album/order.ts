// Checks a request for an album, and works out what it costs.
import { z } from 'zod';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError } from '../../api/domain/errors.js';
import { FORMAT_ID, getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import { Job } from '../../api/domain/jobs/job.js';
import { TOOL_PRICES } from '../../api/domain/plans/job-kinds.js';
import { getOwnCover } from '../../api/domain/tags/covers.js';
import { TAGS_INPUT } from '../../api/domain/tags/result-tags.js';
import { cutSecondsOf, MAX_ALBUM_SONGS } from '../../audio/core/album/album.js';
import { SONG_CHOICES } from '../../audio/core/album/schema.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { MASTERING_GENRE_IDS } from '../../audio/core/mastering/genres.js';
import { MIN_MASTERING_SECONDS } from '../../audio/core/mastering/masterable.js';
import { DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from '../../audio/core/mastering/settings.js';
import { numberIn } from '../../audio/core/number-schema.js';
import { filled, TAGS } from '../../audio/core/release/tags.js';
import { getMasterableAudio } from '../common/masters.js';
import { type AlbumInput, type AlbumJob, type AlbumSong, isAlbum } from './album-job.js';

/** Daily credits buy it too. */
export const SONG_TOOL = 'AI_MASTERING';
export const SONG_CREDITS = TOOL_PRICES[SONG_TOOL].credits;

const SONG = z.object({
  ...SONG_CHOICES,
  audioId: z.string(),
  instrumentalId: z.string().nullish(),
  tags: TAGS.nullish(),
});

export const ALBUM = z
  .object({
    songs: z.array(SONG).min(1).max(MAX_ALBUM_SONGS),
    tags: TAGS_INPUT.pick({
      title: true,
      artist: true,
      year: true,
      genre: true,
      copyright: true,
      coverId: true,
    }).nullish(),
    genre: z.enum(MASTERING_GENRE_IDS).nullish(),
    referenceId: z.string().nullish(),
    toneSongNumber: z.int().min(1).nullish(),
    strength: numberIn(MASTERING_CONTROLS.strength).nullish(),
    targetLufs: numberIn(MASTERING_CONTROLS.targetLufs).nullish(),
    ceilingDbtp: numberIn(MASTERING_CONTROLS.ceilingDbtp).nullish(),
    outputFormat: FORMAT_ID.nullish(),
    revisesJobId: z.string().nullish(),
    isToneRenewed: z.boolean().nullish(),
    idempotencyKey: z.string().nullish(),
  })
  .refine(({ referenceId, genre }) => !referenceId !== !genre, {
    path: ['referenceId'],
    message: 'Give either a reference or a genre',
  })
  .refine(
    ({ toneSongNumber, songs, referenceId }) => !toneSongNumber || (!referenceId && toneSongNumber <= songs.length),
    {
      path: ['toneSongNumber'],
      message: 'Give the number of a song, and no reference',
    },
  );

interface AlbumOrder extends Pick<AlbumJob, 'input' | 'outputFormat'> {
  earlier: AlbumJob | null;
  cost: number;
}

async function getOwnAlbum(ctx: RequestContext, jobId: string): Promise<AlbumJob> {
  const job = await getOwnResult(ctx, jobId);
  if (!isAlbum(job)) throw new AppError('BAD_INPUT', 'revisesJobId: Not an album', { field: 'revisesJobId' });
  return job;
}

/** The files that any version of the album has delivered, each as often as one version had it. */
async function findPaidSources(ctx: RequestContext, { familyId }: AlbumJob): Promise<string[]> {
  const paid: string[] = [];
  for (const { report } of (await ctx.db.findBy(Job, { familyId, status: 'COMPLETED' })).filter(isAlbum)) {
    const counted = [...paid];
    for (const { status, source } of report!.songs)
      if (status === 'COMPLETED' && !takeOut(counted, source)) paid.push(source);
  }
  return paid;
}

const takeOut = (sources: string[], source: string): boolean =>
  sources.includes(source) && Boolean(sources.splice(sources.indexOf(source), 1));

export async function readOrder(ctx: RequestContext, request: z.infer<typeof ALBUM>): Promise<AlbumOrder> {
  const idOf = async (id?: string | null): Promise<string | null> =>
    id ? (await getMasterableAudio(ctx, id)).id : null;
  const earlier = request.revisesJobId ? await getOwnAlbum(ctx, request.revisesJobId) : null;
  const paidFor = earlier ? await findPaidSources(ctx, earlier) : [];
  const songs: AlbumSong[] = [];
  for (const { audioId, instrumentalId, tags, ...choices } of request.songs) {
    const { id, name, durationSeconds } = await getMasterableAudio(ctx, audioId);
    if (cutSecondsOf(choices, durationSeconds) < MIN_MASTERING_SECONDS)
      throw new AppError('TRIM_TOO_SHORT', `${name}: the trim leaves under a second.`, { name });
    const isCharged = !takeOut(paidFor, id);
    songs.push({ ...choices, source: id, instrumental: await idOf(instrumentalId), tags: tags ?? {}, isCharged });
  }
  const { coverId, ...tags } = request.tags ?? {};
  const earlierPlan = earlier?.report!.plan ?? null;
  const input: AlbumInput = {
    engineVersion: MASTERING_ENGINE_VERSION,
    songs,
    tags: { ...filled(tags), ...(coverId && { coverId: (await getOwnCover(ctx, coverId)).id }) },
    genre: request.genre ?? null,
    reference: await idOf(request.referenceId),
    toneSource: request.toneSongNumber ? songs[request.toneSongNumber - 1].source : null,
    strength: request.strength ?? MASTERING_CONTROLS.strength.default,
    targetLufs: request.targetLufs ?? DEFAULT_LOUDNESS_LUFS,
    ceilingDbtp: request.ceilingDbtp ?? MASTERING_CONTROLS.ceilingDbtp.default,
    earlierPlan: earlierPlan && request.isToneRenewed ? { ...earlierPlan, toneKey: '' } : earlierPlan,
  };
  const cost = SONG_CREDITS * songs.filter(({ isCharged }) => isCharged).length;
  return { input, outputFormat: request.outputFormat ?? 'wav-44-24', earlier, cost };
}
