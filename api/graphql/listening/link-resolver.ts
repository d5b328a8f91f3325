import { Arg, Ctx, Field, FieldResolver, ID, InputType, Int, Mutation, Query, Resolver, Root } from 'type-graphql';
import { LINK_LIMITS } from '../../../audio/core/release/link-limits.js';
import type { RequestContext } from '../../domain/context.js';
import { isExpired, Job } from '../../domain/jobs/job.js';
import { countComments } from '../../domain/listening/comments.js';
import { isOpen, ListeningLink } from '../../domain/listening/link.js';
import * as links from '../../domain/listening/links.js';
import { findRelatedResults } from '../../domain/listening/results.js';
import type { Page } from '../../domain/paging.js';
import { Access } from '../access.js';
import { done } from '../done.js';
import { IdArg } from '../id-arg.js';
import { batched } from '../loaders.js';
import { Once } from '../once.js';
import { PageArg, type PageInput, pageOf } from '../paging.js';

@InputType('ListeningLinkSettingsInput', { description: 'What is left out stays as it is.' })
class LinkSettingsInput {
  @Field(() => String, { nullable: true, description: "What listeners see it as; at first, the result's title." })
  title?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: `How long it lasts from now: at most ${LINK_LIMITS.mostDays}, or ${LINK_LIMITS.mostVisitorDays} for a visitor.`,
  })
  days?: number | null;

  @Field(() => String, { nullable: true, description: 'An empty one is none. Any change asks every listener again.' })
  password?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Listeners may download the files; at first, they may not.' })
  allowsDownload?: boolean | null;
}

@InputType('CreateListeningLinkInput', { description: 'What a new link shares, and how.' })
class CreateLinkInput extends LinkSettingsInput {
  @Field(() => [ID], { description: `Up to ${LINK_LIMITS.versions} completed jobs, which are heard as versions.` })
  jobIds!: string[];

  @Field(() => Boolean, { nullable: true, description: 'The song that the newest was made from is a version too.' })
  includesOriginal?: boolean | null;
}

const LinkPage = pageOf(ListeningLink);
const loadCounts = batched(countComments);

@Resolver(() => ListeningLink)
export class LinkResolver {
  @Access('owner')
  @Query(() => LinkPage, { description: "The caller's listening links, newest first." })
  listeningLinks(@Ctx() ctx: RequestContext, @PageArg() page?: PageInput): Promise<Page<ListeningLink>> {
    return links.listOwnLinks(ctx, page);
  }

  @Access('owner')
  @Once()
  @Mutation(() => ListeningLink, {
    description: 'Shares results by a link that needs no account. It keeps their audio.',
  })
  createListeningLink(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => CreateLinkInput) input: CreateLinkInput,
  ): Promise<ListeningLink> {
    return links.createLink(ctx, input);
  }

  @Access('owner')
  @Mutation(() => ListeningLink, { description: 'Changes a link that is open.' })
  updateListeningLink(
    @Ctx() ctx: RequestContext,
    @IdArg('link') id: string,
    @Arg('input', () => LinkSettingsInput) input: LinkSettingsInput,
  ): Promise<ListeningLink> {
    return links.updateLink(ctx, id, input);
  }

  @Access('owner')
  @Mutation(() => ListeningLink, { description: 'Adds a result to a link, as its newest version.' })
  addListeningVersion(
    @Ctx() ctx: RequestContext,
    @IdArg('link') id: string,
    @IdArg('completed job', 'jobId') jobId: string,
  ): Promise<ListeningLink> {
    return links.addVersion(ctx, id, jobId);
  }

  @Access('owner')
  @Mutation(() => ListeningLink, {
    description: 'Ends a link for good, and at once, with every audio link that it gave out.',
  })
  revokeListeningLink(@Ctx() ctx: RequestContext, @IdArg('link') id: string): Promise<ListeningLink> {
    return links.revokeLink(ctx, id);
  }

  @Access('owner')
  @Mutation(() => Boolean, { description: 'Ends a link, and removes it with its comments.' })
  deleteListeningLink(@Ctx() ctx: RequestContext, @IdArg('link') id: string): Promise<boolean> {
    return done(links.deleteLink(ctx, id));
  }

  @FieldResolver(() => String, { description: 'The address to send.' })
  url(@Ctx() { caller }: RequestContext, @Root() { token }: ListeningLink): string {
    return `${caller.origin}/listen/${token}`;
  }

  @FieldResolver(() => Boolean, { description: 'It has neither expired nor been revoked.' })
  isOpen(@Ctx() ctx: RequestContext, @Root() link: ListeningLink): boolean {
    return isOpen(link, ctx.app.now());
  }

  @FieldResolver(() => Boolean, { description: 'Listeners need a password.' })
  hasPassword(@Root() { passwordHash }: ListeningLink): boolean {
    return passwordHash !== null;
  }

  @FieldResolver(() => Int, { description: 'Its comments and replies.' })
  async commentCount(@Ctx() ctx: RequestContext, @Root() { id }: ListeningLink): Promise<number> {
    return (await loadCounts(ctx, id)).all;
  }

  @FieldResolver(() => Int, { description: 'Its comments that are not resolved.' })
  async unresolvedCount(@Ctx() ctx: RequestContext, @Root() { id }: ListeningLink): Promise<number> {
    return (await loadCounts(ctx, id)).unresolved;
  }
}

@Resolver(() => Job)
export class JobLinksResolver {
  @FieldResolver(() => [Job], { description: 'Other results of the same song, project, mix or album, newest first.' })
  async relatedResults(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<Job[]> {
    return (await findRelatedResults(ctx, job)).filter((other) => !isExpired(other, ctx.app.now()));
  }

  @FieldResolver(() => [ListeningLink], { description: 'The open links that share it, or that it could join.' })
  nearbyLinks(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<ListeningLink[]> {
    return links.findLinksNear(ctx, job);
  }
}
