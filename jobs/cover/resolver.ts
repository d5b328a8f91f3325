import { Arg, Ctx, FieldResolver, Mutation, Query, Resolver, Root } from 'type-graphql';
import { getOwnAudios } from '../../api/domain/audio/library.js';
import type { RequestContext } from '../../api/domain/context.js';
import { isExpired, Job } from '../../api/domain/jobs/job.js';
import { Access } from '../../api/graphql/access.js';
import { keyName } from '../../audio/core/music/key.js';
import { isCover } from '../automix/cover-job.js';
import { CoverFilesInput, ReviseCoverInput, StartCoverInput } from './inputs.js';
import { findCoverDoubts, reviseCover, startCover } from './service.js';
import { CoverDoubtType, CoverReportType } from './types.js';

@Resolver(() => Job)
export class CoverResolver {
  @Access('owner')
  @Query(() => [CoverDoubtType], {
    description: 'What may be wrong with these files, before any credit is spent. Free.',
  })
  coverDoubts(
    @Ctx() ctx: RequestContext,
    @Arg('files', () => CoverFilesInput) files: CoverFilesInput,
  ): Promise<CoverDoubtType[]> {
    return findCoverDoubts(ctx, files);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Aligns, cleans, tunes and mixes a vocal over a backing track, and masters it.' })
  startCover(@Ctx() ctx: RequestContext, @Arg('input', () => StartCoverInput) input: StartCoverInput): Promise<Job> {
    return startCover(ctx, input);
  }

  @Access('owner')
  @Mutation(() => Job, {
    description: 'Renders a cover again with other controls, through the same mastering. See `Job.revisionsLeft`.',
  })
  reviseCover(@Ctx() ctx: RequestContext, @Arg('input', () => ReviseCoverInput) input: ReviseCoverInput): Promise<Job> {
    return reviseCover(ctx, input);
  }

  @FieldResolver(() => CoverReportType, {
    nullable: true,
    description: 'What a cover did, from when it is done until it expires.',
  })
  async coverReport(@Ctx() ctx: RequestContext, @Root() job: Job): Promise<CoverReportType | null> {
    if (!isCover(job) || !job.report || isExpired(job, ctx.app.now())) return null;
    const { base, tuning } = job.report;
    const { plan, bus, backingId, cleanIds } = base;
    const [backing, ...audios] = await getOwnAudios(ctx, [
      backingId,
      ...cleanIds,
      ...job.input.takes.map(({ audioId }) => audioId),
    ]);
    const takes = plan.takes.map(({ offsetSeconds, method, cleaning }, index) => ({
      clean: audios[index],
      raw: audios[cleanIds.length + index],
      offsetSeconds,
      alignment: method,
      report: { cleaning, tuning: tuning[index] },
    }));
    return {
      key: plan.key && keyName(plan.key),
      bpm: plan.bpm,
      backing,
      takes,
      controls: job.input.controls,
      plan,
      bus,
    };
  }
}
