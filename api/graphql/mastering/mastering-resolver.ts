import { Arg, Ctx, FieldResolver, Mutation, Resolver, Root } from 'type-graphql';
import { isMixingChain } from '../../domain/automix/automix-job.js';
import type { RequestContext } from '../../domain/context.js';
import { Job } from '../../domain/jobs/job.js';
import { isAiMastering, reviseMaster, startAiMastering } from '../../domain/mastering/ai-mastering.js';
import { previewOf } from '../../domain/mastering/previews.js';
import { isProMastering } from '../../domain/mastering/pro-mastering.js';
import { Access } from '../access.js';
import { ReviseMasterInput, StartAiMasteringInput } from './mastering-inputs.js';
import { MasteringSettingsType, MasterPreviewType, MasterReportType } from './mastering-types.js';

@Resolver(() => Job)
export class MasteringResolver {
  @Access('owner')
  @Mutation(() => Job, { description: 'Masters a song to a reference or a genre.' })
  startAiMastering(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => StartAiMasteringInput) input: StartAiMasteringInput,
  ): Promise<Job> {
    return startAiMastering(ctx, input);
  }

  @Access('owner')
  @Mutation(() => Job, { description: 'Masters the same files again with other settings. See `Job.revisionsLeft`.' })
  reviseMaster(
    @Ctx() ctx: RequestContext,
    @Arg('input', () => ReviseMasterInput) input: ReviseMasterInput,
  ): Promise<Job> {
    return reviseMaster(ctx, input);
  }

  @FieldResolver(() => MasterReportType, { nullable: true, description: 'What mastering did, once it is done.' })
  masterReport(@Root() job: Job): MasterReportType | null {
    if (isMixingChain(job)) return job.report?.master ?? null;
    return isAiMastering(job) || isProMastering(job) ? job.report : null;
  }

  @FieldResolver(() => MasterPreviewType, {
    nullable: true,
    description: "An AI master's opening, from before it is encoded until a few minutes after it is done.",
  })
  preview(@Ctx() ctx: RequestContext, @Root() job: Job): MasterPreviewType | null {
    return previewOf(ctx, job);
  }

  @FieldResolver(() => MasteringSettingsType, { nullable: true, description: 'What AI Mastering was asked for.' })
  masteringSettings(@Root() job: Job): MasteringSettingsType | null {
    return isAiMastering(job) ? job.input : null;
  }
}
