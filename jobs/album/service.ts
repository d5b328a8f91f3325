import { In, Not } from 'typeorm';
import { z } from 'zod';
import { withoutExtension } from '../../audio/core/file-names.js';
import type { Audio } from '../../api/domain/audio/audio.js';
import { getOwnAudios } from '../../api/domain/audio/library.js';
import { readPeaks } from '../../api/domain/audio/playback.js';
import type { RequestContext } from '../../api/domain/context.js';
import { AppError, parseInput } from '../../api/domain/errors.js';
import { FORMAT_ID, getOwnResult } from '../../api/domain/jobs/follow-ups.js';
import { Job } from '../../api/domain/jobs/job.js';
import { submitJob } from '../../api/domain/jobs/submit.js';
import { TOOL_PRICES } from '../../api/domain/plans/job-kinds.js';
import { findCover, getOwnCover } from '../../api/domain/tags/covers.js';
import { readTagsOf } from '../../api/domain/tags/file-tags.js';
import { TAGS_INPUT } from '../../api/domain/tags/result-tags.js';
import { inRequest, type Runner } from '../../api/domain/tags/runner.js';
import { ensureSurvey } from '../../api/domain/tags/surveys.js';
import { cutSecondsOf, MAX_ALBUM_SONGS } from '../../audio/core/album/album.js';
import { placeAlbum } from '../../audio/core/album/plan.js';
import { type AlbumProblem, checkAlbum, songTags, titlesOf } from '../../audio/core/album/release.js';
import { SONG_CHOICES } from '../../audio/core/album/schema.js';
import type { SongPlace } from '../../audio/core/album/sequence.js';
import { OUTPUT_FORMATS } from '../../audio/core/formats.js';
import { MASTERING_ENGINE_VERSION } from '../../audio/core/mastering/engine.js';
import { MASTERING_GENRE_IDS } from '../../audio/core/mastering/genres.js';
import { MIN_MASTERING_SECONDS } from '../../audio/core/mastering/masterable.js';
import { DEFAULT_LOUDNESS_LUFS, MASTERING_CONTROLS } from '../../audio/core/mastering/settings.js';
import { PEAKS_PER_SECOND } from '../../audio/core/meters/analysis.js';
import { type Silences, silencesOf } from '../../audio/core/release/survey.js';
import type { Tags } from '../../audio/core/release/tag-fields.js';
import { filled, salvageTags, TAGS } from '../../audio/core/release/tags.js';
import { getMasterableAudio } from '../common/masters.js';
import { type AlbumInput, type AlbumJob, type AlbumSong, isAlbum, soundOf } from './album-job.js';

/** Daily credits buy it too. */
const SONG_TOOL = 'AI_MASTERING';
export const SONG_CREDITS = TOOL_PRICES[SONG_TOOL].credits;

const within = ({ min, max }: { min: number; max: number }): z.ZodNumber => z.number().min(min).max(max);

const SONG = z.object({
  ...SONG_CHOICES,
  audioId: z.string(),
  instrumentalId: z.string().nullish(),
  tags: TAGS.nullish(),
});

const ALBUM = z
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
    strength: within(MASTERING_CONTROLS.strength).nullish(),
    targetLufs: within(MASTERING_CONTROLS.targetLufs).nullish(),
    ceilingDbtp: within(MASTERING_CONTROLS.ceilingDbtp).nullish(),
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

async function readOrder(ctx: RequestContext, request: z.infer<typeof ALBUM>): Promise<AlbumOrder> {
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

export function startAlbum(ctx: RequestContext, typed: unknown): Promise<Job> {
  const request = parseInput(ALBUM, typed);
  return submitJob(ctx, request.idempotencyKey, async (tx) => {
    const { input, outputFormat, earlier, cost } = await readOrder(tx, request);
    const { songs, reference, tags } = input;
    const audioIds = [...songs.flatMap(({ source, instrumental }) => [source, instrumental]), reference, tags.coverId];
    const where = earlier && { familyId: earlier.familyId, status: Not(In(['FAILED', 'CANCELLED'])) };
    const lastNumber = where && (await tx.db.maximum(Job, 'versionNumber', where));
    return {
      kind: 'ALBUM',
      title:
        tags.title ?? songs[0].tags.title ?? withoutExtension((await getMasterableAudio(tx, songs[0].source)).name),
      input,
      inputAudioIds: [...new Set(audioIds.flatMap((id) => id ?? []))],
      referenceId: reference,
      outputFormat,
      versionNumber: (lastNumber ?? 0) + 1,
      ...(earlier && { familyId: earlier.familyId }),
      charge: cost ? { tool: SONG_TOOL, credits: cost } : null,
    };
  });
}

export interface Labels {
  songs: Tags[];
  coverId: string | null;
}

/** Each song's tags as it is delivered, and the cover: the chosen one, or else the first that a song came with. */
export async function readLabels(runner: Runner, { songs, tags }: AlbumInput, audios: Audio[]): Promise<Labels> {
  const { coverId: chosenCoverId, ...albumTags } = tags;
  const labels: Labels = { songs: [], coverId: chosenCoverId ?? null };
  const titles = titlesOf(audios.map(({ name }) => withoutExtension(name)));
  for (const [at, audio] of audios.entries()) {
    // A file that cannot be read is its song's failure, and not the album's.
    const { coverId, ...own } = await readTagsOf(runner, audio).catch(() => ({ coverId: undefined }));
    const named = { ...salvageTags({ title: titles[at] }), ...own };
    labels.songs.push(songTags(albumTags, songs[at].tags, named, at, songs.length));
    labels.coverId ??= coverId ?? null;
  }
  return labels;
}

export interface AlbumPreview {
  cost: number;
  coverId: string | null;
  problems: AlbumProblem[];
  songs: (SongPlace & { tags: Tags; silentStartSeconds: number; silentEndSeconds: number })[];
}

/** What `startAlbum` would decide, charge and find. */
export async function previewAlbum(ctx: RequestContext, typed: unknown): Promise<AlbumPreview> {
  const order = await readOrder(ctx, parseInput(ALBUM, typed));
  const { songs, earlierPlan } = order.input;
  const sound = soundOf(order);
  const runner = inRequest(ctx);
  const surveys = await Promise.all(songs.map(({ source }) => ensureSurvey(runner, source)));
  const audios = await getOwnAudios(
    ctx,
    songs.map(({ source }) => source),
  );
  const labels = await readLabels(runner, order.input, audios);
  const silences: Silences[] = await Promise.all(
    songs.map(async ({ source, startSeconds, endSeconds }) => {
      const edges = [startSeconds, endSeconds ?? Infinity].map((seconds) => seconds * PEAKS_PER_SECOND);
      return silencesOf((await readPeaks(ctx, source)).subarray(...edges));
    }),
  );
  const checked = songs.map(({ gapSeconds }, at) => ({
    tags: labels.songs[at],
    survey: surveys[at],
    silences: { ...silences[at], endSeconds: silences[at].endSeconds + gapSeconds },
  }));
  const cover = await findCover(ctx, labels.coverId);
  return {
    cost: order.cost,
    coverId: labels.coverId,
    problems: checkAlbum(checked, cover?.picture ?? null, OUTPUT_FORMATS[sound.formatId]),
    songs: placeAlbum(sound, surveys, earlierPlan).map((place, at) => ({
      ...place,
      tags: labels.songs[at],
      silentStartSeconds: silences[at].startSeconds,
      silentEndSeconds: silences[at].endSeconds,
    })),
  };
}
