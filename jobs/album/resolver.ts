import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Audio } from '../../api/domain/audio/audio.js';
import type { RequestContext } from '../../api/domain/context.js';
import { Job, UNFINISHED } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { DownloadType } from '../../api/graphql/jobs/download-type.js';
import { loadDownloads, loadJobAudio } from '../../api/graphql/jobs/job-resolver.js';
import { type AlbumJob, isAlbum } from './album-job.js';
import { StartAlbumInput } from './inputs.js';
import { previewAlbum, startAlbum } from './service.js';
import { AlbumPreviewType, AlbumSongType, AlbumType } from './types.js';

function songsOf(job: AlbumJob): AlbumSongType[] {
  const isAbandoned = job.status !== 'COMPLETED' && !UNFINISHED.includes(job.status);
  return job.input.songs.map((choices, at) => {
    const state = job.report?.songs[at];
    const { offsetLu, runsIntoNext = false } = job.report?.plan.songs[at] ?? {};
    const song = { status: 'QUEUED' as const, progress: 0, isReused: false, tags: choices.tags, ...state };
    return {
      ...song,
      ...(isAbandoned && { status: job.status }),
      job,
      state,
      number: at + 1,
      choices,
      offsetLu,
      runsIntoNext,
    };
  });
}

@Resolver(() => Job)
export class AlbumResolver {
  @Access('owner')
  @Query(() => AlbumPreviewType, { description: 'Checks an album before it is started. It is free.' })
  albumPreview(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartAlbumInput) input: StartAlbumInput,
  ): Promise<AlbumPreviewType> {
    return previewAlbum(ctx, input);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Masters songs as one set. Its download is the ZIP of the release.' })
  startAlbum(@Ctx() ctx: RequestContext, @Arg('input', () => StartAlbumInput) input: StartAlbumInput): Promise<Job> {
    return startAlbum(ctx, input);
  }

  @FieldResolver(() => AlbumType, { nullable: true, description: "An album's songs, each with its own progress." })
  album(@Root() job: Job): AlbumType | null {
    if (!isAlbum(job)) return null;
    const { input, report } = job;
    return {
      ...input,
      coverId: report?.coverId ?? input.tags.coverId ?? null,
      toneSongNumber: input.songs.findIndex(({ source }) => source === input.toneSource) + 1 || null,
      songs: songsOf(job),
      problems: report?.problems ?? [],
      refundedCredits: report?.refundedCredits ?? 0,
    };
  }
}

/** A job that is cancelled is refunded in full, so no song is handed out before the end. */
const deliveredOf = ({ job, state }: AlbumSongType): AlbumSongType['state'] =>
  job.status === 'COMPLETED' ? state : undefined;

@Resolver(() => AlbumSongType)
export class AlbumSongResolver {
  @FieldResolver(() => Audio, { nullable: true, description: 'The file that it was given.' })
  source(@Ctx() ctx: RequestContext, @Root() { job, choices }: AlbumSongType): Promise<Audio | null> {
    return loadJobAudio(ctx, job, choices.source);
  }

  @FieldResolver(() => Audio, { nullable: true, description: 'Its master, once the album is done.' })
  output(@Ctx() ctx: RequestContext, @Root() song: AlbumSongType): Promise<Audio | null> {
    return loadJobAudio(ctx, song.job, deliveredOf(song)?.outputId ?? null);
  }

  @FieldResolver(() => [DownloadType], { description: 'Its master, then any Inst., once the album is done.' })
  downloads(@Ctx() ctx: RequestContext, @Root() song: AlbumSongType): Promise<DownloadType[]> {
    const { outputId, instrumentalOutputId } = deliveredOf(song) ?? {};
    return loadDownloads(ctx, song.job, outputId, instrumentalOutputId);
  }
}
