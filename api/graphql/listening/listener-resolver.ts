import { Arg, Args, Ctx, FieldResolver, Float, Int, Mutation, Query, Resolver, Root, Subscription } from 'type-graphql';
import { readWaveform } from '../../domain/audio/playback.js';
import type { RequestContext } from '../../domain/context.js';
import * as comments from '../../domain/listening/comments.js';
import { isOpen, linkTopic, ListeningComment, projectCommentsTopic } from '../../domain/listening/link.js';
import {
  fileKeyOf,
  type LinkKeys,
  type SharedPart,
  sharedUrlOf,
  unlockLink,
  visitLink,
} from '../../domain/listening/visit.js';
import { MINUTE_MS } from '../../domain/time.js';
import { Access } from '../access.js';
import { loadAudio } from '../audio/audio-resolver.js';
import { done } from '../done.js';
import { IdArg } from '../id-arg.js';
import { Once } from '../once.js';
import { watch } from '../subscriptions/watch.js';
import {
  CommentInput,
  LinkKeysArgs,
  ListeningType,
  PASS_FIELD,
  ProjectCommentType,
  SharedSongType,
  SharedVersionType,
} from './listener-types.js';

async function readListening(ctx: RequestContext, keys: LinkKeys): Promise<ListeningType> {
  const { link, isOwner } = await visitLink(ctx, keys);
  const { title, revision, expiresAt, coverId, archiveId, allowsDownload } = link;
  const isLive = isOpen(link, ctx.app.now());
  return {
    ...{ link, title, revision, expiresAt, isOwner, isOpen: isLive },
    coverUrl: isLive && coverId ? sharedUrlOf(ctx, link, coverId, 'thumbnail') : null,
    archiveUrl: isLive && allowsDownload && archiveId ? sharedUrlOf(ctx, link, archiveId, 'file') : null,
  };
}

@Resolver(() => ListeningType)
export class ListenerResolver {
  @Access('public')
  @Query(() => ListeningType, { description: 'What a link shares. It is refused as `LINK_CLOSED` or `LINK_LOCKED`.' })
  listening(@Ctx() ctx: RequestContext, @Args(() => LinkKeysArgs) keys: LinkKeysArgs): Promise<ListeningType> {
    return readListening(ctx, keys);
  }

  @Access('public')
  @Subscription(() => ListeningType, {
    description: 'The same, now and after each change or comment. It ends with an error when the link does.',
    // Nothing announces an expiry.
    subscribe: ({ context, args }) =>
      watch(context, [linkTopic(args.token)], (ctx) => readListening(ctx, args as LinkKeys), {
        maxIntervalMs: MINUTE_MS,
      }),
  })
  listeningUpdated(@Root() listening: ListeningType, @Args(() => LinkKeysArgs) _keys: LinkKeysArgs): ListeningType {
    return listening;
  }

  @Access('public')
  @Mutation(() => String, { description: "Takes a link's password, and gives its `pass`." })
  unlockListening(
    @Ctx() ctx: RequestContext,
    @Arg('token', () => String, { description: "The last part of the link's address." }) token: string,
    @Arg('password', () => String, { description: 'What its owner chose.' }) password: string,
  ): Promise<string> {
    return unlockLink(ctx, token, password);
  }

  @Access('owner')
  @Once()
  @Mutation(() => ListeningComment, { description: 'Comments on a link. A visitor needs only their own key.' })
  addListeningComment(
    @Ctx() ctx: RequestContext,
    @Args(() => LinkKeysArgs) keys: LinkKeysArgs,
    @Arg('input', () => CommentInput) input: CommentInput,
  ): Promise<ListeningComment> {
    return comments.addComment(ctx, keys, input);
  }

  @Access('owner')
  @Mutation(() => ListeningComment, {
    description: "Marks a comment as dealt with, or not. For its author and the link's owner.",
  })
  resolveListeningComment(
    @Ctx() ctx: RequestContext,
    @Args(() => LinkKeysArgs) keys: LinkKeysArgs,
    @IdArg('comment') id: string,
    @Arg('isResolved', () => Boolean, { description: 'False opens it again.' }) isResolved: boolean,
  ): Promise<ListeningComment> {
    return comments.resolveComment(ctx, keys, id, isResolved);
  }

  @Access('owner')
  @Mutation(() => Boolean, {
    description: "Removes a comment with its replies. For its author, the link's owner and admins.",
  })
  removeListeningComment(
    @Ctx() ctx: RequestContext,
    @IdArg('comment') id: string,
    @Arg('pass', () => String, PASS_FIELD) pass?: string | null,
  ): Promise<boolean> {
    return done(comments.removeComment(ctx, id, pass));
  }

  @Access('user')
  @Subscription(() => [ProjectCommentType], {
    description: "The pinned comments on a project's shared renders, now and after each change.",
    subscribe: ({ context, args }) =>
      watch(context, [projectCommentsTopic(args.projectId)], (ctx) =>
        comments.listProjectComments(ctx, args.projectId),
      ),
  })
  projectCommentsUpdated(
    @Root() all: ProjectCommentType[],
    @IdArg('project', 'projectId') _id: string,
  ): ProjectCommentType[] {
    return all;
  }

  @FieldResolver(() => [SharedSongType], { description: 'One, or those of an album in their order.' })
  songs(@Ctx() ctx: RequestContext, @Root() { link, isOpen }: ListeningType): Promise<SharedSongType[]> {
    async function versionOf(audioId: string, number: number): Promise<SharedVersionType> {
      const audio = (await loadAudio(ctx, audioId))!;
      const urlOf = (part: SharedPart): string => sharedUrlOf(ctx, link, audioId, part);
      const { durationSeconds, integratedLufs, truePeakDbtp } = audio;
      return {
        ...{ audio, number, durationSeconds, integratedLufs, truePeakDbtp, key: fileKeyOf(ctx, link, audioId) },
        playbackUrl: urlOf('playback'),
        compactUrl: urlOf('compact'),
        // The mix is there to be compared with.
        downloadUrl: link.allowsDownload && number ? urlOf('file') : null,
      };
    }
    return Promise.all(
      link.songs.map(async ({ key, title, versions }) => ({
        key,
        title: title || link.title,
        versions: isOpen ? await Promise.all(versions.map(({ audioId, number }) => versionOf(audioId, number))) : [],
      })),
    );
  }

  @FieldResolver(() => [ListeningComment], { description: 'Every comment and reply, oldest first.' })
  comments(@Ctx() ctx: RequestContext, @Root() { link }: ListeningType): Promise<ListeningComment[]> {
    return comments.listComments(ctx, link.id);
  }
}

@Resolver(() => SharedVersionType)
export class SharedVersionResolver {
  @FieldResolver(() => [Float], { description: 'The peak of each of `points` equal slices, from 0 to 1.' })
  waveform(
    @Ctx() ctx: RequestContext,
    @Root() { audio }: SharedVersionType,
    @Arg('points', () => Int, { defaultValue: 400, description: 'From 1 to 4,000.' }) points: number,
  ): Promise<number[]> {
    return readWaveform(ctx, audio, points);
  }
}

@Resolver(() => ListeningComment)
export class CommentResolver {
  @FieldResolver(() => Boolean, { description: 'The caller wrote it.' })
  isMine(@Ctx() ctx: RequestContext, @Root() comment: ListeningComment): boolean {
    return comments.isOwnComment(ctx, comment);
  }
}
