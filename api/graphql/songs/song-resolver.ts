import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { Audio } from '../../domain/audio/audio.js';
import type { RequestContext } from '../../domain/context.js';
import { Job } from '../../domain/jobs/job.js';
import { type Page, slicePage } from '../../domain/paging.js';
import { Song, SongPart } from '../../domain/songs/song.js';
import { deleteSong, findSong, listOwnSongs, renameSong, searchSongs } from '../../domain/songs/songs.js';
import { Access } from '../access.js';
import { loadAudio } from '../audio/audio-resolver.js';
import { done } from '../done.js';
import { IdArg } from '../id-arg.js';
import { batched, byId } from '../loaders.js';
import { PageArg, type PageInput, pageOf } from '../paging.js';

const SongPage = pageOf(Song);
const SongPartPage = pageOf(SongPart);
const loadJob = byId(Job);

/** Gathered once, however many aliases ask. */
const loadSongs = batched(async (ctx, askers: readonly true[]) => {
  const songs = await listOwnSongs(ctx);
  return askers.map(() => songs);
});

@Resolver(() => Song)
export class SongResolver {
  @Access('owner')
  @Query(() => SongPage, { description: "The caller's library, with the song that was last worked on first." })
  async songs(
    @Ctx() ctx: RequestContext,
    @Arg('search', () => String, { nullable: true, description: 'Words of its title, or of its parts.' })
    search?: string | null,
    @PageArg() page?: PageInput,
  ): Promise<Page<Song>> {
    return slicePage(searchSongs(await loadSongs(ctx, true), search), page);
  }

  @Access('owner')
  @Query(() => Song, { description: "One of the caller's songs." })
  async song(@Ctx() ctx: RequestContext, @IdArg('song, or of any part of it') id: string): Promise<Song> {
    return findSong(await loadSongs(ctx, true), id);
  }

  @Access('owner')
  @Mutation(() => Song, { description: 'Names a song in the library. Its files and projects keep their own names.' })
  renameSong(
    @Ctx() ctx: RequestContext,
    @IdArg('song') id: string,
    @Arg('title', () => String, { description: 'Its new name.' }) title: string,
  ): Promise<Song> {
    return renameSong(ctx, id, title);
  }

  @Access('owner')
  @Mutation(() => Boolean, {
    description: "Removes a song's files, projects, mixes and links, and cancels its jobs. They stay in the history.",
  })
  deleteSong(
    @Ctx() ctx: RequestContext,
    @IdArg('song') id: string,
    @Arg('updatedAt', () => Date, { nullable: true, description: 'As last seen. Newer work gives `SONG_CHANGED`.' })
    updatedAt?: Date | null,
  ): Promise<boolean> {
    return done(deleteSong(ctx, id, updatedAt));
  }

  @FieldResolver(() => SongPartPage, { description: 'By kind, then newest first.' })
  parts(@Root() song: Song, @PageArg() page?: PageInput): Page<SongPart> {
    return slicePage(song.parts, page);
  }
}

@Resolver(() => SongPart)
export class SongPartResolver {
  @FieldResolver(() => Job, { nullable: true, description: 'Of a result.' })
  job(@Ctx() ctx: RequestContext, @Root() { id, kind }: SongPart): Promise<Job | null> {
    return loadJob(ctx, kind === 'RESULT' ? id : null);
  }

  @FieldResolver(() => Audio, { nullable: true, description: 'Of an upload.' })
  audio(@Ctx() ctx: RequestContext, @Root() { id, kind }: SongPart): Promise<Audio | null> {
    return loadAudio(ctx, kind === 'UPLOAD' ? id : null);
  }
}
