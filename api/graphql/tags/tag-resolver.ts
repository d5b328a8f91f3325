import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { checkCover } from '../../../audio/core/release/check.js';
import { Audio } from '../../domain/audio/audio.js';
import type { Upload } from '../../domain/audio/uploads.js';
import type { RequestContext } from '../../domain/context.js';
import { isExpired, Job } from '../../domain/jobs/job.js';
import { retagResult } from '../../domain/listening/links.js';
import { signLink } from '../../domain/storage/signed-links.js';
import { getOwnCover, uploadCover } from '../../domain/tags/covers.js';
import { readTagsOf } from '../../domain/tags/file-tags.js';
import { checkResult } from '../../domain/tags/result-tags.js';
import { inRequest } from '../../domain/tags/runner.js';
import { Access } from '../access.js';
import { loadAudio } from '../audio/audio-resolver.js';
import { UploadScalar } from '../http/multipart.js';
import { IdArg } from '../id-arg.js';
import { Once } from '../once.js';
import { CoverType, ReleaseProblemType, TagsInput, TagsType } from './tag-types.js';

const coverOf = (ctx: RequestContext, { id, picture }: Audio): CoverType => ({
  ...picture!,
  id,
  thumbnailUrl: signLink(ctx, `/audio/${id}/thumbnail`),
  problems: checkCover(picture),
});

@Resolver(() => TagsType)
export class TagResolver {
  @Access('owner')
  @Query(() => CoverType, { description: "One of the caller's covers." })
  async coverPicture(@Ctx() ctx: RequestContext, @IdArg('cover') id: string): Promise<CoverType> {
    return coverOf(ctx, await getOwnCover(ctx, id));
  }

  @Access('owner')
  @Once({ isUnguarded: true })
  @Mutation(() => CoverType, { description: 'Stores a cover picture, sent as a GraphQL multipart request.' })
  async uploadCoverPicture(
    @Ctx() ctx: RequestContext,
    @Arg('file', () => UploadScalar, { description: 'A JPEG or PNG.' }) file: Promise<Upload>,
  ): Promise<CoverType> {
    return coverOf(ctx, await uploadCover(ctx, await file));
  }

  @Access('owner')
  @Mutation(() => Job, {
    description:
      "Sets a result's tags, and those of its revisions and other formats. It is free, and no audio changes.",
  })
  setTags(
    @Ctx() ctx: RequestContext,
    @IdArg('completed job', 'jobId') jobId: string,
    @Arg('tags', () => TagsInput) tags: TagsInput,
  ): Promise<Job> {
    return retagResult(ctx, jobId, tags);
  }

  @FieldResolver(() => CoverType, { nullable: true, description: 'Its cover.' })
  async cover(@Ctx() ctx: RequestContext, @Root() { coverId }: TagsType): Promise<CoverType | null> {
    const cover = await loadAudio(ctx, coverId ?? null);
    return cover && coverOf(ctx, cover);
  }
}

@Resolver(() => Audio)
export class AudioTagsResolver {
  @FieldResolver(() => TagsType, {
    name: 'tags',
    description: "An upload's own tags, or those that a result is downloaded with.",
  })
  readTags(@Ctx() ctx: RequestContext, @Root() audio: Audio): Promise<TagsType> {
    return readTagsOf(inRequest(ctx), audio);
  }
}

@Resolver(() => Job)
export class ReleaseCheckResolver {
  @FieldResolver(() => [ReleaseProblemType], {
    nullable: true,
    description: 'Why a distributor might refuse the result. Null where it is not one file of sound.',
  })
  async releaseProblems(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<ReleaseProblemType[] | null> {
    return isExpired(job, ctx.app.now()) ? null : checkResult(ctx, job);
  }
}
